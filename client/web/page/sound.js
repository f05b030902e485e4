export class Speaker {
  /** @type {AudioContext | null} */
  #context = null;
  #hasPlayed = false;

  // A browser lets a page start its sound only in answer to a click or a key.
  constructor() {
    const start = () => {
      if (this.#context) return;
      this.#context = new AudioContext();
      this.#context.resume().then(() => this.#hasPlayed || this.pause(), console.warn);
    };
    for (const type of ["pointerup", "keydown"]) addEventListener(type, start);
  }

  /** @param {Int16Array} samples @param {number} rate @param {number} gain */
  play(samples, rate, gain) {
    const context = this.#context;
    if (!context) return;
    const buffer = context.createBuffer(1, samples.length, rate);
    buffer.copyToChannel(
      Float32Array.from(samples, (sample) => (gain * sample) / 2 ** 15),
      0,
    );
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
    this.#hasPlayed = true;
    context.resume().catch(console.warn);
  }

  // So that an idle page costs nothing.
  pause() {
    this.#context?.suspend().catch(console.warn);
  }
}
