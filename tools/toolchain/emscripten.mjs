import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findProgram, run, say } from '../shell.mjs';
import { cacheFolder, condaEnvironment } from './conda.mjs';

const pinned = '4.0.9';

/** @typedef {{ environment: NodeJS.ProcessEnv, nativeCompiler?: string }} Toolchain */

/** @param {string} folder */
const pathWith = (folder) => [folder, process.env.PATH].join(delimiter);

/** @returns {Toolchain | undefined} */
function fromPath() {
  const emcc = findProgram('emcc');
  const version = emcc && spawnSync(emcc, ['-dumpversion'], { encoding: 'utf8' }).stdout?.match(/\d+\.\d+\.\d+/)?.[0];
  if (!version || version.localeCompare(pinned, 'en', { numeric: true }) < 0) return undefined;
  // conda-forge's Emscripten may be the one on PATH, and then its Binaryen is too old all the same.
  const fromConda = existsSync(join(emcc, '../../conda-meta')) && !process.env.EM_BINARYEN_ROOT;
  return { environment: { ...process.env, ...(fromConda && newerBinaryen()) } };
}

/** conda-forge pairs Emscripten 4.0.9 with a Binaryen that cannot link for it, so a newer one has its own prefix. */
function newerBinaryen() {
  return { EM_BINARYEN_ROOT: condaEnvironment('binaryen'), EMCC_CFLAGS: '-Wno-version-check' };
}

/** @returns {Toolchain | undefined} */
function fromCondaForge() {
  const prefix = condaEnvironment('emscripten');
  if (!prefix) return undefined;
  return {
    environment: { ...process.env, PATH: pathWith(join(prefix, 'bin')), CMAKE_GENERATOR: 'Ninja', ...newerBinaryen() },
    nativeCompiler: process.platform === 'linux' ? join(prefix, 'bin', 'clang++') : undefined,
  };
}

/** @returns {Toolchain} */
function fromEmsdk() {
  const emsdk = join(cacheFolder, `emsdk-${pinned}`);
  if (!existsSync(join(emsdk, '.emscripten'))) {
    say(`Installing Emscripten ${pinned} with emsdk into ${emsdk} (once)`);
    if (!existsSync(emsdk))
      run('git', ['clone', '--depth=1', `--branch=${pinned}`, 'https://github.com/emscripten-core/emsdk', emsdk]);
    for (const step of ['install', 'activate']) run(join(emsdk, 'emsdk'), [step, pinned]);
  }
  const environment = { PATH: pathWith(join(emsdk, 'upstream', 'emscripten')), EM_CONFIG: join(emsdk, '.emscripten') };
  return { environment: { ...process.env, ...environment } };
}

/** @returns {Toolchain} An environment in which emcmake and cmake work. */
export function toolchain() {
  const found = fromPath() ?? fromCondaForge() ?? fromEmsdk();
  if (!found.environment.CMAKE_GENERATOR && !findProgram('cmake'))
    throw new Error('CMake 3.24 or later is missing. Install it, or install micromamba, which then fetches it.');
  return found;
}
