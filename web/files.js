// The program's files. The player's own are in localStorage, which is read afresh each time so that
// two tabs see each other's saves. All others are in memory.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{name: string, bytes: Bytes}} NamedBytes */

/** How the paths of the player's files begin. Paths are never rewritten, so no other leads there. */
export const home = "browser:";

/** @type {(name: string, bytes: Bytes) => HTMLAnchorElement} */
export function downloadLink(name, bytes) {
  const link = document.createElement("a");
  link.download = name.slice(name.lastIndexOf("/") + 1);
  link.textContent = `Save ${link.download}`;
  link.href = URL.createObjectURL(new Blob([bytes]));
  return link;
}

/** @type {(name: string, bytes: Bytes) => void} */
export function download(name, bytes) {
  const link = downloadLink(name, bytes);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Calls `use`, and gives why the browser would not, if it would not.
 * @param {(storage: Storage) => void} use
 */
function withStorage(use) {
  try {
    use(localStorage);
    return "";
  } catch (error) {
    const full = /** @type {Error} */ (error).name === "QuotaExceededError";
    return full ? "the browser's storage is full" : "the browser refuses storage";
  }
}

export class Files {
  /** @type {Map<string, Bytes>} */
  memory = new Map();
  /** What the program has finished writing outside the player's folder. @type {Set<string>} */
  outputs = new Set();
  /** The one that was last recorded or opened. @type {NamedBytes | undefined} */
  replay;

  /** @param {string} path */
  read(path) {
    let bytes = this.memory.get(path);
    if (bytes || !path.startsWith(home)) return bytes;
    withStorage((storage) => {
      const text = storage.getItem(path);
      if (text !== null) bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    });
    return bytes;
  }

  /** @param {string} path */
  remove(path) {
    this.memory.delete(path);
    if (path.startsWith(home)) withStorage((storage) => storage.removeItem(path));
  }

  /**
   * Gives why it failed, if it did.
   * @type {(path: string, bytes: Bytes) => string}
   */
  save(path, bytes) {
    if (!path.startsWith(home)) {
      this.memory.set(path, bytes);
      this.outputs.add(path);
      return "";
    }
    if (/\/screenshots\/[^/]*\.png$/.test(path)) {
      download(path, bytes);
      return "";
    }
    const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    return withStorage((storage) => storage.setItem(path, text));
  }

  /** Stores the recording of a run that will never be finished. */
  keepUnfinished() {
    for (const [path, bytes] of this.memory) if (path.endsWith(".part")) this.save(path, bytes);
  }

  /** @type {(path: string, bytes: Bytes) => void} */
  #note(path, bytes) {
    // A run's own file is named after the folder, which is its game's.
    const name = path.replace(/\/last(\.replay)/, "$1").replace(/\.part$/, "");
    if (name.endsWith(".replay") && !name.endsWith("/unfinished.replay")) this.replay = { name, bytes };
  }

  /** @param {import("./program.js").Program} program */
  connect(program) {
    /** @type {(at: number) => string} */
    const pathAt = (at) => program.text(at).replace(/^(\.\/)+/, "");
    Object.assign(program.calls, {
      home: () => program.answer(home),
      /** @type {(path: number) => boolean} */
      has_file: (path) => this.read(pathAt(path)) !== undefined,
      /** @type {(path: number) => void} */
      remove_file: (path) => this.remove(pathAt(path)),

      /** @type {(path: number) => number} */
      read_file: (path) => {
        const bytes = this.read(pathAt(path));
        if (bytes) this.#note(pathAt(path), bytes);
        return bytes ? program.answer(bytes) : -1;
      },

      /** @type {(path: number, at: number, from: number, size: number) => void} */
      write_draft: (path, at, from, size) => {
        const old = this.memory.get(pathAt(path)) ?? new Uint8Array();
        const length = Math.max(old.length, at + size);
        const fits = length <= old.buffer.byteLength;
        const bytes = new Uint8Array(fits ? old.buffer : new ArrayBuffer(2 * length), 0, length);
        if (!fits) bytes.set(old);
        bytes.set(program.bytes(from, size), at);
        this.memory.set(pathAt(path), bytes);
        this.#note(pathAt(path), bytes);
      },

      /** @type {(from: number, to: number) => number} */
      rename_file: (from, to) => {
        const bytes = this.read(pathAt(from));
        if (!bytes) return program.answer("the file has gone");
        this.#note(pathAt(to), bytes);
        const failure = this.save(pathAt(to), bytes);
        if (!failure) this.remove(pathAt(from));
        return program.answer(failure);
      },
    });
  }
}
