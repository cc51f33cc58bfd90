import { complete } from '../../web/api/job.ts';
import { mark } from '../../web/exercises/marking.ts';
import { readExercise } from '../../web/exercises/read.ts';
import { prepare } from '../../web/exercises/sheet.ts';

export const sheetOf = (json, student) => complete(prepare(readExercise({ title: 'Test', ...json }), student));
export const markOf = (sheet, index, answer) => complete(mark(sheet, index, answer));
export const run = (settings, rest = {}) => ({ ...rest, runs: [{ settings }] });

/** The three points of Neural Network Design's worked example. */
export const hagan = run(
  { textbook: 'hagan', useBias: false, eta: 1, init: { weights: [1, -0.8], bias: 0 } },
  {
    data: {
      X: [
        [1, 2],
        [-1, 2],
        [0, -1],
      ],
      y: [1, 0, 0],
    },
  },
);
