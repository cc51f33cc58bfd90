import type { Selection as CoreSelection } from '#core';
import { limits } from '#core-constants';
import { core } from './core.ts';
import { complete, type Job } from './job.ts';
import type { Points } from './points.ts';

/** A table of labelled rows, which may have more classes and columns than one run uses. */
export type Source = Pick<Points, 'cells' | 'width' | 'joinsAt'> & { labels: Uint8Array | Uint16Array };
type Groups = readonly (readonly number[])[];

export interface Selection extends Omit<Points, 'classes'>, Omit<CoreSelection, 'rows'> {
  /** Where each row stands in the source. */
  sourceRows: Uint32Array;
}

const cellsPerSlice = 32_000;

function* findRows(source: Source, groups: Groups, columns: readonly number[]): Job<CoreSelection> {
  const selector = new (core().Selector)(Uint32Array.from(columns));
  try {
    for (const group of groups) selector.addClass(Uint32Array.from(group));
    const step = Math.ceil(cellsPerSlice / source.width);
    for (let first = 0; first < source.labels.length; first += step) {
      selector.read(source, first, new Uint32Array(source.labels.subarray(first, first + step)));
      yield 0;
    }
    return selector.finish();
  } finally {
    selector.delete();
  }
}

function copyRows({ cells, width }: Source, rows: Uint32Array, columns: readonly number[], to: Float64Array): void {
  for (let i = 0, at = 0; i < rows.length; i++)
    for (const column of columns) to[at++] = cells[rows[i] * width + column];
}

/** The given columns of the rows that the core selects. Each group of labels is a class. A whole table is not copied. */
export function* select(source: Source, groups: Groups, columns: readonly number[]): Job<Selection> {
  const { rows, ...found } = yield* findRows(source, groups, columns);
  const width = columns.length;
  const isWhole = rows.length * width === source.cells.length && columns.every((column, place) => column === place);
  const cells = isWhole ? source.cells : new Float64Array(rows.length * width);
  const step = Math.ceil(cellsPerSlice / width);
  for (let first = 0; !isWhole && first < rows.length; first += step) {
    copyRows(source, rows.subarray(first, first + step), columns, cells.subarray(first * width));
    yield 0;
  }
  const joinsAt = source.joinsAt.length > 0 ? rows.map((row) => source.joinsAt[row]) : source.joinsAt;
  return { ...found, cells, width, joinsAt, sourceRows: rows };
}

export const columnMeans = (points: Points): Float64Array =>
  complete(findRows(points, [[...Array(limits.classes).keys()]], [...Array(points.width).keys()])).mean;
