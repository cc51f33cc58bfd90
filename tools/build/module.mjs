import { join } from 'node:path';
import { rollup } from 'rollup';
import { root } from '../shell.mjs';
import { chunkName, onwarn, sourcePlugins } from './plugins.mjs';

/** @type {Record<string, string>} */
const entries = { index: 'web/api/index.ts', import: 'web/import/reader/index.ts', element: 'web/index.ts' };

/**
 * The ES modules of the npm package.
 * @param {string[]} names The entry points that are wanted.
 * @returns {Promise<import('./dist.mjs').Files>}
 */
export async function buildModules(names = Object.keys(entries)) {
  const input = Object.fromEntries(names.map((name) => [name, join(root, entries[name])]));
  const bundle = await rollup({ input, plugins: sourcePlugins(), onwarn });
  const { output } = await bundle.generate({ format: 'es', chunkFileNames: chunkName });
  const chunks = /** @type {import('rollup').OutputChunk[]} */ (output);
  return {
    ...Object.fromEntries(chunks.map(({ fileName, code }) => [`module/${fileName}`, code])),
    'module/element-on-server.js': '// A server has no elements to define. The browser gets element.js.\nexport {};\n',
  };
}
