import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toPoints } from '../../../web/api/points.ts';
import { recipeOf } from '../../../web/api/train.ts';
import { Training } from '../../../web/api/training.ts';
import { wholeCore } from '../../../web/api/whole-core.ts';

const bins = 6;

/** The histogram of z = weight × x. Labels are 0 and 1. */
function histogram(xs, y, cut, weight = 1) {
  const training = new Training(recipeOf(toPoints({ X: xs.map((x) => [x]), y }), {}));
  const models = [{ weights: Float64Array.of(weight), bias: 0 }];
  const classifier = { ...training.classifier(0), models, cut };
  const { from, binWidth, counts } = wholeCore().netInputHistogram(classifier, 0, training.problem, bins);
  training.dispose();
  return { from, width: binWidth, counts: counts.map((each) => [...each]) };
}

test('net inputs are counted by class, with the threshold on an edge', () => {
  assert.deepEqual(histogram([-2, -1.5, 0, 2, 7], [0, 0, 1, 1, 1], { threshold: 1, strict: false }), {
    from: -3,
    width: 2,
    counts: [
      [2, 0, 0, 0, 0, 0],
      [0, 1, 1, 0, 0, 1],
    ],
  });
});

test('a tie is counted on the side to which it is classified', () => {
  for (const strict of [false, true]) {
    const { from, width, counts } = histogram([1, 2], [0, 1], { threshold: 0, strict }, 0);
    assert.equal(from + width * counts[0].indexOf(1), strict ? -width : 0);
  }
});

test('every point has a bin, however large or small the weights', () => {
  for (const weight of [1e308, -1e308, 1e-320, 3, -3]) {
    const { from, width, counts } = histogram([1e100, -4, 0, 5], [0, 0, 1, 1], { threshold: 0, strict: false }, weight);
    assert.ok(Number.isFinite(from) && width > 0 && Number.isFinite(width));
    assert.deepEqual(
      counts.map((each) => each.reduce((a, b) => a + b)),
      [2, 2],
    );
  }
});
