import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { rollup } from 'rollup';
import { root } from '../shell.mjs';
import { onwarn, sourcePlugins } from './plugins.mjs';

const entries = { index: 'web/api/index.ts', import: 'web/import/index.ts', element: 'web/element/index.ts' };

/** The ES modules of the npm package. */
export async function buildModules() {
  const paths = Object.entries(entries).map(([name, path]) => [name, join(root, path)]);
  const input = Object.fromEntries(paths.filter(([, path]) => existsSync(path)));
  const bundle = await rollup({ input, plugins: sourcePlugins(), onwarn });
  await bundle.write({ dir: join(root, 'dist/module'), format: 'es' });
}
