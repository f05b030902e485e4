// What lies over the table: the progress bar, a failure, or a warning.

import { message } from "./messages.js";

/** @typedef {import("./messages.js").MessageId} MessageId */

/** @type {<T extends HTMLElement>(id: string, type: new () => T) => T} */
export const element = (id, type) => {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
};

const cover = element("cover", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const text = element("message", HTMLElement);
const again = element("again", HTMLButtonElement);
const warning = element("warning", HTMLElement);

element("stalled", HTMLElement).hidden = true;
text.textContent = message("loading");
element("upright", HTMLElement).textContent = message("upright");
again.textContent = message("again");
again.addEventListener("click", () => location.reload());
warning.addEventListener("click", () => (warning.hidden = true));

// An error that the player is told of in these words.
export class Failure extends Error {
  /** @param {MessageId} id @param {unknown} [cause] */
  constructor(id, cause) {
    super(id, { cause });
    this.id = id;
  }
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  progress.value = share;
}

export function showTable() {
  if (again.hidden) cover.hidden = true;
}

/** @param {unknown} error */
export function showFailure(error) {
  console.error(error);
  if (!again.hidden) return;
  text.textContent = message(error instanceof Failure ? error.id : "stopped");
  progress.hidden = true;
  again.hidden = false;
  cover.hidden = false;
}

/** @param {MessageId} id */
export function showWarning(id) {
  warning.textContent = message(id);
  warning.hidden = false;
}
