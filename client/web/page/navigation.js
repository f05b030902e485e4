// The address bar, the tab's title and the back button.
//
// The history has two entries of ours: the home screen, and over it wherever the player is.

const maxLinkLength = 1024;

/** @param {string} link */
const addressWith = (link) => location.pathname + location.search + (link ? `#${link}` : "");

export const linkInAddressBar = () => location.hash.slice(1, maxLinkLength);

// The folder of the saved game that this tab had open, or "". Null: the page is new to this tab.
/** @returns {string | null} */
export const gameInHistory = () => (history.state ? (history.state.game ?? "") : null);

export class Navigation {
  #isGoingHome = false;

  /** @param {() => void} goBack */
  constructor(goBack) {
    if (!history.state) history.replaceState({ isAway: false }, "");
    addEventListener("popstate", ({ state }) => {
      const wasOurs = this.#isGoingHome;
      this.#isGoingHome = false;
      // Another link has been put in the address bar, or the player has gone forward to one.
      if (!state || (state.isAway && location.hash)) location.reload();
      else if (!wasOurs && !state.isAway) goBack();
    });
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /** @param {string} title @param {boolean} isAtHome @param {string} link @param {string} game */
  show(title, isAtHome, link, game) {
    if (document.title !== title) document.title = title;
    if (this.#isGoingHome || !history.state) return;
    if (isAtHome && history.state.isAway) {
      this.#isGoingHome = true;
      history.back();
    } else if (!isAtHome && !history.state.isAway) {
      history.replaceState(history.state, "", addressWith(""));
      history.pushState({ isAway: true, game }, "", addressWith(link));
    } else if (location.hash.slice(1) !== link || (history.state.game ?? "") !== game) {
      history.replaceState({ ...history.state, game }, "", addressWith(link));
    }
  }
}
