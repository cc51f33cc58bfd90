import { join } from 'node:path';
import { rollup } from 'rollup';
import { root } from '../shell.mjs';
import { chunkName, onwarn, sourcePlugins } from './plugins.mjs';

const entries = { index: 'web/api/index.ts', import: 'web/import/reader/index.ts', element: 'web/index.ts' };

/**
 * The ES modules of the npm package.
 * @returns {Promise<import('./dist.mjs').Files>}
 */
export async function buildModules() {
  const input = Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, join(root, path)]));
  const bundle = await rollup({ input, plugins: sourcePlugins(), onwarn });
  const { output } = await bundle.generate({ format: 'es', chunkFileNames: chunkName });
  const chunks = /** @type {import('rollup').OutputChunk[]} */ (output);
  return {
    ...Object.fromEntries(chunks.map(({ fileName, code }) => [`module/${fileName}`, code])),
    'module/element-on-server.js': '// A server has no elements to define. The browser gets element.js.\nexport {};\n',
  };
}
