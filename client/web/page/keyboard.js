// Keys, typed text and the clipboard.
//
// A tablet's keyboard and an input method give no keys, but only change an input's text. So while
// one of our fields has the keyboard, an unseen input has the focus, and its changes are passed on.

import { element } from "./cover.js";
import { message } from "./messages.js";

// There is always something to delete, so that Backspace always shows.
const filler = " ".repeat(256);
const maxPastedCharacters = 1 << 20;
const browsersOwnKeys = new Set(["F11", "Insert"]);

const isCovered = () =>
  !element("cover", HTMLElement).hidden || element("paste", HTMLDialogElement).open;

export class Keyboard {
  #input = element("typing", HTMLInputElement);
  #passedOn = filler;
  /** @type {string | null} */
  #pasted = null;
  #program;
  #scheduler;

  /**
   * @param {import("./program.js").Program} program
   * @param {import("./scheduler.js").Scheduler} scheduler
   */
  constructor(program, scheduler) {
    this.#program = program;
    this.#scheduler = scheduler;
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("paste", (event) => this.#paste(event));
    this.#input.addEventListener("input", (event) => {
      this.#passOnChange();
      const isComposing = event instanceof InputEvent && event.isComposing;
      if (!isComposing && this.#input.value.length < filler.length / 2) this.#refill();
    });
    // A tablet raises its keyboard only for a focus that comes with a tap.
    addEventListener("touchend", () => {
      if (document.activeElement !== this.#input) return;
      this.#input.blur();
      this.#input.focus();
    });
  }

  /** @param {DOMRect | null} field */
  showField(field) {
    if (!field) {
      this.#input.blur();
      return;
    }
    const { x, y, width, height } = field;
    Object.assign(this.#input.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    if (document.activeElement === this.#input) return;
    this.#input.focus();
    this.#refill();
  }

  /** @param {string} text */
  copy(text) {
    if (navigator.clipboard) {
      navigator.clipboard.writeText(text).catch(console.warn);
      return;
    }
    // A page that came by plain HTTP can copy only what is selected.
    const holder = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
      className: "unseen",
    });
    document.body.append(holder);
    holder.select();
    document.execCommand("copy");
    holder.remove();
  }

  pastedText() {
    return (this.#pasted ?? prompt(message("paste")) ?? "").slice(0, maxPastedCharacters);
  }

  /** @param {string} name */
  #press(name, shift = false, control = false, isHeld = false) {
    return this.#program.ccall(
      "key_pressed",
      "boolean",
      ["string", "boolean", "boolean", "boolean"],
      [name, shift, control, isHeld],
    );
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const isAltGr = event.getModifierState("AltGraph");
    const control = (event.ctrlKey || event.metaKey) && !isAltGr;
    const isCharacter = [...event.key].length === 1;
    const isPaste = control && event.key.toLowerCase() === "v";
    const isShortcutOfBrowser =
      !isCharacter && (event.altKey || (control && /Tab|Page/.test(event.key)));
    if (
      event.isComposing ||
      isPaste ||
      isShortcutOfBrowser ||
      isCovered() ||
      browsersOwnKeys.has(event.key)
    )
      return;

    const isUsed = this.#press(event.key, event.shiftKey, control, event.repeat);
    if (isCharacter && !control) this.#type(event.key);
    if (isUsed || (isCharacter && !control)) event.preventDefault();
    this.#scheduler.update();
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    if (isCovered()) return;
    event.preventDefault();
    this.#pasted = event.clipboardData?.getData("text/plain") ?? "";
    this.#press("v", false, true);
    this.#scheduler.update();
    this.#pasted = null;
  }

  /** @param {string} text */
  #type(text) {
    for (const character of text) this.#program._character_typed(character.codePointAt(0) ?? 0);
  }

  #passOnChange() {
    const before = [...this.#passedOn];
    const after = [...this.#input.value];
    this.#passedOn = this.#input.value;
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    for (let extra = same; extra < before.length; extra++) this.#press("Backspace");
    this.#type(after.slice(same).join(""));
    this.#scheduler.update();
  }

  #refill() {
    this.#input.value = this.#passedOn = filler;
    this.#input.setSelectionRange(filler.length, filler.length);
  }
}
