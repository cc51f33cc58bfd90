import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { outputOf, packageProgram, root } from '../shell.mjs';

const entries = ['api/index', 'import/reader/index', 'index'];
/** @type {Record<string, string>} The core's declarations in build/wasm, by the specifier that imports them. */
const generated = { '#core': 'core', '#core-constants': 'constants' };
const emitted = join(root, 'build/types');
const specifier = /(?<=\b(?:from |import |import\()['"])(?:#core[\w-]*|\.[^'"]*\.ts)(?=['"])/g;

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
    const source = join(Object.values(generated).includes(name) ? join(root, 'build/wasm') : emitted, `${name}.d.ts`);
    const folder = posix.dirname(name);
    files[`types/${name}.d.ts`] = readFileSync(source, 'utf8').replace(specifier, (path) => {
      const target = generated[path] ?? posix.join(folder, path).replace(/\.ts$/, '');
      reached.add(target);
      return `./${posix.relative(folder, target)}.js`.replace('./../', '../');
    });
  }
  return files;
}
