import assert from 'node:assert/strict';
import { test } from 'node:test';
import { labOf, useBrowser } from '../../support/browser.mjs';

const site = useBrowser();

function wideTable(rows) {
  const X = Array.from({ length: rows }, (_, i) => Array.from({ length: 60 }, (_, j) => Math.sin(i * (j + 1.5))));
  return { data: { X, y: X.map(([x]) => (x > 0 ? 'A' : 'B')) }, runs: [{ settings: { epochs: 1 } }] };
}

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
      lab.finishChange();
      return [lab.settings.rule, lab.settings.standardize, lab.experiment.view.panel];
    });
  }, String(wideTable));
  assert.deepEqual(seen, [
    ['adaline-gd', false, 'why'],
    ['perceptron', false, 'why'],
  ]);
});
