// LZMA, which packs a program a fifth smaller than gzip does. No browser unpacks it for us.
import { joined } from "./streams.js";

/** @param {Uint8Array<ArrayBuffer>} file Packed or not. */
export const wasmOf = (file) => (file[0] === 0 ? file : joined(unpacked(file)));

/**
 * Of a file as cmake/page/split.py writes it: "LZMA", a size of up to 4 MiB, and a raw stream whose
 * literals depend on the top bit of the byte before, and nothing on the position.
 * @param {Uint8Array<ArrayBuffer>} file
 */
export function unpacked(file) {
  const header = new DataView(file.buffer, file.byteOffset);
  if (file.length < 13) throw new Error("its code is cut short");
  if (header.getUint32(0) !== 0x4c5a4d41 || header.getUint32(4) > 4 << 20) throw new Error("its code is damaged");
  const out = new Uint8Array(header.getUint32(4));
  let [range, code, read] = [0xffffffff, header.getUint32(9), 13];

  // Each kind of choice has its own stretch of the table of odds.
  const [isMatch, isRepeat, isOlder, isLong, isPastSecond, isPastThird] = [0, 16, 32, 48, 64, 80];
  const [lowBits, nearBits, slots, matchLengths, repeatLengths, literals] = [96, 112, 256, 512, 1024, 1536];
  const odds = new Uint16Array(literals + 2 * 768).fill(1024);

  function refill() {
    if (range >= 1 << 24) return;
    if (read === file.length) throw new Error("its code is cut short");
    range *= 256;
    code = code * 256 + file[read++];
  }

  /** @param {number} at */
  function bit(at) {
    const bound = (range >>> 11) * odds[at];
    const one = code >= bound;
    if (one) code -= bound;
    range = one ? range - bound : bound;
    odds[at] += one ? -(odds[at] >> 5) : (2048 - odds[at]) >> 5;
    refill();
    return one ? 1 : 0;
  }

  function evenBit() {
    range >>>= 1;
    const one = code >= range;
    if (one) code -= range;
    refill();
    return one ? 1 : 0;
  }

  /** @type {(at: number, count: number) => number} */
  function highBitFirst(at, count) {
    let node = 1;
    while (node < 1 << count) node = 2 * node + bit(at + node);
    return node - (1 << count);
  }

  /** @type {(at: number, count: number) => number} */
  function lowBitFirst(at, count) {
    let value = 0;
    for (let place = 0, node = 1; place < count; ++place) {
      node = 2 * node + bit(at + node);
      value |= (node & 1) << place;
    }
    return value;
  }

  /** @param {number} at */
  function length(at) {
    if (!bit(at)) return 2 + highBitFirst(at + 8, 3);
    return bit(at + 1) ? 18 + highBitFirst(at + 256, 8) : 10 + highBitFirst(at + 16, 3);
  }

  /** @param {number} count The match's length. */
  function distance(count) {
    const slot = highBitFirst(slots + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return 1 + slot;
    const bits = (slot >> 1) - 1;
    const least = (2 + (slot & 1)) * 2 ** bits;
    if (slot < 14) return 1 + least + lowBitFirst(nearBits + least - slot, bits);
    let middle = 0;
    for (let place = 4; place < bits; ++place) middle = 2 * middle + evenBit();
    return 1 + least + 16 * middle + lowBitFirst(lowBits, 4);
  }

  /** @type {(before: number, guess: number | undefined) => number} */
  function literal(before, guess) {
    const at = literals + 768 * (before >> 7);
    let node = 1;
    for (let place = 7; place >= 0; --place) {
      // The guess helps for as long as it has been right.
      const right = guess !== undefined && node === (256 + guess) >> (place + 1);
      node = 2 * node + bit(at + node + (right ? 256 << ((guess >> place) & 1) : 0));
    }
    return node;
  }

  const recent = [1, 1, 1, 1];
  let state = 0; // what came last: below 7 a literal
  for (let written = 0; written < out.length;) {
    const afterLiteral = state < 7;
    let count = 1;
    if (!bit(isMatch + state)) {
      out[written] = literal(written && out[written - 1], afterLiteral ? undefined : out[written - recent[0]]);
      ++written;
      state = Math.max(state - (state < 10 ? 3 : 6), 0);
      continue;
    }
    if (!bit(isRepeat + state)) {
      count = length(matchLengths);
      recent.copyWithin(1, 0)[0] = distance(count);
      state = afterLiteral ? 7 : 10;
    } else {
      const which = bit(isOlder + state) && 1 + (bit(isPastSecond + state) && 1 + bit(isPastThird + state));
      const chosen = recent[which];
      recent.copyWithin(1, 0, which)[0] = chosen;
      if (which > 0 || bit(isLong + state)) count = length(repeatLengths);
      state = afterLiteral ? (count > 1 ? 8 : 9) : 11;
    }
    if (recent[0] > written) throw new Error("its code is damaged");
    for (; count > 0; --count, ++written) out[written] = out[written - recent[0]];
  }
  return out;
}
