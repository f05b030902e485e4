// Starts the client, and joins it to the browser. No screen and no rule is written in this folder.

import { element, Failure, showFailure, showTable } from "./cover.js";
import { downloadProgram } from "./download.js";
import { Importer } from "./files.js";
import { importsFor } from "./imports.js";
import { Keyboard } from "./keyboard.js";
import { Locks } from "./locks.js";
import { gameInHistory, linkInAddressBar, Navigation } from "./navigation.js";
import { listenToPointers } from "./pointer.js";
import createProgram from "./program.js";
import { Scheduler } from "./scheduler.js";
import { Speaker } from "./sound.js";
import { Storage } from "./storage.js";

/** @typedef {import("./program.js").Program} Program */

const canvas = element("table", HTMLCanvasElement);
const maxPixelsAcross = 4096; // type for a larger one would not fit in some devices' textures

/** @param {import("./program.js").Imports} page */
async function loadProgram(page) {
  const compiled = await downloadProgram();
  return createProgram({
    page,
    instantiateWasm(imports, done) {
      WebAssembly.instantiate(compiled, imports).then(
        (instance) => done(instance, compiled),
        showFailure,
      );
    },
  });
}

/** @param {Program} program */
function fitCanvas(program) {
  const density = Math.min(devicePixelRatio, maxPixelsAcross / canvas.clientWidth);
  canvas.width = Math.max(1, Math.round(canvas.clientWidth * density));
  canvas.height = Math.max(1, Math.round(canvas.clientHeight * density));
  program._resize(canvas.width, canvas.height, density);
}

// A window that is moved to another screen may keep its size, and change only its density.
/** @param {() => void} resized */
function followDensity(resized) {
  const follow = () => {
    resized();
    followDensity(resized);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", follow, {
    once: true,
  });
}

/** @param {unknown} error */
const isFromProgram = (error) =>
  error instanceof WebAssembly.RuntimeError || String(error).includes("WebAssembly.Exception");

async function start() {
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) throw new Failure("noWebGl");
  /** @type {import("./program.js").Imports} */
  const page = {};
  const program = await loadProgram(page);
  program.GL.makeContextCurrent(
    program.GL.registerContext(gl, { majorVersion: 2, minorVersion: 0 }),
  );

  const scheduler = new Scheduler(program, gl);
  /** @type {import("./imports.js").Parts["sockets"]} */
  const sockets = new Map();
  /** @param {unknown} error */
  const stop = (error) => {
    scheduler.stop();
    for (const socket of sockets.values()) socket.close();
    showFailure(error);
  };
  // Some browsers add scripts of their own to a page, whose errors are no concern of ours.
  addEventListener("error", ({ error, filename }) => {
    if (isFromProgram(error) || filename.startsWith(new URL(".", import.meta.url).href))
      stop(error);
  });
  addEventListener("unhandledrejection", ({ reason }) => isFromProgram(reason) && stop(reason));
  const locks = new Locks(() => stop(new Failure("elsewhere")));
  const storage = await Storage.load(program.FS, () => locks.areStillHeld());
  const gameBeforeReload = gameInHistory();
  const goBack = () => {
    program._go_back();
    scheduler.update();
  };
  Object.assign(
    page,
    importsFor({
      program,
      canvas,
      gl,
      scheduler,
      storage,
      sockets,
      locks,
      keyboard: new Keyboard(program, scheduler),
      navigation: new Navigation(goBack),
      importer: new Importer(program, scheduler),
      speaker: new Speaker(),
    }),
  );

  const gamePort = document.documentElement.dataset.gamePort ?? "";
  const link = linkInAddressBar();
  program.ccall("start", null, ["string", "string"], [location.origin, gamePort]);
  if (link || gameBeforeReload === null) program.ccall("open_link", null, ["string"], [link]);
  else if (gameBeforeReload) program.ccall("resume", null, ["string"], [gameBeforeReload]);
  const resized = () => {
    fitCanvas(program);
    scheduler.updateInFrame();
  };
  resized();
  scheduler.update();
  addEventListener("resize", resized);
  followDensity(resized);
  listenToPointers(canvas, program, scheduler);
  document.addEventListener("visibilitychange", () => scheduler.update());
  // A tablet may take its graphics back from a hidden tab. Loading again loses nothing.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => location.reload());

  Object.assign(globalThis, { describe: () => program.UTF8ToString(program._description()) });
  showTable();
}

start().catch(showFailure);
