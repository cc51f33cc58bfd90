import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { compile } from '../../tools/build/cmake.mjs';
import { outputOf } from '../../tools/shell.mjs';
import { toolchain } from '../../tools/toolchain/emscripten.mjs';

for (const [kind, how] of Object.entries({ native: 'natively, with sanitizers', wasm: 'as WebAssembly' }))
  test(`the core's tests pass ${how}`, async () => {
    const { folder, env } = compile(kind, true);
    const printed = await outputOf('ctest', ['--test-dir', folder, '--output-on-failure', '--no-tests=error'], env);
    assert.match(printed, /100% tests passed/);
  });

// It is here so that it can install the library that the tests above have compiled.
test('the C++ example builds against the installed library, and prints the run of the textbook', async (context) => {
  const { environment, nativeCompiler } = toolchain();
  const cmake = (...args) => outputOf('cmake', args, { CXX: nativeCompiler, ...environment });
  const prefix = mkdtempSync(join(tmpdir(), 'perceptron-lab-'));
  context.after(() => rmSync(prefix, { recursive: true }));
  const example = join(prefix, 'example');

  await cmake('--install', compile('native', true).folder, '--prefix', prefix);
  const sanitizers = '-DCMAKE_EXE_LINKER_FLAGS=-fsanitize=address,undefined';
  await cmake('-S', 'examples/cpp', '-B', example, `-DCMAKE_PREFIX_PATH=${prefix}`, sanitizers);
  await cmake('--build', example);
  assert.equal(
    await outputOf(join(example, 'iris'), []),
    'Converged in epoch 6\nUpdates: 2 2 3 2 1 0 0 0 0 0\nWeights: -0.068 0.182, bias -0.04\n',
  );
});
