import type { Points } from './points.ts';

/** A table of labelled rows, which may have more classes and columns than one run uses. */
export type Source = Pick<Points, 'cells' | 'width' | 'joinsAt'> & { labels: Uint8Array | Uint16Array };

export interface Selection extends Omit<Points, 'classes'> {
  /** Where each row stands in the source. */
  sourceRows: Uint32Array;
}

/** Keeps the given columns, and the rows that have no NaN in them and whose class is in a group. Each group is a class. */
export function select(source: Source, groups: readonly (readonly number[])[], columns: readonly number[]): Selection {
  const groupOf: (number | undefined)[] = [];
  for (const [group, members] of groups.entries()) for (const member of members) groupOf[member] = group;
  const kept = new Uint32Array(source.labels.length);
  const width = columns.length;
  let count = 0;
  for (let row = 0; row < kept.length; row++) {
    let sum = groupOf[source.labels[row]] ?? Number.NaN; // Any NaN makes the sum NaN.
    for (let j = 0; j < width; j++) sum += source.cells[row * source.width + columns[j]];
    if (!Number.isNaN(sum)) kept[count++] = row;
  }

  const sourceRows = kept.subarray(0, count);
  const cells = new Float64Array(count * width);
  const labels = new Uint8Array(count);
  for (let i = 0; i < count; i++) {
    labels[i] = groupOf[source.labels[kept[i]]] as number;
    for (let j = 0; j < width; j++) cells[i * width + j] = source.cells[kept[i] * source.width + columns[j]];
  }
  const joinsAt = source.joinsAt.length > 0 ? sourceRows.map((row) => source.joinsAt[row]) : source.joinsAt;
  return { cells, width, labels, joinsAt, sourceRows };
}
