// Keeps the program's files, which are in memory, in IndexedDB.
//
// Emscripten's own IDBFS makes the store match one tab's files, and so would delete what another
// tab has saved. Here each tab writes only its own changes, and tells the others of them.

import { showWarning } from "./cover.js";

/** @typedef {{ path: string, modified: number, bytes: Uint8Array }} StoredFile */
/** @typedef {{ written: StoredFile[], removed: string[] }} Changes */

const storeName = "files";

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openDatabase() {
  try {
    const request = indexedDB.open("invaders-online", 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore(storeName, { keyPath: "path" });
    return await resultOf(request);
  } catch {
    showWarning("notKept");
    return null;
  }
}

export class Storage {
  /** @type {Map<string, { modified: number, savedAt: number }>} */
  #saved = new Map();
  /** @type {Set<string>} */
  #unsavedFolders = new Set();
  #tabs = new BroadcastChannel("invaders-online");
  #isReopened = false; // since the last save that went through
  #files;
  #database;

  #mayWrite;

  /**
   * @param {import("./program.js").FileSystem} files
   * @param {() => boolean} mayWrite
   */
  static async load(files, mayWrite) {
    const database = await openDatabase();
    const storage = new Storage(files, database, mayWrite);
    if (database) {
      const written = await resultOf(
        database.transaction(storeName).objectStore(storeName).getAll(),
      );
      storage.#apply({ written, removed: [] });
    }
    return storage;
  }

  /**
   * @param {import("./program.js").FileSystem} files
   * @param {IDBDatabase | null} database
   * @param {() => boolean} mayWrite
   */
  constructor(files, database, mayWrite) {
    this.#mayWrite = mayWrite;
    this.#files = files;
    this.#database = database;
    this.#tabs.onmessage = ({ data }) => this.#apply(data);
  }

  // Once the program has returned, so that all it did in one go is saved or lost together.
  /** @param {string} folder */
  saveFolder(folder) {
    if (!`${folder}/`.startsWith("/profile/")) return;
    if (this.#unsavedFolders.size === 0) queueMicrotask(() => this.#save());
    this.#unsavedFolders.add(folder);
  }

  #save() {
    /** @type {Changes} */
    const changes = { written: [], removed: [] };
    const folders = [...this.#unsavedFolders];
    this.#unsavedFolders.clear();
    for (const folder of folders) this.#noteChanges(folder, changes);
    if (!this.#database || !this.#mayWrite()) return;

    this.#write(changes).catch(async () => {
      for (const folder of folders) this.#retry(folder, changes);
      if (this.#isReopened) {
        showWarning("notKept");
        return;
      }
      // A tablet may close a hidden tab's database.
      this.#isReopened = true;
      this.#database = (await openDatabase()) ?? this.#database;
      for (const folder of folders) this.saveFolder(folder);
    });
  }

  /** @param {Changes} changes */
  async #write(changes) {
    const transaction = this.#database?.transaction(storeName, "readwrite");
    if (!transaction) return;
    for (const file of changes.written) transaction.objectStore(storeName).put(file);
    for (const path of changes.removed) transaction.objectStore(storeName).delete(path);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
      transaction.commit();
    });
    this.#isReopened = false;
    this.#tabs.postMessage(changes);
  }

  // The next save of that folder then takes in these changes too.
  /** @param {string} folder @param {Changes} changes */
  #retry(folder, { written, removed }) {
    for (const path of [...written.map((file) => file.path), ...removed]) {
      if (path.startsWith(`${folder}/`)) this.#saved.set(path, { modified: 0, savedAt: 0 });
    }
  }

  /** @param {string} folder @param {Changes} changes */
  #noteChanges(folder, changes) {
    const present = new Map(this.#filesIn(folder));
    for (const [path, modified] of present) {
      const saved = this.#saved.get(path);
      // One that was saved in the millisecond of its last change may have changed again in it.
      if (saved?.modified === modified && saved.savedAt !== modified) continue;
      this.#saved.set(path, { modified, savedAt: Date.now() });
      changes.written.push({ path, modified, bytes: this.#files.readFile(path) });
    }
    for (const path of this.#saved.keys()) {
      if (!path.startsWith(`${folder}/`) || present.has(path)) continue;
      this.#saved.delete(path);
      changes.removed.push(path);
    }
  }

  /**
   * @param {string} path
   * @returns {Generator<[string, number]>} each with the time of its last change
   */
  *#filesIn(path) {
    if (!this.#files.analyzePath(path).exists) return;
    const { mode, mtime } = this.#files.stat(path);
    if (!this.#files.isDir(mode)) {
      yield [path, mtime.getTime()];
      return;
    }
    for (const name of this.#files.readdir(path)) {
      if (name !== "." && name !== "..") yield* this.#filesIn(`${path}/${name}`);
    }
  }

  /** @param {Changes} changes */
  #apply({ written, removed }) {
    for (const { path, modified, bytes } of written) {
      this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.#files.writeFile(path, bytes);
      this.#files.utime(path, modified, modified);
      this.#saved.set(path, { modified, savedAt: 0 });
    }
    for (const path of removed) {
      if (this.#saved.delete(path) && this.#files.analyzePath(path).exists)
        this.#files.unlink(path);
    }
  }
}
