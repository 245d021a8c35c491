// WebAssembly packs a fourteenth smaller when each kind of operand is kept with its own kind.
// Both ways take the same walk, so any bytes come back as they were: an instruction that the walk
// does not know costs only some of that gain.

const streamCount = 11;
const [other, sizes, variables, codes, labels, functions, locals, offsets, integers, longs, floats] = Array(streamCount).keys();
const codeSection = 10;

/**
 * @param {number} size Of the module.
 * @param {(stream: number, at: number) => number} move Gives the module's byte at `at`.
 */
function walk(size, move) {
  let at = 0;
  const byte = (/** @type {number} */ stream) => (at < size ? move(stream, at++) : 0);

  /** @type {(stream: number, count: number) => void} */
  function bytes(stream, count) {
    for (const end = Math.min(at + count, size); at < end;) byte(stream);
  }

  /** @param {number} stream */
  function number(stream) {
    let value = 0;
    for (let shift = 0, next = 128; next > 127; shift += 7) value |= ((next = byte(stream)) & 127) << shift;
    return value >>> 0;
  }

  /** @type {(stream: number, count: number) => void} */
  function numbers(stream, count) {
    while (count-- > 0 && at < size) number(stream);
  }

  function address() {
    byte(codes); // the alignment
    number(offsets);
  }

  function instruction() {
    const code = byte(codes);
    if (code >= 0x20 && code <= 0x22) number(locals);
    else if (code >= 0x28 && code <= 0x3e) address();
    else if (code === 0x41) number(integers);
    else if (code === 0x42) number(longs);
    else if (code === 0x43 || code === 0x44) bytes(floats, 4 * (code - 0x42));
    else if (code === 0x10) number(functions);
    else if (code === 0x0e) numbers(labels, number(labels) + 1);
    else if ([0x07, 0x08, 0x09, 0x0c, 0x0d, 0x18].includes(code)) number(labels);
    else if ([0x02, 0x03, 0x04, 0x06, 0x23, 0x24].includes(code)) number(codes);
    else if (code === 0x11) numbers(codes, 2);
    else if (code === 0xfc) number(codes);
    else if (code === 0xfd) vectorInstruction();
  }

  function vectorInstruction() {
    const code = number(codes);
    if (code <= 11 || (code >= 84 && code <= 93)) address();
    if (code === 12 || code === 13) bytes(floats, 16);
    if ((code >= 21 && code <= 34) || (code >= 84 && code <= 91)) byte(codes); // a lane
  }

  bytes(other, 8);
  while (at < size) {
    const [kind, length] = [byte(other), number(other)];
    if (kind !== codeSection) bytes(other, length);
    for (let left = kind === codeSection ? number(other) : 0; left > 0 && at < size; --left) {
      const end = Math.min(number(sizes) + at, size);
      numbers(variables, 2 * number(variables));
      while (at < end) instruction();
    }
  }
}

/**
 * Where each stream starts, then the streams.
 * @param {Uint8Array} module
 */
export function parted(module) {
  const streams = Array.from({ length: streamCount }, () => /** @type {number[]} */ ([]));
  walk(module.length, (stream, at) => {
    streams[stream].push(module[at]);
    return module[at];
  });
  const file = new Uint8Array(4 * streamCount + module.length);
  let start = 4 * streamCount;
  for (const [index, stream] of streams.entries()) {
    new DataView(file.buffer).setUint32(4 * index, start);
    file.set(stream, start);
    start += stream.length;
  }
  return file;
}

/** @param {Uint8Array} file As `parted` gives it. */
export function joined(file) {
  const starts = new DataView(file.buffer, file.byteOffset);
  const next = Uint32Array.from({ length: streamCount }, (_, index) => starts.getUint32(4 * index));
  const module = new Uint8Array(file.length - 4 * streamCount);
  walk(module.length, (stream, at) => (module[at] = file[next[stream]++]));
  return module;
}
