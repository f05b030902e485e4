// Runs the program when something has happened or falls due, and otherwise leaves it idle.

const frameMs = 17;
const longestTimeoutMs = 2 ** 31 - 1;

// A task that is run once, however often it is asked for meanwhile.
class Task {
  #channel = new MessageChannel(); // unlike a timer, it is not held back in a hidden tab
  #isPosted = false;
  #timer = 0;
  #run;

  /** @param {() => void} run */
  constructor(run) {
    this.#run = run;
    this.#channel.port1.onmessage = () => {
      this.#isPosted = false;
      run();
    };
  }

  /** @param {number} ms */
  runIn(ms) {
    clearTimeout(this.#timer);
    if (ms > 0) {
      this.#timer = setTimeout(this.#run, Math.min(Math.ceil(ms), longestTimeoutMs));
    } else if (!this.#isPosted) {
      this.#isPosted = true;
      this.#channel.port2.postMessage(null);
    }
  }
}

export class Scheduler {
  #program;
  #updating = new Task(() => this.update());
  #working = new Task(() => this.#work());
  #hasAskedForFrame = false;
  #updatesInFrame = false;
  #isStopped = false;

  /** @type {WebGLSync | null} */
  #lastWork = null;
  #gl;

  /**
   * @param {import("./program.js").Program} program
   * @param {WebGL2RenderingContext} gl
   */
  constructor(program, gl) {
    this.#gl = gl;
    this.#program = program;
  }

  // At once. A browser lets a page copy, download or raise the keyboard only while it handles a
  // click or a key.
  update() {
    if (this.#isStopped) return;
    const dueMs = this.#program._update();
    const isAnimating = dueMs <= frameMs && !document.hidden;
    this.#updatesInFrame = isAnimating;
    this.#updating.runIn(isAnimating ? 1000 : dueMs);
    this.#working.runIn(0);
    this.#askForFrame();
  }

  updateSoon() {
    this.#updating.runIn(0);
  }

  // For what only changes the picture.
  updateInFrame() {
    this.#updatesInFrame = true;
    this.#askForFrame();
  }

  // The next frame is not drawn until the graphics have done all that they were asked so far.
  noteGraphicsWork() {
    this.#gl.deleteSync(this.#lastWork);
    this.#lastWork = this.#gl.fenceSync(this.#gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    this.#gl.flush();
  }

  stop() {
    this.#isStopped = true;
  }

  #askForFrame() {
    if (this.#hasAskedForFrame) return;
    this.#hasAskedForFrame = true;
    requestAnimationFrame(() => {
      if (this.#updatesInFrame) this.update();
      this.#hasAskedForFrame = false;
      if (this.#isStopped) return;
      if (!this.#draw() || this.#updatesInFrame) this.#askForFrame();
    });
  }

  // False: the graphics are busy, and the whole page would wait for them.
  #draw() {
    const gl = this.#gl;
    if (this.#lastWork && gl.getSyncParameter(this.#lastWork, gl.SYNC_STATUS) === gl.UNSIGNALED)
      return false;
    this.#program._draw();
    this.noteGraphicsWork();
    return true;
  }

  #work() {
    if (this.#isStopped) return;
    this.#working.runIn(this.#program._work());
    if (this.#program._take_wake()) this.updateSoon();
  }
}
