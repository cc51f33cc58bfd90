import { count, magnitude } from './count.ts';

/** What went wrong, and what would be accepted. Rows and columns count from 1. */
export default {
  noRows: 'The data has no rows. It needs at least one row for each class.',
  noFeatures: 'The data has no features. Each row needs at least one number.',
  tooManyRows: (limit: number) => `The data has too many rows: the limit is ${count(limit)}.`,
  tooManyFeatures: (limit: number) => `The data has too many features: the limit is ${count(limit)}.`,
  tooManyCells: (limit: number) => `The data has too many cells (rows × features): the limit is ${count(limit)}.`,
  tooManyClasses: (limit: number) =>
    `The labels have too many classes: train takes two, and trainOneVsRest up to ${limit}.`,
  tooManyWeights: (limit: number) =>
    `Too many weights to store: epochs × features, over all neurons, must be at most ${count(limit)}. Use fewer epochs.`,
  tooManyRowsToScan: (limit: number) =>
    `The pocket rule and the random-mistake order look at every row at each update, so their limit is ${count(limit)} rows.`,
  mismatchedSizes: 'The sizes do not fit together. Products need at least two features.',
  badValue: (row: number, column: number) =>
    `Row ${row}, column ${column} must be a finite number between -${magnitude} and ${magnitude}.`,
  productTooLarge: (row: number) => `A product of the features in row ${row} is beyond the limit of ${magnitude}.`,
  badStart: (features: number) => `init must have ${features} finite weights, one for each feature, and a finite bias.`,
  badOrder: "order 'random-mistake' does not apply to adaline-sgd. Use 'given' or 'shuffle'.",
  notData: 'The data must be an object {X, y}: X an array of rows or a flat Float64Array, and y an array of labels.',
  notRows: 'X must be an array of rows of numbers, or a flat Float64Array.',
  rowCount: (rows: number, labels: number) => `X has ${rows} rows but y has ${labels} labels. They must match.`,
  flatLength: (length: number, divisor: number) =>
    `A flat X must hold whole rows, but its length ${length} is not a multiple of ${divisor}.`,
  raggedRow: (row: number, width: number) => `Row ${row} must be an array of ${width} numbers, one for each column.`,
  badLabel: (row: number) => `The label in row ${row} does not fit: y must be all strings or all finite numbers.`,
  unlistedLabel: (row: number, label: string) => `Row ${row} has the label ${label}, which is not one of the classes.`,
  badClasses: 'classes must list each label once.',
  emptyClass: (label: string) => `The class ${label} has no rows. Each of the classes needs at least one.`,
  oneClass: 'The data has only one class. Training needs rows of two classes.',
  needsOneVsRest: (classes: number) => `The data has ${classes} classes, and this takes two. Use trainOneVsRest.`,
  needsTrain: 'trainOneVsRest takes three to ten classes. For two classes, use train.',
  notSettings: 'The settings must be an object, such as {eta: 0.1}.',
  unknownSetting: (name: string, known: string) => `Unknown setting ${name}. The settings are: ${known}.`,
  badSetting: (name: string, accepted: string, given: string) => `${name} must be ${accepted}, not ${given}.`,
  ambiguousNumber: (name: string, typed: string, decimal: string, thousands: string) =>
    `${name}: ${typed} could mean ${decimal} or ${thousands}. Which is it?`,
  oneOf: (choices: string) => `one of ${choices}`,
  someOf: (choices: string) => `a list of different items from ${choices}`,
  wholeNumber: (least: number, most: number) => `a whole number from ${count(least)} to ${count(most)}`,
  numberBetween: (least: number, most: number) => `a number from ${least} to ${most}`,
  finiteNumber: 'a number',
  positiveNumber: 'a finite number greater than 0',
  listOfLength: (length: number) => `a list of ${length} items`,
  range: 'two finite numbers, the lower first',
  asDocumented: 'as the manual describes it',
  newerExperiment: 'This experiment was made with a newer version of perceptron-lab.',
  noWebAssembly: 'This figure needs WebAssembly, which this browser or site has blocked.',
  partMissing: 'A part of the lab could not be loaded. Check the connection and try again.',
  tryAgain: 'Try again',
  opening: {
    damaged: 'This link is cut short or garbled, so its experiment cannot be opened. Ask for the whole link.',
    newer: 'This link was made with a newer version of perceptron-lab.',
    tooLarge: 'This experiment is too large for a link or an embed: the limit is 5 MB unpacked.',
    fileTooLarge: 'This file is too large to be an experiment: the limit is 500 MB.',
    notExperiment: 'This file is not an experiment, or it is cut short. Experiment files are saved from Share.',
    unreachable: 'The experiment’s file could not be fetched. Check its address, and that its server allows this site.',
    elsewhere: 'This experiment is too large for a link, so only the tab that made it has it. Ask for its file.',
  },
};
