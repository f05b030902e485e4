// Files that come from the player's computer, and go to it.

import { element, showWarning } from "./cover.js";
import { message } from "./messages.js";

const maxFileBytes = 32 << 20;

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export class Importer {
  #chooser = Object.assign(document.createElement("input"), { type: "file" });
  #dialog = element("paste", HTMLDialogElement);
  #text = element("pasted", HTMLTextAreaElement);
  #program;
  #scheduler;

  /**
   * @param {import("./program.js").Program} program
   * @param {import("./scheduler.js").Scheduler} scheduler
   */
  constructor(program, scheduler) {
    this.#program = program;
    this.#scheduler = scheduler;
    this.#dialog.addEventListener("close", () => {
      const name = `${message("pasted")}.txt`;
      return (
        this.#dialog.returnValue === "open" && this.#take([new File([this.#text.value], name)])
      );
    });
    this.#chooser.addEventListener("change", () => this.#take(this.#chooser.files));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      return this.#take(event.dataTransfer?.files);
    });
  }

  choose() {
    this.#chooser.value = "";
    this.#chooser.click();
  }

  askForText() {
    this.#text.value = this.#dialog.returnValue = "";
    this.#text.placeholder = message("paste");
    element("open", HTMLElement).textContent = message("open");
    element("cancel", HTMLElement).textContent = message("cancel");
    this.#dialog.showModal();
  }

  /** @param {FileList | File[] | null | undefined} files */
  async #take(files) {
    const file = files?.[0];
    if (!file) return;
    if (file.size > maxFileBytes) {
      showWarning("tooLarge");
      return;
    }
    const bytes = await file.arrayBuffer().catch(console.warn); // as a folder does
    if (!bytes) return;
    const path = `/tmp/${file.name}`;
    this.#program.FS.writeFile(path, new Uint8Array(bytes));
    this.#program.ccall("file_dropped", null, ["string"], [path]);
    this.#scheduler.update();
  }
}
