import { Twister } from './twister.mjs';

/** @typedef {{ X: Float64Array, y: Int8Array }} Data Row after row, with labels of ±1. */
/** @typedef {{ rows: number, width: number, real?: string }} Shape `real` names a data set of scikit-learn's. */

export const headline = { rows: 100_000, width: 2 };
export const iris = { real: 'iris', rows: 150, width: 4 };
export const breastCancer = { real: 'breast_cancer', rows: 569, width: 30 };
export const digits = { real: 'digits', rows: 1797, width: 64 };

/**
 * Points spread evenly over a cube and labelled by a plane through it, with no gap between the classes.
 * @param {Shape} shape
 * @param {number} flipped The share of labels that are wrong.
 * @returns {Data}
 */
export function makeData({ rows, width }, flipped) {
  const twister = new Twister(7);
  const uniform = () => twister.below(2 ** 30) / 2 ** 29 - 1;
  const normal = Array.from({ length: width }, uniform);
  const X = new Float64Array(rows * width).map(uniform);
  const y = new Int8Array(rows).map((_, row) => {
    const z = normal.reduce((sum, weight, j) => sum + weight * X[row * width + j], 0.1);
    return z > 0 === uniform() >= 2 * flipped - 1 ? 1 : -1;
  });
  return { X, y };
}
