import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inSlices } from '../../../web/experiment/advice.ts';
import { withData, withSettings } from '../../../web/experiment/changes.ts';
import { fromJson } from '../../../web/experiment/json.ts';
import { sampleOf } from '../../../web/experiment/sample.ts';
import { labOf, useBrowser } from '../../support/browser.mjs';

const site = useBrowser();

function wideTable(rows) {
  const X = Array.from({ length: rows }, (_, i) => Array.from({ length: 60 }, (_, j) => Math.sin(i * (j + 1.5))));
  return { data: { X, y: X.map(([x]) => (x > 0 ? 'A' : 'B')) }, runs: [{ settings: { epochs: 1 } }] };
}

function sliced(make) {
  const job = inSlices(make);
  for (let pauses = 0; ; pauses++) {
    const { done, value } = job.next();
    if (done) return { after: value, pauses };
  }
}

test('a change in slices pauses only for large data, and gives what it would at once', () => {
  for (const rows of [100, 20_000]) {
    const before = fromJson(wideTable(rows));
    const adaline = withSettings(before, { rule: 'adaline-gd' });
    for (const make of [
      () => withSettings(before, { rule: 'adaline-gd' }),
      () => withData(adaline, { ...adaline.data, columns: adaline.data.columns.slice(5) }),
    ]) {
      const { after, pauses } = sliced(make);
      assert.deepEqual(after.runs, make().runs);
      assert.equal(pauses > 0, rows > 100);
    }
    assert.throws(() => sliced(() => withSettings(before, { eta: -1 })), /eta must be/);
  }
});

test('a table that is used whole is shared with its sample, unless it has a gap', () => {
  const { data } = fromJson(wideTable(10));
  assert.equal(sampleOf(data).cells, data.cells);
  const sample = sampleOf({ ...data, cells: data.cells.with(61, Number.NaN) });
  assert.deepEqual([...sample.sourceRows], [0, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test('quick changes to large data all count, in their order, and each can be undone', async () => {
  const page = await site.open();
  const seen = await labOf(page).evaluate((element, source) => {
    const { lab } = element;
    element.experiment = new Function(`return (${source})(20000)`)();
    lab.changeSettings({ rule: 'adaline-gd' });
    lab.setView({ panel: 'why' });
    lab.changeSettings({ standardize: true });
    return [0, 1].map(() => {
      lab.undo();
      return [lab.settings.rule, lab.settings.standardize, lab.experiment.view.panel];
    });
  }, String(wideTable));
  assert.deepEqual(seen, [
    ['adaline-gd', false, 'why'],
    ['perceptron', false, 'why'],
  ]);
});
