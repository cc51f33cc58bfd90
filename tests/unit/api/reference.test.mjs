import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { train } from 'perceptron-lab';
import { assertClose } from '../../support/numbers.mjs';

const cases = JSON.parse(readFileSync(new URL('../../reference/cases.json', import.meta.url), 'utf8'));

for (const { name, data, settings, printed, expected } of cases.train) {
  test(`reference run: ${name}`, () => {
    const { X, y } = cases.data[data];
    for (const given of [
      { X, y },
      { X: Float64Array.from(X.flat()), y: Uint8Array.from(y) },
    ]) {
      const run = train(given, settings);
      assertClose(run, expected);
      assertClose({ weights: run.weights, bias: run.bias, updates: run.history.updates }, printed, 5e-9);
    }
  });
}
