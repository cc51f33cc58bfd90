import { filesIn, packageProgram, run } from '../shell.mjs';
import { pinnedProgram } from '../toolchain/conda.mjs';

export const cppFiles = () => ['cpp', 'tests', 'examples'].flatMap((folder) => filesIn(folder, /\.[ch]pp$/));

export default function format() {
  run(pinnedProgram('lint', 'clang-format'), ['-i', ...cppFiles()]);
  run(pinnedProgram('lint', 'ruff'), ['format', '--quiet']);
  run(packageProgram('biome'), ['check', '--write']);
}
