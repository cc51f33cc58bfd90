import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { buildCore, configure } from '../build/cmake.mjs';
import { filesIn, outputOf, packageProgram, root, run, say } from '../shell.mjs';
import { pinnedProgram } from '../toolchain/conda.mjs';
import { cppFiles } from './format.mjs';

/**
 * Reads every file as Emscripten compiles it, since the bindings compile in no other way.
 * @param {string[]} files
 */
async function tidy(files) {
  const { folder, env } = configure('wasm', true);
  // It quotes a flag that holds a space, as a shell would want it.
  const printed = await outputOf('em++', ['--cflags'], env);
  const target = [...printed.matchAll(/'([^']*)'|\S+/g)].map(([word, quoted]) => quoted ?? word);
  // clang-tidy comes without a compiler's own headers, such as wasm_simd128.h.
  target.push('-resource-dir', (await outputOf('em++', ['-print-resource-dir'], env)).trim());
  const includes = ['-I', join(root, 'cpp'), '-isystem', join(folder, 'test-libraries/include')];
  const flags = [...target, ...includes, '-std=c++23', '-msimd128', '-DREFERENCE_CASES="cases.json"'];
  const program = pinnedProgram('lint', 'clang-tidy');
  const waiting = files.filter((file) => file.endsWith('.cpp')).values(); // The workers share this iterator.
  /** @type {string[]} */
  const findings = [];
  const worker = async () => {
    for (const file of waiting)
      await outputOf(program, ['--quiet', file, '--', ...flags]).catch((error) => findings.push(error.message));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  if (findings.length > 0) throw new Error(findings.join(''));
}

/** @param {string[]} filters Parts of the paths that clang-tidy, the slow one, is to read. With none, it reads all. */
export default async function lint(filters) {
  await buildCore(); // The type checker reads the declarations that it generates.
  say('Checking formats, lints and types');
  run(packageProgram('biome'), ['ci', '--error-on-warnings']);
  run(packageProgram('tsc'), []);
  run(packageProgram('depcruise'), ['web']);
  run(pinnedProgram('lint', 'actionlint'), filesIn('.github/workflows', /\.yml$/));
  run(pinnedProgram('lint', 'ruff'), ['check']);
  run(pinnedProgram('lint', 'ruff'), ['format', '--check']);
  run(pinnedProgram('lint', 'clang-format'), ['--dry-run', '--Werror', ...cppFiles()]);
  await tidy(cppFiles().filter((file) => filters.length === 0 || filters.some((filter) => file.includes(filter))));
}
