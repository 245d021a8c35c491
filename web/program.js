// One start of the compiled program, and the calls between it and the page.
import { columnsOf, kindOf, normalised } from "./unicode.js";

/**
 * What Emscripten's script gives, as cmake/web.cmake asks for it.
 * @typedef {object} Runtime
 * @property {Uint8Array<ArrayBuffer>} HEAPU8
 * @property {(words: string[]) => number} callMain
 * @property {() => number} stackSave
 * @property {(top: number) => void} stackRestore
 * @property {(browser: number, milliseconds: number, hasEvents: boolean) => number} _tama_frame
 * @property {(speaker: number, count: number) => number} _tama_sound
 * @property {(size: number) => void} _tama_crashed
 */

/** @typedef {(options: object) => Promise<Runtime>} MakeRuntime */

/** @typedef {{make: MakeRuntime, code: import("./code.js").Code, name: string}} Game */

export class Program {
  /** The functions that `TAMA_PAGE_CALL` names. */
  calls = {
    /** @type {(to: number, size: number) => void} */
    copy_answer: (to, size) => this.runtime.HEAPU8.set(this.#answer.subarray(0, size), to),
    /** @type {(browser: number) => void} */
    start_loop: (browser) => void (this.#browser = browser),
    /** @type {(format: number) => number} */
    local_time: (format) => this.answer(localTime(this.text(format))),
    busy_time: () => this.#busy + performance.now() - this.#entered,
    character_kind: kindOf,
    character_columns: columnsOf,
    /** @type {(text: number, size: number, form: number) => number} */
    normalise: (text, size, form) => {
      const codes = normalised(this.bytes(text, size), form);
      this.answer(new Uint8Array(codes?.buffer ?? new ArrayBuffer(0)));
      return codes?.length ?? -1;
    },
  };

  runtime = /** @type {Runtime} */ ({});
  /** Its exit status, once it has ended. @type {number | undefined} */
  status;
  crashed = false;
  /** Whether it has stopped at a call into the rest, which was not there. */
  lacksRest = false;
  /** The latest lines of standard error. @type {string[]} */
  messages = [];
  print = console.log;

  /** @type {Uint8Array} */
  #answer = new Uint8Array();
  #browser = 0;
  /** Of the stack, between calls into the program. */
  #top = 0;
  /** The milliseconds spent in the program before it was last entered, and when that was. */
  #busy = 0;
  #entered = 0;

  /**
   * Runs `main` until it ends, or hands over its loop.
   * @param {Game} game
   * @param {string[]} words
   */
  async start({ make, code, name }, words) {
    this.runtime = await new Promise((resolve, reject) => {
      make({
        page: this.calls,
        thisProgram: name,
        print: this.print,
        printErr: (/** @type {string} */ line) => this.#complain(line),
        /** @type {(imports: WebAssembly.Imports, take: (made: object) => void) => void} */
        instantiateWasm: (imports, take) => {
          WebAssembly.instantiate(code.first, imports).then((first) => {
            this.#connectRest(code, first);
            take(first);
          }).catch(reject);
        },
      }).then(resolve, reject);
    });
    this.#top = this.runtime.stackSave();
    this.#entered = performance.now();
    try {
      this.status = this.runtime.callMain([...words]);
    } catch (error) {
      // The loop is handed over by a trap.
      if (this.#browser) this.#top = this.runtime.stackSave();
      else if (!this.lacksRest) this.#crash(error);
    }
    this.#busy = performance.now() - this.#entered;
  }

  /** @type {(code: import("./code.js").Code, first: WebAssembly.Instance) => void} */
  #connectRest(code, first) {
    let failure = "";
    Object.assign(this.calls, {
      has_rest: () => Boolean(code.rest),
      fetch_rest: () => {
        failure = "";
        code.fetchRest().catch((error) => (failure = error.message));
      },
      rest_failure: () => this.answer(failure),
      link_rest: () => {
        if (code.rest) return void new WebAssembly.Instance(code.rest, { first: first.exports });
        this.lacksRest = true;
        throw new Error("it called a part of itself that has not been loaded");
      },
    });
  }

  /**
   * Runs a frame and then `after`, unless the program has ended.
   * @type {(milliseconds: number, hasEvents: boolean, after?: (program: Program) => void) => void}
   */
  frame(milliseconds, hasEvents, after) {
    if (!this.#browser || this.status !== undefined) return;
    this.#entered = performance.now();
    try {
      const status = this.runtime._tama_frame(this.#browser, milliseconds, hasEvents);
      if (status >= 0) this.status = status;
      else after?.(this);
    } catch (error) {
      this.#crash(error);
    }
    this.#busy += performance.now() - this.#entered;
  }

  /** @type {(at: number, size: number) => Uint8Array<ArrayBuffer>} */
  bytes = (at, size) => this.runtime.HEAPU8.subarray(at, at + size);

  /** @type {(at: number, count: number) => Float32Array} */
  floats = (at, count) => new Float32Array(this.runtime.HEAPU8.buffer, at, count);

  /** @type {(at: number) => string} */
  text = (at) => new TextDecoder().decode(this.bytes(at, this.runtime.HEAPU8.indexOf(0, at) - at));

  /**
   * Keeps this for the program to fetch, and gives its size.
   * @param {string | Uint8Array} value
   */
  answer(value) {
    this.#answer = typeof value === "string" ? new TextEncoder().encode(value) : value;
    return this.#answer.length;
  }

  /** @param {string} line */
  #complain(line) {
    console.error(line);
    this.messages = [...this.messages.slice(-5), line];
  }

  /** @param {unknown} error */
  #crash(error) {
    const cause = /** @type {Error} */ (error).message ?? "an exception that nothing caught";
    this.status = 1;
    this.crashed = true;
    this.messages = [];
    try {
      this.runtime.stackRestore(this.#top);
      this.runtime._tama_crashed(this.answer(cause));
    } catch (second) {
      console.error(second);
    }
    console.error(error);
    this.messages = [`The game crashed: ${cause}`];
  }
}

/**
 * As much of `strftime` as the program uses.
 * @param {string} format
 */
function localTime(format) {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate(),
    now.getHours(), now.getMinutes(), now.getSeconds()];
  return format.replace(/%([YmdHMS])/g, (_, letter) =>
    String(parts["YmdHMS".indexOf(letter)]).padStart(2, "0"));
}
