// Keeps two tabs from opening one saved game. Web Locks would do, but need HTTPS.
//
// A lock is a mark in localStorage. One that is left by a tab that was killed runs out, and a page
// that is loaded again in that tab may take it at once. A page that finds its mark taken stops.

/** @typedef {{ tab: string, page: string, at: number }} Mark */

const renewalMs = 20_000;
const lifeMs = 150_000; // a hidden tab's timers may ring only once a minute
const prefix = "invaders-online:lock:";

const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join();

// A browser that blocks storage keeps no files either, so its tabs have nothing in common.
function openMarks() {
  try {
    const tab = sessionStorage.getItem(prefix) ?? randomId();
    sessionStorage.setItem(prefix, tab);
    return { tab, store: localStorage };
  } catch {
    return null;
  }
}

export class Locks {
  /** @type {Set<string>} */
  #held = new Set();
  #marks = openMarks();
  #page = randomId();
  #isLost = false;
  #onTaken;

  /** @param {() => void} onTaken */
  constructor(onTaken) {
    this.#onTaken = onTaken;
    setInterval(() => this.#renew(), renewalMs);
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(prefix) && this.#held.has(key.slice(prefix.length))) this.#renew();
    });
    addEventListener("pagehide", () => {
      for (const path of this.#held) this.release(path);
    });
  }

  /** @param {string} path */
  take(path) {
    const mark = this.#markOf(path);
    const isOthers =
      mark && mark.tab !== this.#marks?.tab && Math.abs(Date.now() - mark.at) < lifeMs;
    if (isOthers || this.#held.has(path)) return false;
    this.#held.add(path);
    this.#mark(path);
    return true;
  }

  /** @param {string} path */
  release(path) {
    this.#held.delete(path);
    if (this.#markOf(path)?.page === this.#page) this.#marks?.store.removeItem(prefix + path);
  }

  // A mark that has gone was taken by a tab that has closed since, while this one was frozen.
  areStillHeld() {
    if (this.#isLost) return false;
    if (!this.#marks || [...this.#held].every((path) => this.#markOf(path)?.page === this.#page))
      return true;
    this.#held.clear();
    this.#isLost = true;
    this.#onTaken();
    return false;
  }

  // The folder of the saved game that this page has open, if it has one.
  heldFolder() {
    return [...this.#held].at(-1)?.replace(/\/[^/]*$/, "") ?? "";
  }

  #renew() {
    if (!this.areStillHeld()) return;
    for (const path of this.#held) this.#mark(path);
  }

  /** @param {string} path @returns {Mark | null} */
  #markOf(path) {
    return JSON.parse(this.#marks?.store.getItem(prefix + path) ?? "null");
  }

  /** @param {string} path */
  #mark(path) {
    this.#marks?.store.setItem(
      prefix + path,
      JSON.stringify({ tab: this.#marks.tab, page: this.#page, at: Date.now() }),
    );
  }
}
