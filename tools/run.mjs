// The entry point of every npm script: `node tools/run.mjs build test [arguments]`. It needs nothing but Node.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, say } from './shell.mjs';

const tasks = ['build', 'serve', 'test', 'unit', 'lint', 'format', 'bench', 'release'];

/** @param {string} folder */
function manifestOf(folder) {
  const path = join(root, folder, 'package.json');
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

function installPackages() {
  const wanted = Object.entries(manifestOf('.').devDependencies);
  if (wanted.every(([name, version]) => manifestOf(`node_modules/${name}`).version === version)) return;
  say('Installing the npm packages');
  // Without --ignore-scripts, the install would run `prepare`, and so this script again.
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-dry-run']);
}

const words = process.argv.slice(2);
const taskCount = [...words, ''].findIndex((word, index) => !tasks.includes(word) || words.indexOf(word) < index);
try {
  installPackages();
  for (const task of words.slice(0, taskCount))
    await (await import(`./tasks/${task}.mjs`)).default(words.slice(taskCount));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
