// The program's code, in the two files that cmake/page/split.py makes. The first is enough for playing.
import { wasmOf } from "./unpack.js";

/** Each build has its own, so that a cache cannot mix the files of two. */
export const buildQuery = new URL(import.meta.url).search;

/**
 * @param {Response} response
 * @param {(bytes: number) => void} [arrived]
 */
async function compiled(response, arrived) {
  if (!response.ok || !response.body) throw new Error(`${response.url.replace(/.*\/|\?.*/g, "")}: status ${response.status}`);
  const counted = response.body.pipeThrough(new TransformStream({
    transform(piece, out) {
      arrived?.(piece.length);
      out.enqueue(piece);
    },
  }));
  return WebAssembly.compile(wasmOf(new Uint8Array(await new Response(counted).arrayBuffer())));
}

/** @param {string} name */
async function compiledRest(name) {
  let why = "could not be loaded. Try again later.";
  try {
    const response = await fetch(name + buildQuery, { signal: AbortSignal.timeout(60_000) });
    if (response.status === 404) why = "has been updated since this page was opened. Reload the page.";
    return await compiled(response);
  } catch (cause) {
    throw new Error(`That needs a part of the game that ${why}`, { cause });
  }
}

export class Code {
  /** Once it has come. @type {WebAssembly.Module | undefined} */
  rest;
  /** @type {Promise<void> | undefined} */
  #fetching;
  #restName;

  /** @param {(bytes: number) => void} arrived */
  static async load(arrived) {
    return new Code(await compiled(await fetch(`game.bin${buildQuery}`), arrived));
  }

  /** @param {WebAssembly.Module} first */
  constructor(first) {
    this.first = first;
    this.#restName = new TextDecoder().decode(WebAssembly.Module.customSections(first, "rest")[0]);
  }

  /** Fails with words for the player, and then the next call tries again. */
  fetchRest() {
    return (this.#fetching ??= compiledRest(this.#restName).then((rest) => void (this.rest = rest), (error) => {
      this.#fetching = undefined;
      throw error;
    }));
  }
}
