// The rules in JavaScript, on typed arrays and for any number of features, in the conventions of `textbook: 'classic'`.
// They check nothing, copy nothing and keep no history. A model is its weights and then its bias.
import { Twister } from './twister.mjs';

/** @typedef {import('./data.mjs').Data} Data */
/** @typedef {{ eta: number, epochs: number, order?: string, batchSize?: number }} Settings */

/** @type {(X: Float64Array, at: number, w: Float64Array, width: number) => number} */
const dot = (X, at, w, width) => {
  let sum = X[at] * w[0];
  for (let j = 1; j < width; j++) sum += X[(at + j) | 0] * w[j];
  return sum;
};

/** @type {(X: Float64Array, at: number, w: Float64Array, width: number, u: number) => void} */
const move = (X, at, w, width, u) => {
  for (let j = 0; j < width; j++) w[j] += u * X[(at + j) | 0];
};

/** @param {Data} data */
const zeros = ({ X, y }) => new Float64Array(X.length / y.length + 1);

/** @typedef {(data: Data, w: Float64Array, settings: Settings, order: Int32Array | null) => unknown} Epoch */

/**
 * @param {Epoch} epoch
 * @returns {(data: Data, settings: Settings, after?: (w: Float64Array) => void) => Float64Array}
 */
const repeated = (epoch) => (data, settings, after) => {
  const w = zeros(data);
  const order = settings.order === 'shuffle' ? new Int32Array(data.y.length) : null;
  const twister = order && new Twister(1);
  for (let i = 0; order && i < order.length; i++) order[i] = i;
  for (let done = 0; done < settings.epochs; done++) {
    twister?.shuffle(order);
    epoch(data, w, settings, order);
    after?.(w);
  }
  return w;
};

export const perceptron = repeated(({ X, y }, w, { eta }, order) => {
  const width = w.length - 1;
  let bias = w[width];
  for (let i = 0; i < y.length; i++) {
    const row = order === null ? i : order[i];
    const at = Math.imul(row, width);
    const t = y[row];
    if (t * (dot(X, at, w, width) + bias) > 0) continue;
    move(X, at, w, width, eta * t);
    bias += eta * t;
  }
  w[width] = bias;
});

export const stochastic = repeated(({ X, y }, w, { eta }, order) => {
  const width = w.length - 1;
  let bias = w[width];
  let squares = 0;
  for (let i = 0; i < y.length; i++) {
    const row = order === null ? i : order[i];
    const at = Math.imul(row, width);
    const e = y[row] - bias - dot(X, at, w, width);
    move(X, at, w, width, eta * e);
    bias += eta * e;
    squares += e * e;
  }
  w[width] = bias;
  return squares;
});

export const batch = repeated(({ X, y }, w, { eta, batchSize = y.length }, order) => {
  const width = w.length - 1;
  const sums = new Float64Array(width);
  let squares = 0;
  for (let i = 0; i < y.length; ) {
    const bias = w[width];
    let plain = 0;
    for (const end = Math.min(i + batchSize, y.length); i < end; i++) {
      const row = order === null ? i : order[i];
      const at = Math.imul(row, width);
      const e = y[row] - bias - dot(X, at, w, width);
      move(X, at, sums, width, e);
      plain += e;
      squares += e * e;
    }
    for (let j = 0; j < width; j++) {
      w[j] += eta * sums[j];
      sums[j] = 0;
    }
    w[width] += eta * plain;
  }
  return squares;
});

/** @type {(data: Data, w: Float64Array, enough?: number) => number} */
const countErrors = ({ X, y }, w, enough = y.length) => {
  const width = w.length - 1;
  const bias = w[width];
  let errors = 0;
  for (let i = 0; i < y.length && errors < enough; i++)
    errors += +(dot(X, Math.imul(i, width), w, width) + bias > 0) ^ ((y[i] + 1) >> 1);
  return errors;
};

/** @type {(data: Data, settings: Settings) => Float64Array} */
export const pocket = (data, { eta, epochs }) => {
  const { X, y } = data;
  const [w, best] = [zeros(data), zeros(data)];
  const width = w.length - 1;
  let fewest = countErrors(data, w);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (let i = 0; i < y.length; i++) {
      if (y[i] * (dot(X, i * width, w, width) + w[width]) > 0) continue;
      move(X, i * width, w, width, eta * y[i]);
      w[width] += eta * y[i];
      const errors = countErrors(data, w, fewest);
      if (errors < fewest) best.set(w);
      fewest = errors;
    }
  }
  return best;
};

/** @type {(data: Data, settings: Settings) => Float64Array} */
export const randomMistake = (data, { eta, epochs }) => {
  const { X, y } = data;
  const w = zeros(data);
  const width = w.length - 1;
  const wrong = new Int32Array(y.length);
  const twister = new Twister(1);
  for (let left = epochs * y.length; left > 0; left--) {
    const bias = w[width];
    let count = 0;
    for (let i = 0; i < y.length; i++) {
      wrong[count] = i;
      count += +(y[i] * (dot(X, Math.imul(i, width), w, width) + bias) <= 0);
    }
    if (count === 0) break;
    const row = wrong[twister.below(count)];
    move(X, row * width, w, width, eta * y[row]);
    w[width] += eta * y[row];
  }
  return w;
};

/** @type {(data: Data) => Data} */
const standardized = ({ X, y }) => {
  const width = X.length / y.length;
  const [mean, sd, scaled] = [new Float64Array(width), new Float64Array(width), new Float64Array(X.length)];
  for (let at = 0; at < X.length; at += width) move(X, at, mean, width, 1);
  for (let j = 0; j < width; j++) mean[j] /= y.length;
  for (let at = 0; at < X.length; at += width)
    for (let j = 0; j < width; j++) sd[j] += (X[at + j] - mean[j]) * (X[at + j] - mean[j]);
  for (let j = 0; j < width; j++) sd[j] = Math.sqrt(sd[j] / y.length);
  for (let at = 0; at < X.length; at += width)
    for (let j = 0; j < width; j++) scaled[at + j] = (X[at + j] - mean[j]) / sd[j];
  return { X: scaled, y };
};

/** @type {(data: Data, settings: Settings) => Float64Array} */
export const standardizedBatch = (data, settings) => batch(standardized(data), settings);

/** @type {(data: Data, settings: Settings) => number[]} */
export const batchErrors = (data, settings) => {
  const errors = [];
  batch(data, settings, (w) => errors.push(countErrors(data, w)));
  return errors;
};

/** @type {(data: Data, settings: { init: { weights: number[], bias: number } }) => Int8Array} */
export const predict = ({ X, y }, { init }) => {
  const w = Float64Array.of(...init.weights, init.bias);
  const width = w.length - 1;
  const bias = w[width];
  const labels = new Int8Array(y.length);
  for (let i = 0; i < y.length; i++) labels[i] = 2 * +(dot(X, Math.imul(i, width), w, width) + bias > 0) - 1;
  return labels;
};
