import assert from 'node:assert/strict';
import { test } from 'node:test';
import { memorySize } from '../../../web/api/core.ts';
import { complete } from '../../../web/api/job.ts';
import { prepare } from '../../../web/api/problem.ts';
import { withData, withSettings } from '../../../web/experiment/changes.ts';
import { fromJson } from '../../../web/experiment/json.ts';
import { recipeFor } from '../../../web/experiment/outcome.ts';
import { sampleOf } from '../../../web/experiment/sample.ts';
import { setUp } from '../../../web/experiment/setup.ts';

function wideTable(rows, rest) {
  const X = Array.from({ length: rows }, (_, i) => Array.from({ length: 60 }, (_, j) => Math.sin(i * (j + 1.5))));
  return fromJson({ data: { X, y: X.map(([x]) => (x > 0 ? 'A' : 'B')) }, ...rest });
}

const pausesOf = (job) => [...job].length;

test('a change and its set-up pause only for large data', () => {
  for (const rows of [100, 10_000, 20_000]) {
    const before = wideTable(rows);
    const adaline = complete(withSettings(before, { rule: 'adaline-gd' }));
    const jobs = [
      withSettings(before, { rule: 'adaline-gd' }),
      withData(adaline, { ...adaline.data, columns: adaline.data.columns.slice(5) }),
      setUp(before),
    ];
    for (const job of jobs) assert.equal(pausesOf(job) > 0, rows === 20_000);
    assert.throws(() => complete(withSettings(before, { eta: -1 })), /eta must be/);
  }
});

test('a set-up that is cancelled at any pause frees what it holds', () => {
  const runs = [false, true].map((standardize) => ({ settings: { standardize } }));
  const experiment = wideTable(20_000, { runs });
  const cancelEverywhere = () => {
    for (let pauses = 1; ; pauses++) {
      const job = setUp(experiment);
      for (let pause = 0; pause < pauses; pause++) {
        const { done, value } = job.next();
        if (done) return value.outcomes.map((outcome) => outcome.dispose());
      }
      job.return();
    }
  };
  assert.equal(cancelEverywhere().length, 2);
  const size = memorySize();
  for (let turn = 0; turn < 3; turn++) cancelEverywhere();
  assert.equal(memorySize(), size);
});

test('a problem in use is shared by the recipes that would make an equal one, and by no other', () => {
  const experiment = wideTable(10, { split: { testShare: 0.2 } });
  const { settings } = experiment.runs[0];
  const problemOf = (change, given) =>
    complete(prepare(recipeFor({ ...experiment, ...change }, { ...settings, ...given })));
  const first = problemOf();
  assert(problemOf({}, { rule: 'pocket', eta: 3 }).isAliasOf(first));
  for (const other of [
    problemOf({}, { standardize: true }),
    problemOf({ features: ['x1^2'] }),
    problemOf({ split: { testShare: 0.3, seed: 1 } }),
    problemOf({ split: { testShare: 0.2, seed: 2 } }),
    problemOf({ data: { ...experiment.data, groups: [[1], [0]] } }),
  ])
    assert(!other.isAliasOf(first));
});

test('a table that is used whole is shared with its sample, unless it has a gap', () => {
  const { data } = wideTable(10);
  assert.equal(sampleOf(data).cells, data.cells);
  const sample = sampleOf({ ...data, cells: data.cells.with(61, Number.NaN) });
  assert.deepEqual([...sample.sourceRows], [0, 2, 3, 4, 5, 6, 7, 8, 9]);
});
