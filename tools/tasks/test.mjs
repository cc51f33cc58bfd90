import { rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeIfChanged } from '../build/dist.mjs';
import { filesIn, root, run } from '../shell.mjs';
import { condaEnvironment } from '../toolchain/conda.mjs';
import { installPrograms } from '../toolchain/system.mjs';

/** The slowest come first, so that no core is left idle at the end. */
export const tiers = ['core', 'release', 'browser', 'reference', 'unit'];

/**
 * @param {string[]} folders Below tests/.
 * @param {string[]} filters Parts of paths. With none, all files match.
 * @returns {string[]}
 */
export function testFiles(folders, filters) {
  const files = folders
    .flatMap((folder) => filesIn(join('tests', folder), /\.test\.mjs$/))
    .filter((path) => filters.length === 0 || filters.some((filter) => path.includes(filter)));
  if (files.length === 0) throw new Error(`No test file matches ${filters.join(' or ')}`);
  return files;
}

/** @param {string[]} files Node runs each in a process of its own, in the order of their names. */
export function runTests(files) {
  // Node would leave one core free, and a browser test spends part of its time waiting for frames.
  const concurrency = `--test-concurrency=${availableParallelism() + 1}`;
  run(process.execPath, ['--import=tsx', '--test', '--test-reporter=spec', concurrency, ...files], {
    stdio: 'inherit',
  });
}

/**
 * Writes numbered modules that import these test files in their order. The files of a folder of tests/browser share a
 * module, and so a process, since starting Playwright and a browser takes as long as several tests.
 * @param {string[]} files
 * @returns {string[]}
 */
function writeSuites(files) {
  /** @param {string} file */
  const suiteOf = (file) => (file.split(sep)[1] === 'browser' ? dirname(file) : file);
  const folder = join(root, 'build/suites');
  rmSync(folder, { recursive: true, force: true });
  return [...new Set(files.map(suiteOf))].map((suite, index) => {
    const path = join(folder, `${String(index).padStart(3, '0')}-${suite.replace(/\W/g, '-')}.mjs`);
    const urls = files.filter((file) => suiteOf(file) === suite).map((file) => pathToFileURL(join(root, file)));
    writeIfChanged(path, urls.map((url) => `import ${JSON.stringify(url)};\n`).join(''));
    return path;
  });
}

/** @param {string[]} filters Parts of paths under tests/. With none, everything runs. */
export default async function test(filters) {
  const files = testFiles(tiers, filters);
  // Installed here, so that test files running side by side do not each begin the same install.
  installPrograms();
  (await import('../toolchain/browser.mjs')).findBrowser(); // Playwright is slow to load, and unit tests need none.
  condaEnvironment('python');
  runTests(writeSuites(files));
}
