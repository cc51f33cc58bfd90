import { count } from './count.ts';

const rows = (n: number): string => `${count(n)} ${n === 1 ? 'row' : 'rows'}`;

/** For opening a file and previewing it. The reader has a dictionary of its own. */
export default {
  title: 'Your own data',
  chooseFile: 'Choose a file…',
  orDrop: 'or drop one here: CSV, TSV, text or Excel (xlsx)',
  orPaste: 'Or paste cells from a spreadsheet',
  example: 'height,weight,animal\n24,4.1,cat\n58,27,dog',
  readCells: 'Read these cells',
  whatItNeeds: 'Each row needs some numbers and a class.',
  staysHere: 'The file stays in your browser.',
  pastedCells: 'Pasted cells',
  reading: (name: string) => `Reading ${name}…`,
  done: 'Done',
  close: 'Close',
  unreadable: 'The file could not be opened. It may be a folder, or it may have been moved.',
  lockedExperiment: 'This figure has locked settings, so it cannot open an experiment file.',
  unchanged: 'The figure has not changed.',

  choose: 'Choose…',
  sheet: 'Sheet',
  encoding: 'Encoding',
  delimiter: 'Delimiter',
  delimiters: { ',': 'Comma', ';': 'Semicolon', '\t': 'Tab', ' ': 'Spaces', '|': 'Bar |' },
  decimal: 'Decimal mark',
  decimals: { '.': 'Point', ',': 'Comma' },
  label: 'Label column',
  header: 'The first row is a header',
  itIsNames: 'It is the header',
  itIsData: 'It is data',
  useFirst: (features: number) => `Use the first ${features} features`,

  firstRows: 'The first rows',
  line: 'Line',
  numberedColumn: (column: number) => `Column ${column}`,
  labelTag: '(label)',
  trainOn: (column: string) => `Train on ${column}`,
  trainOnAll: (features: number) => `Train on all ${features} columns`,
  ticksAreTrained: (n: number, features: number) => `The ticked columns are trained on: ${n} of ${features}.`,

  used: (n: number, classes: number) => `${rows(n)}, ${classes} ${classes === 1 ? 'class' : 'classes'}`,
  rowsLeftOut: (n: number) => `${rows(n)} left out`,
  atLine: (line: number, reason: string) => `Line ${line}: ${reason}`,
  noNumberIn: (column: string) => `There is no number in column "${column}".`,
  columnsLeftOut: (names: string) => `Columns left out: ${names}`,
  manyClasses: (classes: number, limit: number) =>
    `The label has ${count(classes)} classes, and the limit is ${limit}. Choose two below, or one against the rest.`,
  /** For each of the reader's notices that has another reading. */
  overrule: {
    otherLabel: 'Make it the label',
    countingColumn: 'Leave the column out',
    hiddenColumn: 'Leave the column out',
    assumedDecimal: 'Use the other mark',
    mergedLabels: 'Keep them apart',
    hiddenRows: 'Leave them out',
    rowsApart: 'Leave them out',
    naClass: 'Leave its rows out',
    loneClass: 'Leave the row out',
  },
  leftOutFrom: (line: number, n: number, reason: string) =>
    n === 1 ? `Line ${line} was left out. ${reason}` : `${rows(n)} were left out, from line ${line} on. ${reason}`,
  keepRows: (n: number): string => (n === 1 ? 'Keep the row' : 'Keep the rows'),
  keepLine: (line: number) => `Keep line ${line}`,
  overruled: 'You have overruled some guesses.',
  guessAgain: 'Restore them',
  moreNotices: (n: number) => `And ${count(n)} more like these.`,
  onlyUsedIsShared: 'Links, exercises and saved files hold only the columns and rows that are trained on.',
};
