import { execFile, spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const root = fileURLToPath(new URL('..', import.meta.url));
const onWindows = process.platform === 'win32';

/**
 * Progress goes to standard error, because `npm pack --json` builds, and owns standard output.
 * @param {string} message
 */
export const say = (message) => console.error(`» ${message}`);

/**
 * Runs a program in the project's folder, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], shell: onWindows, ...options });
  if (result.status !== 0) throw new Error(`${program} failed: ${result.error?.message ?? args.join(' ')}`);
}

/**
 * Like `run`, but shows what the program printed only if it fails or warns.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runQuietly(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, shell: onWindows, maxBuffer: Infinity, ...options });
  const printed = `${result.stdout ?? ''}${result.stderr ?? ''}`;
  if (result.status !== 0 || /warning:|CMake Warning/.test(printed)) process.stderr.write(printed);
  if (result.status !== 0) throw new Error(`${program} failed: ${result.error?.message ?? args.join(' ')}`);
}

/**
 * Runs a program in the project's folder, beside other work.
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<string>} What it printed.
 */
export async function outputOf(program, args) {
  const shell = onWindows && !program.endsWith('.exe');
  const { stdout } = await promisify(execFile)(program, args, { cwd: root, shell }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout;
}

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const endings = onWindows ? ['.exe', '.bat', '.cmd'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find((path) => existsSync(path));
}

/**
 * The files below a folder of the project whose paths match, relative to the project.
 * @param {string} folder
 * @param {RegExp} pattern
 * @returns {string[]}
 */
export function filesIn(folder, pattern) {
  if (!existsSync(join(root, folder))) return [];
  const paths = readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' });
  return paths
    .map((path) => join(folder, path))
    .filter((path) => pattern.test(path) && !path.includes('node_modules'))
    .sort();
}

/**
 * A program that an npm package provides.
 * @param {string} name
 */
export const packageProgram = (name) => join(root, 'node_modules', '.bin', name);
