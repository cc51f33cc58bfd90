import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../tools/shell.mjs';
import { toolchain } from '../../tools/toolchain/emscripten.mjs';

const output = (program, args, env) => execFileSync(program, args, { cwd: root, encoding: 'utf8', env });

test('the Node example prints the runs of the textbook', () => {
  assert.equal(
    output(process.execPath, ['examples/node/iris.mjs']),
    `Perceptron: converged in epoch 6
Updates: 2 2 3 2 1 0 0 0 0 0
Weights: -0.068 0.182, bias -0.040
A flower with sepal 5.0 cm and petal 1.4 cm is Iris-setosa
The second update is made on flower 51, whose error is 2
Adaline on raw features: diverged
Adaline on standardized features: converged
`,
  );
});

test('the C++ example builds against the installed library, and prints the run of the textbook', (context) => {
  const { environment, nativeCompiler } = toolchain();
  const cmake = (...args) => output('cmake', args, { CXX: nativeCompiler, ...environment });
  const library = join(root, 'build/library'); // Kept, so that a second run compiles only what has changed.
  const prefix = mkdtempSync(join(tmpdir(), 'perceptron-lab-'));
  context.after(() => rmSync(prefix, { recursive: true }));

  cmake('-S', '.', '-B', library, '-DPERCEPTRON_LAB_TESTS=OFF');
  cmake('--build', library, '--parallel', '2');
  cmake('--install', library, '--prefix', prefix);
  cmake('-S', 'examples/cpp', '-B', join(prefix, 'example'), `-DCMAKE_PREFIX_PATH=${prefix}`);
  cmake('--build', join(prefix, 'example'));
  assert.equal(
    output(join(prefix, 'example/iris'), []),
    'Converged in epoch 6\nUpdates: 2 2 3 2 1 0 0 0 0 0\nWeights: -0.068 0.182, bias -0.04\n',
  );
});
