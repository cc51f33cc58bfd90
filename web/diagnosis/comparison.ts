import type { History } from '#core';
import { numpyUnit, type Printed } from './precision.ts';
import { isOfModel, type Reading } from './readings.ts';

/** Programs add up in different orders, so even a full printout is only good to nine digits. */
const doubleError = 1e-9;
/** The absolute error allowed, since rounding leaves a small number where exact arithmetic gives 0. */
const noise = 1e-13;
/** Digits tell programs apart if they resolve this share of a number. */
const preciseShare = 1e-3;

interface Strictness {
  /** Takes the numbers to be unrounded, however few their digits. */
  literal?: boolean;
  /** The relative error of the program's arithmetic. */
  error?: number;
}

export interface Difference {
  reading: Reading;
  /** The first row that differs. */
  row: number;
  /** Empty if the run has ended before that. */
  ours: number[];
}

/** The weights and then the bias, at one entry of a history. */
export function modelAt({ weights, bias }: History, entry: number): number[] {
  const width = weights.length / bias.length;
  return [...weights.subarray(entry * width, (entry + 1) * width), bias[entry]];
}

const sizeOf = (values: number[]): number => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** What a program with this history would print in a row of a reading, and the size that its rounding goes by. */
function expected(reading: Reading, row: number, history: History): { values: number[]; size: number } {
  const { quantity, biasAt, negated, moments, final } = reading;
  const last = history.bias.length - 1;
  const entry = final ? Math.min(moments[row], last) : moments[row];
  if (entry > last) return { values: [], size: 0 };
  if (!isOfModel(quantity)) return { values: [history[quantity][entry]], size: history[quantity][entry] };
  const model = modelAt(history, entry);
  const weights = quantity === 'bias' ? [] : model.slice(0, -1);
  const bias = quantity === 'bias' || biasAt ? [negated ? -history.bias[entry] : history.bias[entry]] : [];
  return { values: biasAt === 'first' ? [...bias, ...weights] : [...weights, ...bias], size: sizeOf(model) };
}

/** The first row of a reading that a history does not give. Past an overflow, `nan` and `inf` are alike. */
export function firstDifference(
  reading: Reading,
  history: History,
  { literal, error = doubleError }: Strictness,
): Difference | undefined {
  for (const [row, printed] of reading.rows.entries()) {
    const { values, size } = expected(reading, row, history);
    const matches = ({ value, tolerance }: Printed, place: number): boolean => {
      if (!Number.isFinite(size) || !Number.isFinite(value))
        return !Number.isFinite(size) && printed.some((each) => !Number.isFinite(each.value));
      return (
        Math.abs(value - values[place]) <= (literal ? Math.min(tolerance, numpyUnit) : tolerance) + error * size + noise
      );
    };
    if (values.length === 0 || !printed.every(matches)) return { reading, row, ours: values };
  }
  return undefined;
}

/** Whether a reading has enough digits that a match is no accident of rounding. */
export const isPrecise = ({ rows }: Reading): boolean =>
  rows.some((row) =>
    row.some(({ value, tolerance }) => Number.isFinite(value) && tolerance < preciseShare * Math.abs(value)),
  );

export function isSameModel(one: number[], other: number[]): boolean {
  const allowed = doubleError * sizeOf(one) + noise;
  if (!Number.isFinite(allowed)) return !Number.isFinite(sizeOf(other));
  return one.every((value, place) => Math.abs(value - other[place]) <= allowed);
}

/** Whether two programs end every epoch with the same weights. One that has stopped keeps its last. */
export function isSameTraining(one: History, other: History): boolean {
  const at = (history: History, entry: number): number[] => modelAt(history, Math.min(entry, history.bias.length - 1));
  const longer = one.bias.length > other.bias.length ? one : other;
  return longer.bias.every((_, entry) => entry === 0 || isSameModel(at(one, entry), at(other, entry)));
}
