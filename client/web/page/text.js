// Measures and draws the words that the game's own fonts lack.

/** @typedef {{ text: string, size: number, isBold: boolean }} Line */

const canvas = document.createElement("canvas");

/** @param {Line} line */
function contextFor({ size, isBold }) {
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser gives no 2D canvas");
  context.font = `${isBold ? 600 : 400} ${size}px system-ui, sans-serif`;
  return context;
}

/** @param {Line} line */
export const measureText = (line) => contextFor(line).measureText(line.text).width;

/**
 * @param {Line} line
 * @param {{ isRightToLeft: boolean, rgb: number }} style
 * @param {{ width: number, height: number, baseline: number }} box
 * @returns {Uint8ClampedArray} RGBA
 */
export function drawText(line, { isRightToLeft, rgb }, { width, height, baseline }) {
  Object.assign(canvas, { width, height }); // which clears it
  const context = contextFor(line);
  context.direction = isRightToLeft ? "rtl" : "ltr";
  context.textAlign = "left";
  context.fillStyle = `#${rgb.toString(16).padStart(6, "0")}`;
  context.fillText(line.text, 0, baseline);
  return context.getImageData(0, 0, width, height).data;
}
