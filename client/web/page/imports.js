// What common/platform/browser/imports.hpp declares.

import { download } from "./files.js";
import { askToNotify, showNotification } from "./notifications.js";
import { hasPicture, loadPicture } from "./pictures.js";
import { Socket } from "./sockets.js";
import { drawText, measureText } from "./text.js";

/**
 * @typedef {object} Parts
 * @property {import("./program.js").Program} program
 * @property {HTMLCanvasElement} canvas
 * @property {WebGL2RenderingContext} gl
 * @property {import("./scheduler.js").Scheduler} scheduler
 * @property {import("./storage.js").Storage} storage
 * @property {import("./locks.js").Locks} locks
 * @property {import("./keyboard.js").Keyboard} keyboard
 * @property {import("./navigation.js").Navigation} navigation
 * @property {import("./files.js").Importer} importer
 * @property {import("./sound.js").Speaker} speaker
 * @property {Map<number, Socket>} sockets
 */

/** @param {Parts} parts @returns {import("./program.js").Imports} */
export function importsFor(parts) {
  const {
    program,
    canvas,
    gl,
    scheduler,
    storage,
    locks,
    keyboard,
    navigation,
    importer,
    speaker,
    sockets,
  } = parts;
  let newestSocket = 0;
  /** @type {Uint8Array} */
  let offered = new Uint8Array();

  /** @type {(bytes: Uint8Array) => number} */
  const offer = (bytes) => {
    offered = bytes;
    return bytes.length;
  };
  /** @type {(text: string) => number} */
  const offerText = (text) => offer(new TextEncoder().encode(text));
  /** @type {(pointer: number) => string} */
  const textAt = (pointer) => program.UTF8ToString(pointer);
  /** @type {(pointer: number, size: number) => Uint8Array<ArrayBuffer>} */
  const bytesAt = (pointer, size) => program.HEAPU8.slice(pointer, pointer + size);

  return {
    copy_bytes: (to) => program.HEAPU8.set(offered, to),
    languages: () => offerText(navigator.languages.join(":").replaceAll("-", "_")),
    save_folder: (path) => storage.saveFolder(textAt(path)),
    lock: (path) => locks.take(textAt(path)),
    unlock: (path) => locks.release(textAt(path)),

    open_socket() {
      sockets.set(++newestSocket, new Socket(() => scheduler.updateSoon()));
      return newestSocket;
    },
    send: (id, bytes, size) => sockets.get(id)?.send(bytesAt(bytes, size)),
    receive: (id) => offer(sockets.get(id)?.receive() ?? new Uint8Array()),
    is_socket_closed: (id) => sockets.get(id)?.isClosed ?? true,
    close_socket(id) {
      sockets.get(id)?.close();
      sockets.delete(id);
    },

    has_picture: (name) => hasPicture(textAt(name)),
    async load_picture(name, zoom, texture) {
      program._picture_loaded(
        texture,
        await loadPicture(gl, program.GL.textures[texture], textAt(name), zoom),
      );
      scheduler.noteGraphicsWork();
      scheduler.updateInFrame();
    },
    measure_text: (text, size, isBold) =>
      measureText({ text: textAt(text), size, isBold: Boolean(isBold) }),
    draw_text(text, size, isBold, isRightToLeft, rgb, width, height, baseline, to) {
      const line = { text: textAt(text), size, isBold: Boolean(isBold) };
      const style = { isRightToLeft: Boolean(isRightToLeft), rgb };
      program.HEAPU8.set(drawText(line, style, { width, height, baseline }), to);
    },
    play: (samples, count, rate, gain) =>
      speaker.play(program.HEAP16.subarray(samples / 2, samples / 2 + count), rate, gain),
    load_music: (samples, count, rate) =>
      speaker.loadMusic(program.HEAP16.subarray(samples / 2, samples / 2 + count), rate),
    set_music: (gain) => speaker.setMusic(gain),
    pause_sound: () => speaker.pause(),

    show_place: (title, isAtHome, link) =>
      navigation.show(textAt(title), Boolean(isAtHome), textAt(link), locks.heldFolder()),
    show_text_field(x, y, width, height) {
      const size = canvas.clientWidth / canvas.width; // of a pixel
      keyboard.showField(
        width > 0 ? new DOMRect(x * size, y * size, width * size, height * size) : null,
      );
    },
    show_cursor: (name) => (canvas.style.cursor = textAt(name)),

    ask_to_notify: askToNotify,
    show_notification: (title, text) => showNotification(textAt(title), textAt(text)),

    copy_text: (text) => keyboard.copy(textAt(text)),
    paste_text: () => offerText(keyboard.pastedText()),
    paste_file: () => importer.askForText(),
    choose_file: () => importer.choose(),
    download: (name, bytes, size) => download(textAt(name), bytesAt(bytes, size)),
  };
}
