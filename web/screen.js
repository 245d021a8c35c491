// The picture: one canvas for WebGL and one for the CPU's pixels, of which one shows.

/** @type {(id: string) => HTMLElement} */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const stage = element("stage");

/** The stage in the screen's own pixels. */
export const size = { width: 0, height: 0 };

let resized = () => {};

/** @param {ResizeObserverSize} [exact] */
function measure(exact) {
  const box = stage.getBoundingClientRect();
  const [width, height] = [box.width * devicePixelRatio, box.height * devicePixelRatio];
  // The exact size settles the rounding. Where a ratio is only emulated, it is of no use.
  const agrees = exact && Math.abs(exact.inlineSize - width) < 2;
  size.width = agrees ? exact.inlineSize : Math.round(width);
  size.height = agrees ? exact.blockSize : Math.round(height);
  resized();
}

measure();
const observer = new ResizeObserver(([entry]) => measure(entry.devicePixelContentBoxSize?.[0]));
try {
  observer.observe(stage, { box: "device-pixel-content-box" });
} catch {
  observer.observe(stage);
  addEventListener("resize", () => measure());
}

/** @type {(canvas: HTMLCanvasElement, width: number, height: number) => void} */
function show(canvas, width, height) {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  if (stage.firstChild !== canvas) stage.replaceChildren(canvas);
}

const flat = document.createElement("canvas");
/** @type {WebGL2RenderingContext | null} */
let gl = null;

function closeGl() {
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  gl = null;
}

/**
 * @param {import("./program.js").Program} program
 * @param {() => void} exposed Tells it that the size or the context has changed.
 */
export function connectScreen(program, exposed) {
  closeGl();
  resized = exposed;
  const canvas = document.createElement("canvas");
  let life = 1;
  canvas.addEventListener("webglcontextlost", (event) => {
    if (gl?.canvas === canvas) event.preventDefault(); // which asks to have it back
    exposed();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    ++life;
    exposed();
  });

  Object.assign(program.calls, {
    width: () => size.width,
    height: () => size.height,
    gl: () => gl,
    gl_life: () => (gl && !gl.isContextLost() ? life : 0),
    close_gl: closeGl,

    /** @param {boolean} evenIfSlow */
    open_gl(evenIfSlow) {
      gl = canvas.getContext("webgl2", {
        alpha: false, antialias: false, depth: false, failIfMajorPerformanceCaveat: !evenIfSlow,
      });
      const unmasked = gl?.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL;
      return program.answer(gl?.getParameter(unmasked ?? gl.RENDERER) ?? "");
    },

    /** @type {(width: number, height: number) => void} */
    show_gl: (width, height) => show(canvas, width, height),

    /** @type {(pixels: number, width: number, height: number) => void} */
    show_pixels(pixels, width, height) {
      show(flat, width, height);
      const bytes = new Uint8ClampedArray(program.runtime.HEAPU8.buffer, pixels, 4 * width * height);
      flat.getContext("2d", { alpha: false })?.putImageData(new ImageData(bytes, width), 0, 0);
    },
  });
}
