import { execFile, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Progress goes to standard error, because `npm pack --json` builds, and owns standard output.
 * @param {string} message
 */
export const say = (message) => console.error(`» ${message}`);

/**
 * The first of these programs that is in one of these folders.
 * @param {string[]} names
 * @param {string[]} folders
 * @param {NodeJS.Platform} platform
 * @returns {string | undefined}
 */
export function programIn(names, folders, platform = process.platform) {
  const endings = platform === 'win32' ? ['.exe', '.bat', '.cmd'] : [''];
  return names
    .flatMap((name) => (isAbsolute(name) ? name : folders.map((folder) => join(folder, name))))
    .flatMap((path) => endings.map((ending) => path + ending))
    .find((path) => existsSync(path));
}

/** @param {NodeJS.ProcessEnv} env */
const foldersOnPath = (env) => (env.PATH ?? process.env.PATH ?? '').split(delimiter);

/** @type {(...names: string[]) => string | undefined} The first of these programs that is on PATH. */
export const findProgram = (...names) => programIn(names, foldersOnPath(process.env));

/** @type {(word: string) => string} For cmd.exe and the program behind it, to which `\"` would be a quote. */
const quoted = (word) => `"${word.replace(/\\+(?="|$)/g, '$&$&').replaceAll('"', '""')}"`;

/**
 * How to start a program. Only a batch file of Windows needs a shell, and Node passes words to one unquoted.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @param {NodeJS.Platform} platform
 * @returns {{ file: string, words: string[], shell: boolean }}
 */
export function invocation(program, args, env = process.env, platform = process.platform) {
  const file = programIn([program], foldersOnPath(env), platform) ?? program;
  return platform === 'win32' && /\.(bat|cmd)$/i.test(file)
    ? { file: [file, ...args].map(quoted).join(' '), words: [], shell: true }
    : { file, words: args, shell: false };
}

/**
 * Runs a program in the project's folder, and throws if it fails. With `stdio: 'pipe'`, what it printed is shown only if
 * it fails or warns.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { file, words, shell } = invocation(program, args, options.env);
  const result = spawnSync(file, words, { cwd: root, stdio: ['ignore', 2, 2], shell, maxBuffer: Infinity, ...options });
  const printed = `${result.stdout ?? ''}${result.stderr ?? ''}`;
  if (result.status !== 0 || /: warning:|CMake Warning/.test(printed)) process.stderr.write(printed);
  if (result.status !== 0) throw new Error(`${program} failed: ${result.error?.message ?? args.join(' ')}`);
}

/**
 * Runs a program in the project's folder, beside other work.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {Promise<string>} What it printed.
 */
export async function outputOf(program, args, env) {
  const { file, words, shell } = invocation(program, args, env);
  const { stdout } = await promisify(execFile)(file, words, { cwd: root, shell, env }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout;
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
    .filter((path) => pattern.test(path) && !path.includes('node_modules') && statSync(join(root, path)).isFile())
    .sort();
}

/**
 * A program that an npm package provides.
 * @param {string} name
 */
export const packageProgram = (name) => join(root, 'node_modules', '.bin', name);
