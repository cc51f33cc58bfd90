// Printable ASCII that needs no escaping in a string or in an inline script, and reads alike in every encoding.
const alphabet = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index))
  .filter((character) => !'"\\<'.includes(character))
  .join('');
/** So many byte values get one character. The other 166 get a prefix and a character. */
const singles = alphabet.length - 2;

const streamCount = 5;

/**
 * Which stream the next byte of WebAssembly goes to, at 256 × this byte's stream + this byte. The operands of
 * locals and of i32's constants, loads and stores have streams of their own, because gzip compresses the rest better
 * without them. This is no parser, but a wrong guess does no harm: the decoder has the same table.
 * @param {number} streams
 */
function nextStreams(streams) {
  const table = new Uint8Array(256 * streams);
  table.fill(1, 0x41, 0x42).fill(2, 0x20, 0x23).fill(3, 0x28, 0x29).fill(3, 0x36, 0x37);
  // An operand goes on while its bytes are 128 or more. A load or a store has a second one.
  for (let stream = 1; stream < streams; stream++) table.fill(stream, 256 * stream + 128, 256 * stream + 256);
  return table.fill(4, 256 * 3, 256 * 3 + 128);
}

/**
 * Each byte is always written in the same way, and the common ones with one character, so gzip finds the same repeats as
 * in the binary. Base64 would make the download a quarter larger, and a packed form would slow every start.
 * @param {Uint8Array} bytes
 * @returns {{ text: string, starts: number[], byFrequency: number[] }} `starts` are those of the streams in the text.
 */
function encode(bytes) {
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const byFrequency = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const codes = counts.map((_, byte) => {
    const rank = byFrequency.indexOf(byte);
    const page = Math.floor(rank / singles);
    return (page > 0 ? alphabet[singles + page - 1] : '') + alphabet[rank % singles];
  });
  const streams = new Array(streamCount).fill('');
  const table = nextStreams(streamCount);
  let current = 0;
  for (const byte of bytes) {
    streams[current] += codes[byte];
    current = table[256 * current + byte];
  }
  const starts = streams.map((_, stream) => streams.slice(0, stream).join('').length);
  return { text: streams.join(''), starts, byFrequency };
}

/**
 * A JavaScript module whose `bytes()` returns these bytes.
 * @param {Uint8Array} bytes
 * @returns {string}
 */
export function embedBytes(bytes) {
  const { text, starts, byFrequency } = encode(bytes);
  return `${nextStreams}

export function bytes() {
  const text = "${text}";
  const byFrequency = [${byFrequency}];
  const digits = new Uint8Array(128);
  for (const [digit, character] of [..."${alphabet}"].entries()) digits[character.charCodeAt(0)] = digit;
  const decoded = new Uint8Array(${bytes.length});
  const next = [${starts}];
  const table = nextStreams(${streamCount});
  for (let index = 0, stream = 0; index < ${bytes.length}; ) {
    const digit = digits[text.charCodeAt(next[stream]++)];
    const byte = byFrequency[digit < ${singles} ? digit : (digit - ${singles - 1}) * ${singles} + digits[text.charCodeAt(next[stream]++)]];
    decoded[index++] = byte;
    stream = table[256 * stream + byte];
  }
  return decoded;
}
`;
}

/**
 * Takes the embedded bytes out of a script, and leaves a variable in their place. In the middle, they keep gzip from
 * seeing what the two halves share, and mislead the minifier about which letters are common.
 * @param {string} script
 * @param {Uint8Array} bytes
 * @param {string} variable
 * @returns {{ code: string, literal: string }} `literal` is the value that the variable must have.
 */
export function withoutBytes(script, bytes, variable) {
  const literal = `"${encode(bytes).text}"`;
  if (!script.includes(literal)) throw new Error('The script does not hold the embedded bytes');
  return { code: script.replace(literal, variable), literal };
}
