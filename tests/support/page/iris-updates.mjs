import { iris, train } from 'perceptron-lab';
import { netInput } from './plain-model.mjs';

export const { X, y } = iris();

/** The default run's start and its ten updates, by a plain loop. */
export const irisStates = [{ model: train(iris(), { epochs: 0 }) }];
for (let sample = 0; sample < 10 * X.length; sample++) {
  const [row, { model }] = [sample % X.length, irisStates.at(-1)];
  const step = 0.1 * (+(y[row] !== y[0]) - +(netInput(model, X[row]) >= 0));
  const weights = model.weights.map((weight, j) => weight + step * X[row][j]);
  if (step !== 0) irisStates.push({ row, model: { weights, bias: model.bias + step } });
}
