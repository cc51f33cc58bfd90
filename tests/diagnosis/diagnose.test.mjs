import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import fc from 'fast-check';
import { pinnedProgram } from '../../tools/toolchain/conda.mjs';
import { complete } from '../../web/api/job.ts';
import { diagnose } from '../../web/diagnosis/diagnose.ts';
import { readPrintout } from '../../web/diagnosis/printout.ts';
import { fromJson } from '../../web/experiment/json.ts';

// What students' programs print, from NumPy itself and from scikit-learn's copy of Fisher's table.
const program = `
import json, numpy as np
from mlxtend.data import iris_data
from sklearn.datasets import load_iris
from oracle import train
uci, fisher = iris_data(version="uci"), load_iris(return_X_y=True)
def run(table=uci, rows=slice(0, 100), **settings):
    return train(dict(X=table[0][rows][:, [0, 2]], y=list(np.minimum(table[1][rows], 1))), settings)
batch = dict(rule="adaline-gd", eta=0.5, epochs=20, standardize=True)
own, old = run(eta=0.1, epochs=10)["history"], run(eta=0.1, epochs=10, textbook="raschka-2019")
print(json.dumps(dict(
    updates=str(own["updates"]),
    errors=repr(np.array(own["errors"])),
    weights=str(np.c_[own["weights"], own["bias"]]),
    weightLines="\\n".join(f"Epoch {i + 1}: w={np.array(w)}, b={b:.4f}" for i, (w, b) in enumerate(zip(own["weights"], own["bias"]))),
    lostRow=str(run(rows=slice(1, 101), eta=0.1, epochs=10)["history"]["updates"]),
    oldUpdates=str(np.array(old["history"]["updates"])),
    oldWeights=repr(np.r_[old["bias"], old["weights"]]),
    fisher=str(list(np.array(run(fisher, **batch)["history"]["loss"]))),
    fisherLostRow=str(np.array(run(fisher, slice(1, 101), **batch)["history"]["loss"])),
    standardized="\\n".join(f"{i} {loss:.5g}" for i, loss in enumerate(run(**batch)["history"]["loss"])),
    exploding=str(np.array(run(rule="adaline-gd", eta=0.1, epochs=15)["history"]["loss"])),
    abridged=str(np.array(run(rule="adaline-gd", eta=0.0001, epochs=2000)["history"]["loss"])),
)))`;
const printed = JSON.parse(
  execFileSync(pinnedProgram('python', 'python'), ['-B', '-c', program], { cwd: 'tests/reference' }),
);
const batch = { rule: 'adaline-gd', eta: 0.5, epochs: 20, standardize: true };

function finding(text, settings = {}, quantity = undefined) {
  const found = complete(diagnose(fromJson({ runs: [{ settings }] }), readPrintout(text), quantity));
  return found && [found.reading.quantity, found.difference?.epoch, found.explanation?.conventions];
}

for (const [name, settings, expected] of [
  ['updates', {}, ['updates', undefined, undefined]],
  ['errors', {}, ['errors', undefined, undefined]],
  ['weights', {}, ['weights', undefined, undefined]],
  ['weightLines', {}, ['weights', undefined, undefined]],
  ['lostRow', {}, ['updates', 4, ['lostRowAndOneMore']]],
  ['oldUpdates', {}, ['updates', 1, ['raschka-2019']]],
  ['oldWeights', {}, ['finalWeights', 10, ['raschka-2019']]],
  ['fisher', batch, ['loss', 1, ['fisher']]],
  ['fisherLostRow', batch, ['loss', 1, ['fisher', 'lostRowAndOneMore']]],
  ['standardized', { ...batch, standardize: false }, ['loss', 1, ['standardized']]],
  ['exploding', { rule: 'adaline-gd', eta: 0.1 }, ['loss', undefined, undefined]],
  ['abridged', { rule: 'adaline-gd', eta: 0.0001 }, ['loss', undefined, undefined]],
]) {
  test(`NumPy's printout: ${name}`, () => assert.deepEqual(finding(printed[name], settings), expected));
}

test('a difference that nothing explains is still located', () => {
  assert.deepEqual(finding('[2, 2, 3, 2, 9, 9, 9]'), ['updates', 5, undefined]);
});

test('the last printed digit counts', () => {
  assert.deepEqual(finding('[-0.35375655  0.91388244] -0.2'), ['finalWeights', undefined, undefined]);
  assert.deepEqual(finding('[-0.35375655  0.91388247] -0.2'), ['finalWeights', 10, undefined]);
});

test('numbers that cannot be the chosen quantity give no finding', () => {
  assert.equal(finding('[0.5, 0.25, 0.1, 0.05]', {}, 'updates'), undefined);
});

test('any text is read without an error', () => {
  const pieces = fc.constantFrom('[', ']', ' ', '\n', ',', '1', '-0.5', 'e', '...', 'nan', 'Epoch', '1e999');
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
      for (const row of readPrintout(parts.join('')).rows) assert.ok(row.length > 0);
    }),
    { seed: 1, numRuns: 500 },
  );
});
