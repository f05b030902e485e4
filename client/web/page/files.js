// Files that come from the player's computer, and go to it.

import { showWarning } from "./cover.js";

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
  #program;
  #scheduler;
  #storage;

  /**
   * @param {import("./program.js").Program} program
   * @param {import("./scheduler.js").Scheduler} scheduler
   * @param {import("./storage.js").Storage} storage
   */
  constructor(program, scheduler, storage) {
    this.#program = program;
    this.#scheduler = scheduler;
    this.#storage = storage;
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

  /** @param {FileList | null | undefined} files */
  async #take(files) {
    const file = files?.[0];
    if (!file) return;
    if (file.size > maxFileBytes) {
      showWarning("tooLarge");
      return;
    }
    const bytes = await file.arrayBuffer().catch(console.warn); // as a folder does
    if (!bytes) return;
    // The settings remember a card set by its path.
    const folder = /\.toml$/i.test(file.name) ? "/profile/card-sets" : "/tmp";
    const path = `${folder}/${file.name}`;
    this.#program.FS.mkdirTree(folder);
    this.#program.FS.writeFile(path, new Uint8Array(bytes));
    this.#storage.saveFolder(folder);
    this.#program.ccall("file_dropped", null, ["string"], [path]);
    this.#scheduler.update();
  }
}
