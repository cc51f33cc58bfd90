import { availableParallelism } from 'node:os';
import { compile } from '../build/cmake.mjs';
import { filesIn, run, say } from '../shell.mjs';
import { findBrowser } from '../toolchain/browser.mjs';
import { condaEnvironment } from '../toolchain/conda.mjs';
import { installPrograms, programNames } from '../toolchain/system.mjs';

/**
 * @param {string[]} filters Parts of paths. With none, all files match.
 * @returns {string[]}
 */
export const testFiles = (filters) => filesIn('tests', /\.test\.mjs$/).filter((path) => matches(path, filters));

/** @type {(path: string, filters: string[]) => boolean} */
const matches = (path, filters) => filters.length === 0 || filters.some((filter) => path.includes(filter));

/** @param {string[]} files */
export function runTests(files) {
  // Node would leave one core free, which on two cores doubles the wait.
  const flags = ['--import=tsx', '--test', '--test-reporter=spec', `--test-concurrency=${availableParallelism()}`];
  run(process.execPath, [...flags, ...files], { stdio: 'inherit' });
}

/** @param {string[]} filters Parts of paths under tests/. With none, everything runs. */
export default function test(filters) {
  const withCore = matches('tests/core', filters);
  if (withCore) {
    for (const kind of /** @type {const} */ (['native', 'wasm'])) {
      say(`Testing the core (${kind})`);
      const { folder, env } = compile(kind, true);
      run('ctest', ['--test-dir', folder, '--output-on-failure', '--no-tests=error'], { env, stdio: 'inherit' });
    }
  }
  const files = testFiles(filters);
  if (files.length === 0) {
    if (!withCore) throw new Error(`No test file matches ${filters.join(' or ')}`);
    return;
  }
  // Installed here, so that test files running side by side do not each begin the same install.
  installPrograms(programNames);
  findBrowser();
  condaEnvironment('python');
  runTests(files);
}
