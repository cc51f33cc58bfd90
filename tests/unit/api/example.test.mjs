import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { root } from '../../../tools/shell.mjs';

test('the Node example prints the runs of the textbook', () => {
  assert.equal(
    execFileSync(process.execPath, ['examples/node/iris.mjs'], { cwd: root, encoding: 'utf8' }),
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
