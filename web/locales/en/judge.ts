import { count } from './count.ts';

export default {
  testShare: 'Hold back for testing',
  noTestRows: 'None',
  splitSeed: 'Split seed',
  newSplit: 'New split',
  allTraining: 'These are the points that it learned from.',
  tooFewRows: 'There are too few points to hold back this share.',
  rowSet: 'Points to judge on',
  rowSets: { test: 'Test points', training: 'Training points' },

  confusion: 'Confusion matrix',
  actual: 'Actual',
  predicted: 'Predicted',
  accuracy: 'Accuracy',
  precision: 'Precision',
  recall: 'Recall',
  undefined: 'no value',

  threshold: 'Threshold on z',
  thresholdSlider: 'Decision threshold',
  resetThreshold: (own: string) => `Back to the rule’s own threshold, ${own}`,
  noThreshold: 'With more than two classes there is no threshold: the largest net input wins.',
  precisionMeans: (name: string, right: number, predicted: number) =>
    `Of the ${count(predicted)} predicted to be ${name}, ${count(right)} really ${right === 1 ? 'is' : 'are'}.`,
  recallMeans: (name: string, found: number, actual: number) =>
    `Of the ${count(actual)} that really ${actual === 1 ? 'is' : 'are'} ${name}, it finds ${count(found)}.`,
  noPrecision: (name: string) => `No value, because no point is predicted to be ${name}.`,
  noRecall: (name: string) => `No value, because none of these points is ${name}.`,
};
