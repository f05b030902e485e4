// Draws the game's SVG pictures into textures.

const names = new Set(document.documentElement.dataset.pictures?.split(" "));
const retryMs = 5000;

/** @param {string} name */
export const hasPicture = (name) => names.has(name);

/**
 * @param {WebGL2RenderingContext} gl
 * @param {WebGLTexture} texture
 * @param {ImageData | HTMLCanvasElement} source
 */
function fill(gl, texture, source) {
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
  gl.generateMipmap(gl.TEXTURE_2D);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
}

/** @param {string} name */
async function fetchImage(name) {
  for (;;) {
    const image = new Image();
    image.src = new URL(`art/${name}.svg`, import.meta.url).href;
    if (
      await image.decode().then(
        () => true,
        () => false,
      )
    )
      return image;
    await new Promise((resolve) => setTimeout(resolve, retryMs));
  }
}

/**
 * The texture is clear until this has ended.
 * @param {WebGL2RenderingContext} gl
 * @param {WebGLTexture} texture
 * @param {string} name
 * @param {number} zoom
 * @returns {Promise<number>} its width over its height
 */
export async function loadPicture(gl, texture, name, zoom) {
  fill(gl, texture, new ImageData(1, 1));
  const image = await fetchImage(name);
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(image.width * zoom);
  canvas.height = Math.round(image.height * zoom);
  // It is read once, so a graphics card would only add a copy.
  canvas
    .getContext("2d", { willReadFrequently: true })
    ?.drawImage(image, 0, 0, canvas.width, canvas.height);
  fill(gl, texture, canvas);
  return image.width / image.height;
}
