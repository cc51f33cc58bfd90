const size = 624;

/** NumPy's RandomState, so that the JavaScript baseline meets the samples in the same order as the core. */
export class Twister {
  state = new Int32Array(size);
  drawn = new Int32Array(size);
  next = size;

  /** @param {number} seed */
  constructor(seed) {
    const { state } = this;
    state[0] = seed;
    for (let i = 1; i < size; i++) state[i] = Math.imul(1812433253, state[i - 1] ^ (state[i - 1] >>> 30)) + i;
  }

  refill() {
    const { state, drawn } = this;
    for (let i = 0; i < size; i++) {
      const joined = (state[i] & -0x80000000) | (state[i < size - 1 ? i + 1 : 0] & 0x7fffffff);
      let word = state[i < 227 ? i + 397 : i - 227] ^ (joined >>> 1) ^ (-(joined & 1) & (0x9908b0df | 0));
      state[i] = word;
      word ^= word >>> 11;
      word ^= (word << 7) & (0x9d2c5680 | 0);
      word ^= (word << 15) & (0xefc60000 | 0);
      drawn[i] = word ^ (word >>> 18);
    }
    this.next = 0;
  }

  /** @param {number} bound */
  below(bound) {
    if (bound === 1) return 0;
    for (;;) {
      if (this.next === size) this.refill();
      const value = this.drawn[this.next++] & (-1 >>> Math.clz32(bound - 1));
      if (value < bound) return value;
    }
  }

  /**
   * A rejected draw swaps an item with itself, which is cheaper than a branch that cannot be predicted.
   * @param {Int32Array} items
   */
  shuffle(items) {
    const { drawn } = this;
    for (let last = items.length - 1; last > 0; ) {
      if (this.next === size) this.refill();
      const mask = (-1 >>> Math.clz32(last)) | 0;
      let next = this.next;
      while (next < size && last > mask >> 1) {
        const excess = ((drawn[next++] & mask) - last) | 0;
        const other = (last + (excess & (excess >> 31))) | 0;
        const item = items[last];
        items[last] = items[other];
        items[other] = item;
        last = (last + ((excess - 1) >> 31)) | 0;
      }
      this.next = next;
    }
  }
}
