import { existsSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { findProgram, programIn, root, run, say } from '../shell.mjs';
import { cacheFolder, condaEnvironment, pinnedProgram, programFolders } from './conda.mjs';

const pinned = '4.0.9';

/** @typedef {{ environment: NodeJS.ProcessEnv, nativeCompiler?: string }} Toolchain */

/** @param {string[]} folders */
const pathWith = (...folders) => [...folders, process.env.PATH].join(delimiter);

/**
 * An `emcc` that merely is on PATH is not used: the download's size and the runs' bits are known only for the pinned version.
 * @returns {Toolchain | undefined}
 */
function chosenByUser() {
  const folder = process.env.PERCEPTRON_LAB_EMSCRIPTEN;
  if (!folder) return undefined;
  if (!programIn(['emcmake'], [folder])) throw new Error(`PERCEPTRON_LAB_EMSCRIPTEN: there is no emcmake in ${folder}`);
  return { environment: { ...process.env, PATH: pathWith(resolve(folder)) } };
}

/** @returns {Toolchain | undefined} */
function fromCondaForge() {
  const prefix = condaEnvironment('emscripten');
  if (!prefix) return undefined;
  // An emsdk that is active in the user's shell would lend the pinned Emscripten its own compiler and libraries.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(EM_|EMSDK)/.test(name));
  return {
    environment: {
      ...Object.fromEntries(inherited),
      PATH: pathWith(...programFolders(prefix)),
      CMAKE_GENERATOR: 'Ninja',
      // conda-forge pairs this Emscripten with a Binaryen that cannot link for it, so a newer one has its own prefix.
      EM_BINARYEN_ROOT: dirname(dirname(pinnedProgram('binaryen', 'wasm-opt'))),
      EMCC_CFLAGS: '-Wno-version-check',
      // Another checkout, or an install from git, compiles only the files that differ.
      EM_COMPILER_WRAPPER: pinnedProgram('ccache', 'ccache'),
      CCACHE_DIR: join(cacheFolder, 'objects'),
      CCACHE_BASEDIR: resolve(root),
      CCACHE_DEPEND: '1',
    },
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
  const found = chosenByUser() ?? fromCondaForge() ?? fromEmsdk();
  if (!found.environment.CMAKE_GENERATOR && !findProgram('cmake'))
    throw new Error('CMake 3.24 or later is missing. Install it, or install micromamba, which then fetches it.');
  return found;
}
