// Fetches the program, and compiles it as it comes.

import { Failure, showProgress } from "./cover.js";

/** @returns {Promise<WebAssembly.Module>} */
export async function downloadProgram() {
  if (typeof WebAssembly === "undefined") throw new Failure("tooOld");
  const total = Number(document.documentElement.dataset.programBytes);
  let received = 0;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(piece, next) {
      received += piece.length;
      showProgress(received / total);
      next.enqueue(piece);
    },
  });
  try {
    const { ok, status, body } = await fetch(new URL("program.wasm", import.meta.url));
    if (!ok || !body) throw new Failure("notDownloaded", status);
    const headers = { "Content-Type": "application/wasm" };
    return await WebAssembly.compileStreaming(new Response(body.pipeThrough(counter), { headers }));
  } catch (error) {
    // A browser may give up on a program that it cannot read before the whole has come.
    const isUnreadable = error instanceof WebAssembly.CompileError;
    throw new Failure(isUnreadable ? "tooOld" : "notDownloaded", error);
  }
}
