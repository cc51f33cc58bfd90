import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate, iris } from 'perceptron-lab';
import { neuronScene } from '../../web/figures/neuron.ts';
import { pixelsOf, regionsScene, scatterPlot } from '../../web/figures/regions.ts';
import { textWidth } from '../../web/figures/scene.ts';
import { lightTheme as theme } from '../../web/figures/theme.ts';

function spanOf({ text, size, x, align }) {
  const width = textWidth(text, size);
  const left = x - width * { start: 0, center: 0.5, end: 1 }[align];
  return [left, left + width];
}

function legendOf({ X, y, classes }, [left, right, bottom, top], width) {
  const scatter = {
    cells: Float64Array.from(X.flat()),
    width: 2,
    labels: Uint8Array.from(y, (label) => classes.indexOf(label)),
    plotted: [0, 1],
    classNames: ['Class 0', 'Class 1'],
    axes: [
      { title: 'x', from: left, to: right },
      { title: 'y', from: bottom, to: top },
    ],
    note: '',
    words: { misclassified: 'Misclassified' },
  };
  const at = scatterPlot({ width, height: width * 0.7, theme }, scatter);
  const [{ shapes }] = regionsScene(scatter, at);
  const texts = shapes.filter(({ kind }) => kind === 'text');
  const pixels = pixelsOf(scatter, at, [...X.keys()]);
  const meets = (text, row) =>
    pixels[2 * row] > spanOf(text)[0] - 2 * text.size &&
    pixels[2 * row] < spanOf(text)[1] &&
    Math.abs(pixels[2 * row + 1] - text.y) < text.size;
  return {
    met: X.filter((_, row) => texts.some((text) => meets(text, row))).length,
    atLeft: texts[0].x < at.rect.left + 40,
    onTop: shapes.indexOf(texts[0]) > shapes.findLastIndex((shape) => shape.at?.length > 2),
  };
}

test('the legend keeps the textbook’s corner, and leaves it only for a point', () => {
  for (const width of [400, 700]) {
    assert.deepEqual(legendOf(iris(), [3.3, 8, 0, 6.1], width), { met: 0, atLeft: true, onTop: false });
    const { met, atLeft } = legendOf(generate('xor'), [-0.1, 1.1, -0.1, 1.1], width);
    assert.deepEqual([met, atLeft], [0, false]);
  }
});

test('a crowd does not hide the legend', () => {
  assert.ok(legendOf(generate('overlap', { size: 5000 }), [-3, 3, -3, 3], 300).onTop);
});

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
