import { limits } from '#core-constants';
import type { ResolvedSettings } from '../api/settings.ts';
import { traitsOf } from '../rules/rules.ts';
import type { Printed } from './precision.ts';
import type { Field } from './printout.ts';

export const quantities = ['updates', 'errors', 'loss', 'weights', 'bias'] as const;
export type Quantity = (typeof quantities)[number];

/** What a program prints after. */
export type Interval = 'epoch' | 'sample' | 'update';

/** One way to understand a field. */
export interface Reading {
  field: Field;
  quantity: Quantity;
  rows: Printed[][];
  /** For each row, how many intervals of training had passed when it was printed. */
  moments: number[];
  interval: Interval;
  /** Whether its one row is what training ended with. */
  final: boolean;
  /** Where the bias stands among weights, if it does. */
  biasAt?: 'first' | 'last';
  /** Whether the bias is printed as a threshold, −b. */
  negated?: boolean;
}

/** What a field is read against. */
export interface Context {
  settings: ResolvedSettings;
  width: number;
  fields: Field[];
}

export const lastMoment = ({ moments }: Reading): number => moments[moments.length - 1];
/** Whether it has a value after every sample, and not only after an epoch. */
export const isOfModel = (quantity: Quantity): quantity is 'weights' | 'bias' =>
  quantity === 'weights' || quantity === 'bias';
const isRising = (counters: Field['counters']): counters is number[] =>
  counters.every(
    (counter, row) => counter !== undefined && counter <= limits.epochs && counter > (counters[row - 1] ?? -1),
  );

/** The field's numbers in the shape of a quantity, if they can be that. */
function rowsAs(quantity: Quantity, field: Field, width: number): Printed[][] | undefined {
  const numbers = field.rows.flat();
  if (quantity === 'weights') {
    const isColumn = !field.numbered && width > 1 && numbers.length === field.rows.length;
    const rows = isColumn ? [numbers] : field.rows;
    const size = rows[0].length;
    return (size === width || size === width + 1) && rows.every((row) => row.length === size) ? rows : undefined;
  }
  if (field.rows.length > 1 && numbers.length > field.rows.length) return undefined;
  const canBe = ({ value }: Printed): boolean =>
    quantity === 'bias' || (quantity === 'loss' ? !(value < 0) : Number.isInteger(value) && value >= 0);
  return numbers.every(canBe) ? numbers.map((number) => [number]) : undefined;
}

/** All that a field's numbers could be, whatever its label says. */
export const possibleQuantities = (field: Field, width: number): Quantity[] =>
  quantities.filter((quantity) => rowsAs(quantity, field, width));

/** What the label, or else the look of the numbers, leaves open. The likeliest comes first. */
export function likelyQuantities(field: Field, { settings, width, fields }: Context): Quantity[] {
  const numbers = field.rows.flat();
  const possible = possibleQuantities(field, width);
  const { descends } = traitsOf(settings);
  const counts: Quantity[] = descends ? ['errors'] : ['updates', 'errors'];
  const mayBeLoss = descends && numbers.some(({ text }) => text.includes('.'));
  const countsOrLoss: Quantity[] = !possible.includes('errors') ? ['loss'] : mayBeLoss ? ['loss', ...counts] : counts;
  const named = fields.filter(({ kind }) => kind && kind !== 'other');
  const hasNamedWeights = named.some(({ kind }) => kind === 'weights');
  const neighbours = (hasNamedWeights ? named : fields).filter(
    (other) => other !== field && other.rows.length === field.rows.length,
  );
  const hasBias = neighbours.some(
    ({ kind, rows }) => kind === 'bias' || (kind === 'weights' && rows[0].length > width),
  );
  const isScalar = field.rows[0].length === 1;

  function unlabelled(): Quantity[] {
    if (isScalar && !hasBias && neighbours.some(({ rows }) => rows[0].length === width))
      return numbers.length > 1 ? ['bias', ...countsOrLoss] : ['bias'];
    // A program that names its results has printed something else here, such as its data or a timing.
    if (hasNamedWeights || (isScalar && named.some((other) => neighbours.includes(other)))) return [];
    if (!possible.includes('weights')) return countsOrLoss;
    if (numbers.every(({ text }) => /^\d+$/.test(text))) return [...counts, 'weights'];
    return descends && numbers.every(({ value }) => value > 0) ? ['weights', 'loss'] : ['weights'];
  }

  const byKind: Record<NonNullable<Field['kind']>, Quantity[]> = {
    other: [],
    weights: ['weights'],
    // R heads all its coefficients with "(Intercept)".
    bias: isScalar ? ['bias'] : ['weights', 'bias'],
    threshold: !isScalar ? ['weights'] : hasBias ? [] : ['bias'],
    updates: ['updates'],
    mistakes: countsOrLoss,
    loss: descends ? ['loss'] : ['loss', ...counts],
  };
  // One count on its own may be the last or the total.
  const isLone = numbers.length === 1 && !(field.numbered && fields.every(({ rows }) => rows.length === 1));
  return (field.kind ? byKind[field.kind] : unlabelled()).filter(
    (quantity) =>
      possible.includes(quantity) && !(isLone && !isOfModel(quantity) && (quantity !== 'loss' || !field.kind)),
  );
}

const textOf = (row: Printed[]): string => row.map(({ text }) => text).join();

type Timing = Pick<Reading, 'moments' | 'interval' | 'final'>;

/** When the rows may have been printed. Programs count from 0 or from 1, and print before an epoch or after it. */
function timingsOf(field: Field, quantity: Quantity, length: number, { settings, fields }: Context): Timing[] {
  const counters = length === field.rows.length ? field.counters : [];
  const counted = counters.length > 0 && isRising(counters);
  if (length === 1 && !(field.numbered && counted)) {
    const longest = fields.reduce((most, other) => Math.max(most, other.kind === 'other' ? 0 : other.rows.length), 0);
    const lengths = [...fields.filter(({ kind }) => kind === 'loss').map(({ rows }) => rows[0].length), longest];
    const named = counted ? [counters[0], counters[0] + 1] : [];
    const ends = [settings.epochs, ...named, ...lengths.filter((size) => size > 1)];
    return [...new Set(ends)].map((end) => ({ moments: [end], interval: 'epoch', final: true }));
  }
  const marks = counted ? counters : Array.from({ length }, (_, row) => row + 1);
  const isSparse = marks[0] > 1 || marks[1] > marks[0] + 1;
  const fromZero = counted && fields.some((other) => other.counters[0] === 0);
  const shifts = fromZero ? [1, 0] : isSparse ? [0, 1, -1] : [0, -1];
  const intervals: Interval[] = counters[0] === undefined || counted ? ['epoch'] : [];
  // Weights that never change would fit any run's first few samples.
  const moves = fields.some(
    ({ kind, rows }) => (!kind || kind === 'weights' || kind === 'bias') && new Set(rows.map(textOf)).size > 1,
  );
  if (isOfModel(quantity) && !traitsOf(settings).fullBatch && (moves || intervals.length === 0))
    intervals.push('sample', 'update');
  return intervals.flatMap((interval) =>
    shifts
      // The start has weights and errors, but has made no updates and met no loss.
      .filter(
        (shift) =>
          shift === shifts[0] || (marks[0] + shift > 0 && shift > 0) || (quantity !== 'updates' && quantity !== 'loss'),
      )
      .map((shift) => ({ moments: marks.map((mark) => mark + shift), interval, final: false })),
  );
}

/** Every way to read a field as a quantity, the usual ones first. */
export function readingsOf(field: Field, quantity: Quantity, context: Context): Reading[] {
  const rows = rowsAs(quantity, field, context.width)?.slice(0, limits.epochs);
  if (!rows) return [];
  const { epochs } = context.settings;
  // The result is often printed once more after the loop.
  if (epochs > 1 && rows.length === epochs + 1 && textOf(rows[epochs]) === textOf(rows[epochs - 1])) rows.pop();
  const withBias = quantity === 'weights' && rows[0].length > context.width;
  const places = withBias ? (['last', 'first'] as const) : [undefined];
  const isThreshold = quantity === 'bias' && field.kind === 'threshold';
  const signs = withBias || quantity === 'bias' ? [isThreshold, !isThreshold] : [false];
  return timingsOf(field, quantity, rows.length, context).flatMap((timing) =>
    signs.flatMap((negated) => places.map((biasAt) => ({ field, quantity, rows, ...timing, biasAt, negated }))),
  );
}
