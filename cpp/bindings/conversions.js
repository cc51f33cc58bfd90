// The JavaScript half of conversions.hpp. Emscripten's own way to these steps looks up each method by its name in C,
// which for small data takes longer than training does.
addToLibrary({
  /** @type {(size: number) => Float64Array | Uint32Array | Uint8Array} */
  $heapOf: (size) => (size === 8 ? HEAPF64 : size === 4 ? HEAPU32 : HEAPU8),

  js_copy_out__deps: ['$Emval', '$heapOf'],
  /** @type {(from: number, count: number, size: number) => number} */
  js_copy_out: (from, count, size) => Emval.toHandle(heapOf(size).slice(from / size, from / size + count)),

  js_copy_in__deps: ['$Emval', '$heapOf'],
  /** @type {(handle: number, first: number, count: number, to: number, size: number) => void} */
  js_copy_in: (handle, first, count, to, size) => {
    const array = Emval.toValue(handle);
    heapOf(size).set(count < array.length ? array.subarray(first, first + count) : array, to / size);
  },

  js_length__deps: ['$Emval'],
  /** @type {(list: number) => number} */
  js_length: (list) => Emval.toValue(list).length,

  js_index_of__deps: ['$Emval'],
  /** @type {(list: number, item: number) => number} */
  js_index_of: (list, item) => Emval.toValue(list).indexOf(Emval.toValue(item)),

  js_members_of__deps: ['$Emval'],
  /** @type {(union: number) => number} */
  js_members_of: (union) => Emval.toHandle(Emval.toValue(union).slice(1, -1).split("' | '")),
});
