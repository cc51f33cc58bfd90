import lzma from 'lzma';

const headerLength = 13;

/**
 * An LZMA stream, as `unpack` reads it.
 * @param {Uint8Array} bytes
 * @returns {Buffer}
 */
export const pack = (bytes) => Buffer.from(lzma.compress(bytes, 5)).subarray(headerLength);

/**
 * A JavaScript module for build/wasm/, whose `bytes()` returns these bytes. LZMA packs WebAssembly a seventh tighter than
 * a server's gzip, which then takes back all that Base64 adds.
 * @param {Uint8Array} bytes
 * @returns {string}
 */
export const embedBytes = (bytes) => `import { unpack } from '../../tools/build/unpack.mjs';
export const bytes = () => unpack(atob("${pack(bytes).toString('base64')}"), ${bytes.length});
`;

/**
 * Moves the embedded bytes to the end of a script. In the middle, they keep gzip from seeing what its two halves share.
 * @param {string} script
 * @returns {string}
 */
export function withBytesLast(script) {
  const [text] = script.match(/"[\w+/=]{10000,}"/) ?? [];
  if (!text) throw new Error('The script does not hold the embedded bytes');
  return `(packedCore=>{${script.replace(text, 'packedCore')}})(${text});`;
}
