import { readFileSync, rmSync } from 'node:fs';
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

/**
 * The browser tests or unit tests of a folder share a process, since starting one takes as long as several tests.
 * A file that looks for leaks keeps its own, because memory that other tests have freed would hide them.
 * @param {string} file
 */
function suiteOf(file) {
  const shares = ['browser', 'unit'].includes(file.split(sep)[1]);
  return shares && !readFileSync(join(root, file), 'utf8').includes('memorySize') ? dirname(file) : file;
}

/** @param {string[]} files They are started in this order. */
export function runTests(files) {
  // Node gives each module a process and sorts them by name, so each suite becomes a numbered module of imports.
  const folder = join(root, 'build/suites');
  rmSync(folder, { recursive: true, force: true });
  const suites = files.map(suiteOf);
  const modules = [...new Set(suites)].map((suite, index) => {
    const path = join(folder, `${String(index).padStart(3, '0')}-${suite.replace(/\W/g, '-')}.mjs`);
    const urls = files.filter((_, at) => suites[at] === suite).map((file) => pathToFileURL(join(root, file)));
    writeIfChanged(path, urls.map((url) => `import ${JSON.stringify(url)};\n`).join(''));
    return path;
  });
  // Node would leave one core free, and a browser test spends part of its time waiting for frames.
  const flags = ['--import=tsx', '--test', '--test-reporter=spec', `--test-concurrency=${availableParallelism() + 1}`];
  const unlessItHangs = `--test-timeout=${30 * 60_000}`;
  run(process.execPath, [...flags, unlessItHangs, ...modules], { stdio: 'inherit' });
}

/** @param {string[]} filters Parts of paths under tests/. With none, everything runs. */
export default async function test(filters) {
  const files = testFiles(tiers, filters);
  // Installed here, so that test files running side by side do not each begin the same install.
  installPrograms();
  (await import('../toolchain/browser.mjs')).findBrowser(); // Playwright is slow to load, and unit tests need none.
  condaEnvironment('python');
  runTests(files);
}
