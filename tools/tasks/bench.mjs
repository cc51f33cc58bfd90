import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { root, run, say } from '../shell.mjs';

const folder = join(root, 'tests/benchmarks');

/** @param {string[]} words Names of suites; with none, all run. Any other word keeps only the rows that contain it. */
export default function bench(words) {
  const suites = readdirSync(folder).flatMap((file) => file.match(/^(.+)\.mjs$/)?.[1] ?? []);
  const chosen = suites.filter((suite) => words.length === 0 || words.includes(suite));
  if (chosen.length === 0) throw new Error(`No suite is called ${words[0]}. The suites are ${suites.join(', ')}.`);
  const filters = words.filter((word) => !suites.includes(word));
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
  for (const suite of chosen) {
    say(`Timing ${suite}`);
    // A process each, so that no suite inherits another's heap or compiled code.
    run(process.execPath, ['--import=tsx', join(folder, `${suite}.mjs`), ...filters], { stdio: 'inherit' });
  }
}
