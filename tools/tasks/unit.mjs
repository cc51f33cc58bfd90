import { join } from 'node:path';
import { buildCore } from '../build/cmake.mjs';
import { writeIfChanged } from '../build/dist.mjs';
import { buildModules } from '../build/module.mjs';
import { root } from '../shell.mjs';
import { runTests, testFiles } from './test.mjs';

/**
 * Builds only what unit tests import: the core, and the package's modules without the element.
 * @param {string[]} filters Parts of paths under tests/unit. With none, all its tests run.
 */
export default async function unit(filters) {
  const files = testFiles(['unit'], filters);
  buildCore();
  for (const [path, text] of Object.entries(await buildModules(['index', 'import'])))
    writeIfChanged(join(root, 'dist', path), text);
  runTests(files);
}
