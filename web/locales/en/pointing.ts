import { count } from './count.ts';

/** For asking the neuron and for dragging the line. */
export default {
  predicted: 'Predicted:',
  largestWins: 'The largest z wins.',
  /** The class's name follows. */
  rowIs: (row: number) => `Row ${count(row)} is`,
  allFeatures: (features: number) => `z uses all ${features} features, so it may differ from the slice’s colour.`,
  probeKeys: 'Arrow keys ask about any place. Enter hops from point to point, and back with Shift.',

  lineKeys: 'Arrow keys move the line. With Shift, they turn it.',
  fetchLine: 'Bring the line here',
  yourLine: 'This is your line. Play learns from it.',
  dropLine: 'Discard my line',

  newSample: 'Classify a new sample',
  rowOfNumbers: (features: number, first: string, last: string) =>
    `A row of ${features} numbers, from “${first}” to “${last}”`,
  sampleMark: 'New sample',
  sampleBeyond: 'New sample, beyond the axes',
  wrongCount: (needed: number, given: number) => `It takes ${needed} numbers, and this row has ${count(given)}.`,
  missingValue: (name: string) => `“${name}” needs a number.`,
  notANumber: (name: string, text: string) => `“${name}” needs a number, and ${text} is not one.`,
  ambiguous: (name: string, one: string, other: string) => `For “${name}”, write either ${one} or ${other}.`,
  tooLarge: (name: string) => `“${name}” must be between −1e100 and 1e100.`,
};
