import type { History } from '#core';
import type { Printed, Printout } from './printout.ts';

export const quantities = ['updates', 'errors', 'loss', 'weights', 'finalWeights'] as const;
export type Quantity = (typeof quantities)[number];

/** One way to understand a printout. */
export interface Reading {
  quantity: Quantity;
  /** The student's numbers for each epoch, or one row of final weights. */
  rows: Printed[][];
  bias?: 'first' | 'last';
}

export interface Difference {
  /** Counted from 1. */
  epoch: number;
  theirs: string[];
  /** Empty if the lab's run overflowed before this epoch. */
  ours: number[];
}

function chunked(numbers: Printed[], size: number): Printed[][] {
  return Array.from({ length: numbers.length / size }, (_, row) => numbers.slice(row * size, (row + 1) * size));
}

/** All that the numbers could be, likeliest first, for a run with this many weights. */
export function readingsOf({ rows }: Printout, width: number, adaline: boolean): Reading[] {
  const numbers = rows.flat();
  const counts = numbers.every(({ value }) => Number.isInteger(value) && value >= 0);
  const asWeights = (quantity: Quantity, table: Printed[][]): Reading[] => {
    if (table.some((row) => row.length !== table[0].length)) return [];
    if (table[0].length === width) return [{ quantity, rows: table }];
    return table[0].length === width + 1
      ? (['last', 'first'] as const).map((bias) => ({ quantity, rows: table, bias }))
      : [];
  };
  const asSeries = (...names: Quantity[]): Reading[] =>
    names.map((quantity) => ({ quantity, rows: chunked(numbers, 1) }));
  const table = rows.length > 1 && rows.some((row) => row.length > 1);
  const final = asWeights('finalWeights', [numbers]);
  if (table) return [...final, ...asWeights('weights', rows)];
  if (counts)
    return [
      ...(adaline ? asSeries('errors', 'updates') : asSeries('updates', 'errors')),
      ...asSeries('loss'),
      ...final,
    ];
  return [...final, ...asSeries('loss')];
}

function rowOf({ quantity, bias }: Reading, history: History, epoch: number, width: number): number[] {
  if (epoch >= history.bias.length || epoch < 0) return [];
  if (quantity !== 'weights' && quantity !== 'finalWeights') return [history[quantity][epoch]];
  const weights = [...history.weights.subarray(epoch * width, (epoch + 1) * width)];
  return bias === 'first'
    ? [history.bias[epoch], ...weights]
    : bias === 'last'
      ? [...weights, history.bias[epoch]]
      : weights;
}

/** The first epoch in which a run is not what was printed. Past an overflow, `nan` and `inf` are right. */
export function firstDifference(reading: Reading, history: History, width: number): Difference | undefined {
  for (const [index, printed] of reading.rows.entries()) {
    const epoch = reading.quantity === 'finalWeights' ? history.bias.length - 1 : index;
    const ours = rowOf(reading, history, epoch, width);
    const agrees =
      ours.length > 0
        ? printed.every(({ value, tolerance }, j) => Math.abs(value - ours[j]) <= tolerance)
        : printed.some(({ value }) => !Number.isFinite(value));
    if (!agrees) return { epoch: epoch + 1, theirs: printed.map(({ text }) => text), ours };
  }
  return undefined;
}
