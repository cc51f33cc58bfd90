// Printable ASCII that needs no escaping in a string or in an inline script, and reads alike in every encoding.
const alphabet = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index))
  .filter((character) => !'"\\<'.includes(character))
  .join('');
/** So many byte values get one character. The other 166 get a prefix and a character. */
const singles = alphabet.length - 2;

/**
 * Each byte is always written in the same way, and the common ones with one character, so gzip finds the same repeats as
 * in the binary. Base64 would make the download a quarter larger, and a packed form would slow every start.
 * @param {Uint8Array} bytes
 * @returns {{ text: string, byFrequency: number[] }}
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
  return { text: Array.from(bytes, (byte) => codes[byte]).join(''), byFrequency };
}

/**
 * A JavaScript module whose `bytes()` returns these bytes.
 * @param {Uint8Array} bytes
 * @returns {string}
 */
export function embedBytes(bytes) {
  const { text, byFrequency } = encode(bytes);
  return `export function bytes() {
  const text = "${text}";
  const byFrequency = [${byFrequency}];
  const digits = new Uint8Array(128);
  for (const [digit, character] of [..."${alphabet}"].entries()) digits[character.charCodeAt(0)] = digit;
  const decoded = new Uint8Array(${bytes.length});
  for (let from = 0, to = 0; from < text.length; ) {
    const digit = digits[text.charCodeAt(from++)];
    decoded[to++] = byFrequency[digit < ${singles} ? digit : (digit - ${singles - 1}) * ${singles} + digits[text.charCodeAt(from++)]];
  }
  return decoded;
}
`;
}

/**
 * Minifies a script without its embedded bytes, and puts them at its end. In the middle, they keep gzip from seeing what
 * the two halves share, and mislead the minifier about which letters are common.
 * @param {string} script
 * @param {Uint8Array} bytes
 * @param {(code: string) => Promise<{ code?: string }>} minify
 * @returns {Promise<string>}
 */
export async function minifyAroundBytes(script, bytes, minify) {
  const text = `"${encode(bytes).text}"`;
  if (!script.includes(text)) throw new Error('The script does not hold the embedded bytes');
  const { code } = await minify(script.replace(text, 'embedded'));
  return `(embedded=>{${code}})(${text});`;
}
