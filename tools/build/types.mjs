import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { outputOf, packageProgram, root } from '../shell.mjs';

const entries = ['api/index', 'import/reader/index', 'index'];
const emitted = join(root, 'build/types');
const specifier = /(?<=\b(?:from |import |import\()['"])(?:#core|\.[^'"]*\.ts)(?=['"])/g;

/**
 * The package's type declarations: those that its entry points reach, with the core's beside them.
 * @returns {Promise<import('./dist.mjs').Files>}
 */
export async function buildTypes() {
  await outputOf(packageProgram('tsc'), ['--project', 'tools/build/tsconfig.types.json']);
  /** @type {import('./dist.mjs').Files} */
  const files = {};
  const reached = new Set(entries);
  for (const name of reached) {
    const source = name === 'core' ? join(root, 'build/wasm/core.d.ts') : join(emitted, `${name}.d.ts`);
    const folder = posix.dirname(name);
    files[`types/${name}.d.ts`] = readFileSync(source, 'utf8').replace(specifier, (path) => {
      const target = path === '#core' ? 'core' : posix.join(folder, path).replace(/\.ts$/, '');
      reached.add(target);
      return `./${posix.relative(folder, target)}.js`.replace('./../', '../');
    });
  }
  return files;
}
