import { limits } from '#core-constants';
import { checkValue, isList, listOfLength, wholeNumber } from './checks.ts';
import { core, unwrap } from './core.ts';
import { fail, quote } from './errors.ts';

export type Label = string | number;
/** Rows of numbers, or one flat array that holds them row after row. */
export type Rows = readonly ArrayLike<number>[] | Float64Array;

export interface Data<Class extends Label = Label> {
  X: Rows;
  y: ArrayLike<Class>;
  /** The labels, low class first. Sorted by default. */
  classes?: readonly Class[];
  featureNames?: readonly string[];
  /** For online learning: how many epochs pass before each row arrives. */
  joinsAt?: ArrayLike<number>;
}

/** Data in the form that the core takes. Nothing ever writes to these arrays, so they can be shared. */
export interface Points<Class extends Label = Label> {
  /** Row after row. */
  cells: Float64Array;
  width: number;
  /** Indexes into `classes`. */
  labels: Uint8Array;
  classes: readonly Class[];
  /** Empty if all rows are there from the start. */
  joinsAt: Uint32Array;
}

export const noArrivals = new Uint32Array(0);

const isFlat = (X: unknown): X is Float64Array => ArrayBuffer.isView(X) && typeof (X as Float64Array)[0] !== 'bigint';

/** The rows, checked: a copy unless they are only `borrowed`. The core checks the range of the values. */
export function flatten(X: Rows, width: number, borrowed = false): Float64Array {
  if (isFlat(X)) {
    if (X.length % width !== 0) fail((m) => m.flatLength(X.length, width));
    return borrowed && X instanceof Float64Array ? X : new Float64Array(X);
  }
  if (!Array.isArray(X)) fail((m) => m.notRows);
  const cells = new Float64Array(X.length * width);
  for (let i = 0, at = 0; i < X.length; i++) {
    const row = X[i];
    if (!isList(row) || row.length !== width) raggedRow(i, width);
    for (let j = 0; j < width; j++) {
      const cell: unknown = row[j];
      cells[at++] = typeof cell === 'number' ? cell : Number.NaN;
    }
  }
  return cells;
}

function raggedRow(index: number, width: number): never {
  fail((m) => m.raggedRow(index + 1, width));
}

export function sortedClasses<Class extends Label>(classes: readonly Class[]): Class[] {
  const numeric = classes.every((label) => String(label).trim() !== '' && Number.isFinite(Number(label)));
  return [...classes].sort((a, b) => (numeric ? Number(a) - Number(b) : 0) || (a < b ? -1 : 1));
}

/** The distinct labels, and each row's index among them. */
function findClasses<Class extends Label>(y: ArrayLike<Class>): { found: Class[]; labels: Uint8Array } {
  const found: Class[] = [];
  const labels = new Uint8Array(y.length);
  for (let row = 0; row < y.length; row++) {
    const label = y[row];
    const index = found.indexOf(label);
    labels[row] = index < 0 ? found.length : index;
    if (index >= 0) continue;
    if (typeof label !== typeof y[0] || !(typeof label === 'string' || Number.isFinite(label)))
      fail((m) => m.badLabel(row + 1));
    if (found.push(label) > limits.classes) fail((m) => m.tooManyClasses(limits.classes));
    if (found.length !== 2 || y.length < 64) continue;
    // These are likely to be all the classes. Sorting them now spares renumbering every row.
    if (sortedClasses(found)[0] === label) {
      found.reverse();
      labels.fill(1, 0, row)[row] = 0;
    }
    row = Math.max(row, indexTwoClasses(y, found[0], found[1], labels) - 1);
  }
  return { found, labels };
}

/**
 * The usual case, four rows at a time and with no branch on the class, which the processor could not predict. Returns
 * how many rows it has done: it stops short of a third class.
 */
function indexTwoClasses(y: ArrayLike<Label>, first: Label, second: Label, labels: Uint8Array): number {
  const fours = new Int32Array(labels.buffer, 0, labels.length >> 2);
  let row = 0;
  for (const end = 4 * fours.length; row < end; row += 4) {
    const a = y[row];
    const b = y[row | 1];
    const c = y[row | 2];
    const d = y[row | 3];
    const firsts = +(a === first) | (+(b === first) << 8) | (+(c === first) << 16) | (+(d === first) << 24);
    const seconds = +(a === second) | (+(b === second) << 8) | (+(c === second) << 16) | (+(d === second) << 24);
    if ((firsts | seconds) !== 0x01010101) break;
    fours[row >> 2] = seconds;
  }
  return row;
}

/** Turns indexes into `found` into indexes into `classes`. */
function renumber<Class extends Label>(labels: Uint8Array, found: Class[], classes: readonly Class[]): Uint8Array {
  const places = found.map((label) => classes.indexOf(label));
  if (places.every((place, index) => place === index)) return labels;
  for (let i = 0; i < labels.length; i++) labels[i] = places[labels[i]];
  return labels;
}

function checkClasses<Class extends Label>(classes: readonly Class[], present: Class[], y: ArrayLike<Class>): Class[] {
  if (!isList(classes) || new Set(classes).size !== classes.length) fail((m) => m.badClasses);
  if (classes.length > limits.classes) fail((m) => m.tooManyClasses(limits.classes));
  for (const label of present)
    if (!classes.includes(label)) fail((m) => m.unlistedLabel(Array.from(y).indexOf(label) + 1, quote(label)));
  return Array.from(classes);
}

export function checkArrivals(joinsAt: ArrayLike<number> | undefined, rows: number): Uint32Array {
  if (joinsAt === undefined) return noArrivals;
  checkValue('joinsAt', joinsAt, listOfLength(rows));
  for (let i = 0; i < rows; i++) {
    // A schema costs too much to run on every row, so it only words the fault.
    const epoch = joinsAt[i];
    if (!Number.isInteger(epoch) || epoch < 0 || epoch > limits.epochs)
      checkValue('joinsAt', epoch, wholeNumber(0, limits.epochs));
  }
  return Uint32Array.from(joinsAt);
}

/** Checks and copies the user's data. With `known`, it is more data for a model, and need not hold every class. */
export function toPoints<Class extends Label>(
  data: Data<Class>,
  known?: Pick<Points<Class>, 'classes' | 'width'>,
): Points<Class> {
  const { X, y } = Object(data) as Data<Class>;
  if (!isList(X) || !isList(y)) fail((m) => m.notData);
  if (y.length === 0 && (X.length === 0 || isFlat(X))) fail((m) => m.noRows);
  if (!isFlat(X) && X.length !== y.length) fail((m) => m.rowCount(X.length, y.length));
  if (isFlat(X) && X.length % y.length !== 0) fail((m) => m.flatLength(X.length, y.length));
  if (!isFlat(X) && !isList(X[0])) fail((m) => m.notRows);
  const width = isFlat(X) ? X.length / y.length : X[0].length;
  if (known && known.width !== width) raggedRow(0, known.width);
  unwrap(core().checkShape(y.length, width));
  if (data.featureNames) checkValue('featureNames', data.featureNames, listOfLength(width));

  const { found, labels } = findClasses(y);
  const present = sortedClasses(found);
  const listed = known?.classes ?? data.classes;
  const classes = listed ? checkClasses(listed, present, y) : present;
  if (!known) {
    for (const label of classes) if (!present.includes(label)) fail((m) => m.emptyClass(quote(label)));
    if (classes.length < 2) fail((m) => m.oneClass);
  }
  const joinsAt = checkArrivals(data.joinsAt, y.length);
  return { cells: flatten(X, width), width, labels: renumber(labels, found, classes), classes, joinsAt };
}

/** As `toPoints`, for the functions that take exactly two classes. */
export function toTwoClassPoints<Class extends Label>(data: Data<Class>): Points<Class> {
  const points = toPoints(data);
  if (points.classes.length > 2) fail((m) => m.needsOneVsRest(points.classes.length));
  return points;
}

/** The reverse of `flatten`. */
export function toRows(cells: Float64Array, width: number): number[][] {
  const rows: number[][] = [];
  for (let at = 0; at < cells.length; ) {
    const row: number[] = [];
    while (row.length < width) row.push(cells[at++]);
    rows.push(row);
  }
  return rows;
}
