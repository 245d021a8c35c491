import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { joined, parted } from "../../web/streams.js";
import { unpacked } from "../../web/unpack.js";

/**
 * By liblzma, as shipping does it.
 * @param {Uint8Array} bytes
 */
const packed = (bytes) => new Uint8Array(execFileSync("python3",
  ["-B", "-c", "import split, sys; sys.stdout.buffer.write(split.as_lzma(sys.stdin.buffer.read()))"],
  { cwd: fileURLToPath(new URL("../../cmake/page", import.meta.url)), input: bytes, maxBuffer: 8 << 20 }));

/**
 * Noise, runs, and copies of all lengths from near, far and the same distances again.
 * @param {number} size
 */
function mixture(size) {
  let state = size + 1;
  const below = (/** @type {number} */ end) => (state = (state * 48271) % 0x7fffffff) % end;
  const bytes = new Uint8Array(size);
  const distances = [1, 1, 1, 1, 1];
  for (let at = 0; at < size;) {
    const which = below(distances.length);
    if (below(3) === 0) distances[which] = 1 + below(2 ** below(23));
    const copies = below(3) > 0 && distances[which] <= at;
    for (let left = 1 + below(2 ** below(copies ? 10 : 4)); left > 0 && at < size; --left, ++at) {
      bytes[at] = copies ? bytes[at - distances[which]] : below(256);
    }
  }
  return bytes;
}

test("what was packed comes back, up to the largest size and from the middle of a buffer", () => {
  const text = new Uint8Array(readFileSync(fileURLToPath(import.meta.url)));
  for (const bytes of [text, ...[0, 1, 2, 300, 70_000, 4 << 20].map(mixture)]) {
    const shifted = new Uint8Array(Buffer.concat([Buffer.of(0), packed(bytes)])).subarray(1);
    assert.equal(Buffer.compare(unpacked(shifted), bytes), 0, `${bytes.length} bytes`);
  }
});

test("a file that is cut off anywhere is refused, unless only its end mark is missing", () => {
  const bytes = mixture(5000);
  const file = packed(bytes);
  for (let size = 0; size < file.length; ++size) {
    try {
      assert.deepEqual(unpacked(file.subarray(0, size)), bytes);
      assert(size > file.length - 12);
    } catch (error) {
      assert.equal(/** @type {Error} */ (error).message, "its code is cut short", `at ${size} bytes`);
    }
  }
});

test("a server's page of apology, and a size past the limit, are refused", () => {
  assert.throws(() => unpacked(new TextEncoder().encode("<!doctype html>Sorry")), /damaged/);
  assert.throws(() => unpacked(packed(mixture(300)).fill(255, 4, 8)), /damaged/);
});

/** @param {number[]} code Of a module's one function. */
const moduleOf = (code) => Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 10, code.length + 3, 1, code.length + 1, 0, ...code);

test("operands of a kind come together", () => {
  const [get, constant, call] = [0x20, 0x41, 0x10];
  const streams = Buffer.from(parted(moduleOf([get, 71, constant, 0x81, 1, call, 91, get, 72, constant, 82, call, 92])));
  for (const run of [[get, constant, call, get, constant, call], [71, 72], [0x81, 1, 82], [91, 92]]) {
    assert(streams.includes(Buffer.from(run)), String(run));
  }
});

test("what was parted comes back, whatever its instructions and wherever it ends", () => {
  for (let size = 0; size < 2000; ++size) {
    const module = moduleOf([...mixture(size).subarray(0, 120)]);
    for (const bytes of [module, module.subarray(0, size % 140), mixture(size)]) {
      const shifted = Uint8Array.of(0, ...parted(bytes)).subarray(1);
      assert.deepEqual(joined(shifted), bytes);
    }
  }
});
