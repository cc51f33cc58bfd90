// Decides which column is the label, which are features and which are left out.
import { fold, isNumber } from './cells.ts';
import type { Column } from './column.ts';
import { limits } from './limits.ts';
import { isDateName, isIdName, isYearName, labelRank, mayBeIdName, wordsOf } from './names.ts';
import { because, excerpt, fail, type Reason } from './notices.ts';
import type { Reference } from './options.ts';
import type { Survey } from './survey.ts';

export interface Ignored extends Reason {
  /** The column's name. */
  column: string;
  index: number;
}

export function findColumn(columns: readonly Column[], reference: Reference): Column {
  const named = (test: (column: Column) => boolean): Column[] | undefined =>
    columns.some(test) ? columns.filter(test) : undefined;
  const found =
    typeof reference === 'number'
      ? named(({ index }) => index === reference)
      : (named(({ displayName }) => displayName === reference) ??
        named(({ displayName }) => fold(displayName) === fold(reference)));
  if (!found)
    fail(
      'unknownColumn',
      excerpt(reference),
      columns.slice(0, 20).map((column) => excerpt(column.displayName)),
    );
  if (found.length > 1) fail('duplicateName', excerpt(reference));
  return found[0];
}

const holdsYears = (column: Column): boolean => column.isWhole && column.min >= 1800 && column.max <= 2200;

const holdsDates = ({ kind, firstWord }: Column): boolean =>
  kind === 'text' && /^\s*\d{1,4}([-/.])\d\d?\1\d{1,4}/.test(String(firstWord));

function namedBookkeeping(column: Column, { layout }: Survey): Reason | undefined {
  const words = wordsOf(column.name);
  const isKey = column.isWhole && column.uniqueness >= 0.9;
  if (isIdName(words) || (isKey && mayBeIdName(words))) return because('idColumn');
  if (isYearName(words) || (holdsYears(column) && words.split(' ').some(isYearName))) return because('yearColumn');
  // As in 20240301, or a count of days or seconds.
  if (isDateName(words) && column.kind === 'number' && column.min >= 10_000) return because('dateColumn');
  // As R and pandas write their row names.
  if (layout.names && column.index === 0 && !words && isKey) return because('rowCounter');
  return undefined;
}

/** Bookkeeping that only its values give away. In a small table they may be chance, so two features must remain. */
function unnamedBookkeeping(column: Column, { columns, layout }: Survey, others: number): Reason | undefined {
  if (!column.isWhole || others === 0) return undefined;
  const isFirst = column === columns.find(({ kind }) => kind !== 'empty');
  const isLong = column.numbers >= 10;
  const counts = column.steps >= 0.9 * (column.numbers - 1);
  const startsAsCounter = column.min === 0 || column.min === 1;
  if (
    counts &&
    (isLong ? isFirst || startsAsCounter : isFirst && startsAsCounter && others >= 2 && column.numbers >= 4)
  ) {
    const isCoordinate =
      /^[xy]\d$/i.test(column.name) ||
      (/^[xy]$/i.test(column.name) && columns.some(({ name }) => name !== column.name && /^[xy]$/i.test(name)));
    return isCoordinate ? undefined : because('rowCounter');
  }
  const isLarge = column.min >= 1000 && column.max >= 10_000;
  return !layout.names && isFirst && isLarge && column.uniqueness >= 0.9 && (isLong || others >= 2)
    ? because('idColumn')
    : undefined;
}

export function guessLabel(survey: Survey, features: readonly Column[] = []): Column | undefined {
  const free = survey.columns.filter((column) => column.kind !== 'empty' && !features.includes(column));
  const candidates = free
    .map((column) => ({ column, classes: column.countClasses(), rank: labelRank(column.name) }))
    .filter(
      ({ column, rank }) =>
        rank >= 0 ||
        (!namedBookkeeping(column, survey) &&
          !holdsYears(column) &&
          !holdsDates(column) &&
          column.filled >= survey.rowCount / 2),
    );
  type Candidate = (typeof candidates)[number];
  type Test = (candidate: Candidate) => boolean;

  // A closing column of remarks or of one repeated word does not make the column before it any less the last.
  const varied = candidates.filter(
    ({ column, classes }) =>
      column.kind === 'number' || (classes > 1 && classes <= Math.max(limits.classes, column.filled / 2)),
  );
  const last: Test = (candidate) => candidate === varied.at(-1);
  const edge: Test = (candidate) => last(candidate) || candidate === varied[0];
  const few: Test = ({ classes }) => classes > 1 && classes <= limits.classes;
  const repeats: Test = ({ column, classes }) => classes < column.filled;
  const many: Test = ({ column, classes }) => classes <= column.filled / 2;
  const text: Test = ({ column }) => column.kind === 'text';
  const whole: Test = ({ column }) => column.isWhole;
  const binary: Test = ({ column, classes }) => classes === 2 && column.isWhole && column.min >= -1 && column.max === 1;
  const single: Test = ({ classes }) => classes === 1;
  const named =
    (rank: number): Test =>
    (candidate) =>
      candidate.rank === rank;
  const namedY: Test = ({ column }) =>
    /^y$/i.test(column.name) && !survey.columns.some(({ name }) => /^x$/i.test(name));
  const surelyNamed: Test = ({ rank }) => rank >= 0 && rank <= 2;

  // The surest sign first. Among columns that show the same signs, the last wins.
  const signs: Test[][] = [
    [named(0), few],
    [named(1), few],
    [named(2), few],
    [surelyNamed, text],
    [surelyNamed, whole, many],
    [namedY, few, repeats, whole],
    [text, few, repeats, last],
    [named(3), few],
    [text, few, repeats, edge],
    [binary, repeats, last],
    [text, few, last],
    [text, few, repeats],
    [text, many, ({ column }) => column === free.at(-1) || column === free[0], (candidate) => !single(candidate)],
    [text, single, ({ column }) => column === free.at(-1) && !survey.layout.names],
    [whole, few, repeats, last],
    [text, few],
    [whole, few, repeats, edge],
    [binary, last],
    [whole, few, many],
    [few, many, edge],
    [text, repeats],
    [whole, few, last],
    [whole, many, last],
  ];
  for (const tests of signs) {
    const found = candidates.findLast((candidate) => tests.every((test) => test(candidate)));
    if (found) return found.column;
  }
  return undefined;
}

/** Why a column is no feature by default. */
function objection(column: Column, survey: Survey): Reason | undefined {
  if (column.kind === 'empty') return because('emptyColumn');
  if (column.kind === 'text') return because('textColumn', excerpt(column.firstWord));
  // A note or a sum beside the table would otherwise cost nearly every row.
  if ((!column.name || isNumber(column.name)) && column.filled <= survey.rowCount * (survey.layout.names ? 0.5 : 0.1))
    return because('sparseColumn');
  return namedBookkeeping(column, survey);
}

export function chooseFeatures(
  survey: Survey,
  label: Column | undefined,
  chosen?: Column[],
): { features: Column[]; ignored: Ignored[] } {
  const rest = survey.columns.filter((column) => column !== label);
  const reasons = new Map(rest.map((column) => [column, objection(column, survey)]));
  const numeric = rest.filter((column) => !reasons.get(column));
  let others = numeric.length - 1;
  for (const column of numeric) {
    const reason = unnamedBookkeeping(column, survey, others);
    if (reason) others--;
    reasons.set(column, reason);
  }
  const features = chosen ?? numeric.filter((column) => !reasons.get(column));
  const kept = new Set(features);
  const ignored = rest
    // A trailing separator makes a column with neither name nor cells.
    .filter((column) => !kept.has(column) && (column.name || column.kind !== 'empty'))
    .map((column) => ({
      column: column.displayName,
      index: column.index,
      ...(reasons.get(column) ?? because('notChosen')),
    }));
  return { features, ignored };
}
