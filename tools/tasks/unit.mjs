import { build } from 'esbuild';
import { root } from '../shell.mjs';
import { runTests, testFiles } from './test.mjs';

/**
 * The test files that need nothing but Node. Browsers, Python, compilers and npm are all reached through
 * `tools/toolchain`, so these are the files that do not import it, however indirectly.
 * @param {string[]} files
 * @returns {Promise<string[]>}
 */
export async function unitTests(files) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: files,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    external: ['./web/*', './dist/*'],
    metafile: true,
    write: false,
    outdir: 'build/unused',
  });
  /** @param {string} file */
  function needsToolchain(file) {
    const reached = new Set([file.replaceAll('\\', '/')]);
    for (const each of reached) for (const { path } of metafile.inputs[each]?.imports ?? []) reached.add(path);
    return [...reached].some((path) => path.startsWith('tools/toolchain/'));
  }
  return files.filter((file) => !needsToolchain(file));
}

/** @param {string[]} filters Parts of paths under tests/. With none, all unit tests run. */
export default async function unit(filters) {
  const files = await unitTests(testFiles(filters));
  if (files.length === 0) throw new Error(`No unit test file matches ${filters.join(' or ')}`);
  runTests(files);
}
