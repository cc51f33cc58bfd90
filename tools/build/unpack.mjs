// Runs in the browser, to unpack the WebAssembly. The LZMA decoders on npm are 3 kB or more gzipped, which is half of
// what LZMA saves. This one reads only what the build writes: the usual parameters (lc 3, lp 0, pb 2), and no header.

/** Each table of probabilities starts just after its number. A table of lengths is two choices and three trees. */
const isMatch = 0;
const isRepeat = 48;
const whichRepeat = 60;
const isLongRepeat = 96;
const slots = 144;
const nearBits = 400;
const lowBits = 528;
const matchLengths = 544;
const repeatLengths = 866;
const evenOdds = 1188;
const literals = 1189;

/**
 * @param {string} stream One character for each byte, as from `atob`.
 * @param {number} size Of the result.
 * @returns {Uint8Array}
 */
export function unpack(stream, size) {
  const output = new Uint8Array(size);
  const probabilities = new Uint16Array(literals + 8 * 768).fill(1024);
  /** The range coder's range and code. As variables they would be boxed anew at each change. */
  const coder = Int32Array.of(-1, 0);
  let read = 0;
  while (read < 5) coder[1] = (coder[1] << 8) | stream.charCodeAt(read++);

  /**
   * A number whose bits each have a probability that depends on those before. It runs once, cold, so it is all one loop.
   * @param {number} table Or `evenOdds`.
   * @param {number} bits
   * @param {number} expected A likely value, which has probabilities of its own for as long as it holds. Or −1.
   */
  function tree(table, bits, expected = -1) {
    let range = coder[0];
    let code = coder[1];
    let node = 1;
    let expecting = expected < 0 ? 0 : 256;
    for (let k = bits - 1; k >= 0; k--) {
      const guess = (expected >> k) & 1;
      const index = table === evenOdds ? evenOdds : table + node + (expecting << guess);
      const odds = probabilities[index];
      const bound = table === evenOdds ? range >>> 1 : Math.imul(range >>> 11, odds);
      const bit = +(code >>> 0 >= bound >>> 0);
      code = (code - (bound & -bit)) | 0;
      range = table === evenOdds ? bound : (bound + ((range - bound - bound) & -bit)) | 0;
      probabilities[index] = odds + ((2048 - odds - (2017 & -bit)) >> 5);
      if (range >>> 24 === 0) {
        range <<= 8;
        code = (code << 8) | stream.charCodeAt(read++);
      }
      node = 2 * node + bit;
      expecting &= (bit ^ guess) - 1;
    }
    coder[0] = range;
    coder[1] = code;
    return node - (1 << bits);
  }

  /** @param {number} index */
  const bit = (index) => tree(index, 1);

  /**
   * @param {number} table
   * @param {number} bits
   */
  function lowestFirst(table, bits) {
    const value = tree(table, bits);
    let reversed = 0;
    for (let k = 0; k < bits; k++) reversed = 2 * reversed + ((value >> k) & 1);
    return reversed;
  }

  /**
   * @param {number} table
   * @param {number} phase
   */
  function length(table, phase) {
    if (!bit(table)) return 2 + tree(table + 2 + 8 * phase, 3);
    return bit(table + 1) ? 18 + tree(table + 66, 8) : 10 + tree(table + 34 + 8 * phase, 3);
  }

  /** @param {number} count The length of the match. */
  function distance(count) {
    const slot = tree(slots + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1;
    const least = (2 | (slot & 1)) << bits;
    const rest =
      slot < 14 ? lowestFirst(nearBits + least - slot, bits) : 16 * tree(evenOdds, bits - 4) + lowestFirst(lowBits, 4);
    return least + rest + 1;
  }

  /** The last four distances, the latest first. */
  const recent = [1, 1, 1, 1];
  /** What the last few packets were. From 7 on, the very last was no literal. */
  let state = 0;
  for (let at = 0; at < size; ) {
    const phase = at & 3;
    if (!bit(isMatch + 4 * state + phase)) {
      output[at] = tree(literals + 768 * (at && output[at - 1] >> 5), 8, state < 7 ? -1 : output[at - recent[0]]);
      at++;
      state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
      continue;
    }
    let count = 1;
    if (bit(isRepeat + state)) {
      let rank = 0;
      while (rank < 3 && bit(whichRepeat + 3 * state + rank)) rank++;
      if (rank > 0) recent.unshift(recent.splice(rank, 1)[0]);
      if (rank > 0 || bit(isLongRepeat + 4 * state + phase)) count = length(repeatLengths, phase);
      state = state >= 7 ? 11 : count > 1 ? 8 : 9;
    } else {
      count = length(matchLengths, phase);
      recent.unshift(distance(count));
      recent.pop();
      state = state < 7 ? 7 : 10;
    }
    for (; count > 0; count--, at++) output[at] = output[at - recent[0]];
  }
  return output;
}
