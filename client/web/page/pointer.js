// The mouse, pens and fingers.

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./program.js").Program} program
 * @param {import("./scheduler.js").Scheduler} scheduler
 */
export function listenToPointers(canvas, program, scheduler) {
  /** @type {(event: MouseEvent) => [number, number]} */
  const pixelOf = (event) => [
    (event.offsetX * canvas.width) / canvas.clientWidth,
    (event.offsetY * canvas.height) / canvas.clientHeight,
  ];
  /** @type {(event: PointerEvent) => boolean} */
  const isMouse = (event) => event.pointerType === "mouse";
  // On a Mac, a click with Control is a right click.
  /** @type {(event: PointerEvent) => boolean} */
  const isRight = (event) => event.button === 2 || (event.button === 0 && event.ctrlKey);
  let pressedAt = 0;

  canvas.addEventListener("pointerdown", (event) => {
    pressedAt = event.timeStamp;
    canvas.setPointerCapture(event.pointerId);
    if (isMouse(event)) {
      program._mouse_moved(...pixelOf(event));
      if (isRight(event)) program._right_clicked();
      else if (event.button === 0) program._mouse_pressed();
    } else {
      program._finger_pressed(event.pointerId, ...pixelOf(event));
    }
    scheduler.update();
  });
  canvas.addEventListener("pointermove", (event) => {
    if (isMouse(event)) program._mouse_moved(...pixelOf(event));
    else program._finger_moved(event.pointerId, ...pixelOf(event));
    scheduler.updateInFrame();
  });
  canvas.addEventListener("pointerup", (event) => {
    if (isMouse(event)) program._mouse_released();
    else program._finger_released(event.pointerId, event.timeStamp - pressedAt);
    scheduler.update();
  });
  canvas.addEventListener("pointercancel", () => {
    program._fingers_cancelled();
    scheduler.update();
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const unitsPerNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3;
      program._wheel_turned(-event.deltaY / unitsPerNotch);
      scheduler.updateInFrame();
    },
    { passive: false },
  );
  // The first two would take the keyboard from a text field.
  for (const type of ["mousedown", "touchend", "contextmenu"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
}
