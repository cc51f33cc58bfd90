import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate, train, trainOneVsRest } from 'perceptron-lab';
import { forSeeds, randomData, randomSettings } from '../../support/problems.mjs';

/** By the even-odd rule. */
function covers(polygons, [x, y]) {
  let inside = false;
  for (const corners of polygons) {
    for (const [index, [x1, y1]] of corners.entries()) {
      const [x2, y2] = corners.at(index - 1);
      if (y1 > y !== y2 > y && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1)) inside = !inside;
    }
  }
  return inside;
}

/** Checks random points, but none that is within `blur`, a share of the sides, of a change of class. */
function assertRegionsAgree(run, roll, { x, y }, blur) {
  const regions = run.decisionRegions({ x, y });
  const at = (across, up) => [x[0] + across * (x[1] - x[0]), y[0] + up * (y[1] - y[0])];
  let checked = 0;
  for (let probe = 0; probe < 60; probe++) {
    const [across, up] = [roll.uniform(), roll.uniform()];
    const around = [-blur, 0, blur].flatMap((dx) => [-blur, 0, blur].map((dy) => at(across + dx, up + dy)));
    const labels = new Set(run.predict(around));
    if (labels.size > 1) continue;
    const shaded = regions.filter(({ polygons }) => covers(polygons, at(across, up))).map(({ label }) => label);
    assert.deepEqual(shaded, [...labels]);
    checked++;
  }
  assert.ok(checked >= 30);
}

function randomRun(roll, stretch, preparation) {
  const classes = roll.pick([2, 2, 3, 10]);
  const { X, y } = randomData(roll, { rows: 30, width: 2, classes });
  const data = { X: X.map((row) => row.map(stretch)), y };
  const fit = (settings) => (classes > 2 ? trainOneVsRest : train)(data, settings, preparation);
  const settings = randomSettings(roll);
  let run = fit(settings);
  // Runs that diverge together differ only in their last bits, and then rounding picks the winner.
  if (classes > 2 && run.status === 'diverged') run = fit({ ...settings, standardize: true, eta: 0.001 });
  return [run, roll, { x: [-3, 4].map(stretch), y: [-4, 3].map(stretch) }];
}

test('straight regions agree with predict at any scale', () => {
  forSeeds(200, (roll) => {
    const [scale, offset] = roll.pick([
      [1, 0],
      [1, 0],
      [1e-3, 0],
      [1e5, 0],
      [3600, 1.7e9],
      [1e-50, 0],
      [1e90, 0],
    ]);
    assertRegionsAgree(...randomRun(roll, (value) => value * scale + offset), 1e-6);
  });
});

test('curved regions agree with predict', () => {
  forSeeds(40, (roll) => {
    const products = roll.pick([['x1*x2'], ['x1^2'], ['x1^2', 'x2^2'], ['x1*x2', 'x1^2', 'x2^2']]);
    assertRegionsAgree(...randomRun(roll, (value) => value, { products }), 0.007);
  });
});

test('the region around a ring has a hole', () => {
  const run = train(generate('ring'), { eta: 0.1 }, { products: ['x1^2', 'x2^2'] });
  const [inner, outer] = run.decisionRegions({ x: [-2, 2], y: [-2, 2] });
  assert.deepEqual([inner.polygons.length, outer.polygons.length], [1, 2]);
  for (const z of run.netInput(inner.polygons[0])) assert.ok(Math.abs(z) < 1e-3);
});

test('one feature alone gives bands along x', () => {
  const run = train({ X: [[-2], [2]], y: ['A', 'B'] }, { textbook: 'raschka-2015', eta: 0.5 });
  const [low, high] = run.decisionRegions({ x: [-3, 3], y: [10, 11] }).map(({ polygons }) => polygons);
  assert.deepEqual([covers(low, [0.49, 10.9]), covers(high, [0.51, 10.1])], [true, true]);
});
