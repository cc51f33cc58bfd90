import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate } from 'perceptron-lab';
import { boundariesScene } from '../../../web/figures/comparison.ts';
import { curvesPlot, curvesScene } from '../../../web/figures/curves.ts';
import { neuronScene } from '../../../web/figures/neuron.ts';
import { regionsScene, scatterPlot } from '../../../web/figures/regions.ts';
import { textWidth } from '../../../web/figures/scene.ts';
import { lightTheme as theme } from '../../../web/figures/theme.ts';

function spanOf({ text, size, x, align }) {
  const width = textWidth(text, size);
  const left = x - width * { start: 0, center: 0.5, end: 1 }[align];
  return [left, left + width];
}

const words = { misclassified: 'Misclassified', test: 'Held back for testing' };

function scatterWith(classNames) {
  const { X, y } = generate('xor');
  const axis = { title: 'x', from: 0, to: 1 };
  const points = { cells: Float64Array.from(X.flat()), width: 2, labels: Uint8Array.from(y) };
  return { ...points, plotted: [0, 1], through: new Float64Array(2), classNames, axes: [axis, axis], note: '', words };
}

/** Checks that the legend lies above the frame and within the figure, with no name on another. Returns its names. */
function legendIn(scene, width) {
  const { rect } = scene[0];
  const texts = scene.filter(({ kind, align }) => kind === 'text' && align === 'start');
  for (const text of texts) {
    const [left, right] = spanOf(text);
    assert.ok(text.y - text.size / 2 >= 0 && text.y + text.size / 2 <= rect.top, `${text.text} is not above the frame`);
    assert.ok(left >= text.size && right <= width + 1e-9, `${text.text} spans ${left} to ${right} of ${width}`);
    for (const other of texts.filter((each) => each !== text && Math.abs(each.y - text.y) < text.size))
      assert.ok(spanOf(other)[0] > right || spanOf(other)[1] < left, `${text.text} meets ${other.text}`);
  }
  assert.ok(rect.bottom - rect.top > 110, `the legend leaves ${rect.bottom - rect.top} px`);
  return texts.map(({ text }) => text);
}

for (const width of [250, 336, 700]) {
  const surface = { width, height: 245, theme };

  test(`at ${width} px a legend covers no point and is not clipped, whatever the classes are called`, () => {
    const drawn = (names) =>
      legendIn(regionsScene(scatterWith(names), scatterPlot(surface, scatterWith(names))), width);
    for (const names of [['Setosa', 'Versicolor', 'Virginica'], ['アデリー', 'ジェンツー'], [...'ABCDEFGHIJ']])
      assert.deepEqual(drawn(names), names);
    for (const count of [2, 5, 10])
      assert.equal(drawn(Array.from({ length: count }, (_, k) => `${k} ${'long '.repeat(40)}`)).length, count);
  });

  test(`at ${width} px compared runs and the classes share one legend`, () => {
    const encoder = { products: [], mean: new Float64Array(0), sd: new Float64Array(0) };
    const classifiers = [-0.5, -1, -1.5, 9].map((bias) => ({
      encoder,
      models: [{ weights: Float64Array.of(1, 1), bias }],
      cut: { threshold: 0, strict: true },
    }));
    const scene = boundariesScene(scatterWith(['Setosa', 'Versicolor']), surface, classifiers, 'not in view');
    assert.deepEqual(legendIn(scene, width), ['Setosa', 'Versicolor', 'A', 'B', 'C', 'D: not in view']);
    const series = [...'ABCD'].map((name) => ({ name, values: [1, 2, 3], colour: 'red' }));
    const curves = { series, titles: ['Epoch', 'Loss'] };
    assert.deepEqual(legendIn(curvesScene(curvesPlot(surface, curves), curves), width), [...'ABCD']);
  });
}

test('the neuron’s labels stay inside its figure and apart, however long the numbers', () => {
  for (const width of [280, 480])
    for (const number of ['1', '−0.894', '−1.23e−150'])
      for (const errorBeforeStep of [true, false]) {
        const input = { input: `x₁x₂ = ${number}`, weight: `w₁ = ${number}` };
        const neuron = {
          inputs: [input, input, input],
          netInput: `z = ${number}`,
          output: 'ŷ = −1',
          error: `e = y − z = 1 − (${number}) = ${number}`,
          errorBeforeStep,
          captions: { sum: 'net input', step: 'step function' },
        };
        const texts = neuronScene({ width, height: 140, theme }, neuron).filter(({ kind }) => kind === 'text');
        for (const text of texts) {
          const [left, right] = spanOf(text);
          assert.ok(left >= 0 && right <= width, `${text.text} spans ${left} to ${right} of ${width}`);
          for (const other of texts.filter((each) => each !== text && Math.abs(each.y - text.y) < 0.8 * text.size))
            assert.ok(spanOf(other)[0] >= right || spanOf(other)[1] <= left, `${text.text} meets ${other.text}`);
        }
      }
});
