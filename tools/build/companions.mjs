import { readFileSync } from 'node:fs';

/** @typedef {import('rollup').OutputChunk} Chunk */

/** In characters. On a slow line, a round trip takes longer than several such chunks. */
const largest = 20_000;

/**
 * What a chunk would ask for one round trip after another: the small chunks that it imports, and the small dictionaries
 * that any of them names, in every language. Sending them along is quicker, and the loader ignores those that it has.
 * @param {Chunk} chunk
 * @param {Chunk[]} parts
 * @returns {Chunk[]}
 */
export function companionsOf(chunk, parts) {
  const small = parts.filter(({ code }) => code.length <= largest);
  const imported = small.filter(({ fileName }) => chunk.imports.includes(fileName));
  const names = [chunk, ...imported]
    .flatMap(({ moduleIds }) => moduleIds.filter((id) => id.endsWith('.ts')))
    .flatMap((id) => readFileSync(id, 'utf8').match(/(?<=loadMessages\(')[\w-]+/g) ?? []);
  const dictionaryOf = (/** @type {Chunk} */ { facadeModuleId }) =>
    facadeModuleId?.match(/locales[\\/]\w+[\\/]([\w-]+)\.ts$/)?.[1] ?? '';
  return [...new Set([...imported, ...small.filter((part) => names.includes(dictionaryOf(part)))])];
}
