import { compile } from '../build/cmake.mjs';
import { filesIn, run, say } from '../shell.mjs';
import { findBrowser } from '../toolchain/browser.mjs';
import { condaEnvironment } from '../toolchain/conda.mjs';

/** @param {string[]} filters Parts of paths under tests/. With none, everything runs. */
export default function test(filters) {
  /** @param {string} path */
  const wanted = (path) => filters.length === 0 || filters.some((filter) => path.includes(filter));
  if (wanted('tests/core')) {
    for (const kind of /** @type {const} */ (['native', 'wasm'])) {
      say(`Testing the core (${kind})`);
      const { folder, env } = compile(kind, true);
      run('ctest', ['--test-dir', folder, '--output-on-failure', '--no-tests=error'], { env, stdio: 'inherit' });
    }
  }
  const files = filesIn('tests', /\.test\.mjs$/).filter(wanted);
  if (files.length === 0) {
    if (!wanted('tests/core')) throw new Error(`No test file matches ${filters.join(' or ')}`);
    return;
  }
  // Installed here, so that test files running side by side do not each begin the same install.
  findBrowser();
  condaEnvironment('python');
  run(process.execPath, ['--import=tsx', '--test', '--test-reporter=spec', ...files], { stdio: 'inherit' });
}
