// Rows of totals and means, which would otherwise be a class of their own with one far point.
import { type Cell, fold, isBlank, isText, readAnyNumber } from './cells.ts';
import type { Column } from './column.ts';
import { captionOf, isSubtotalName, isSummaryName, isTotalName } from './names.ts';
import type { Row } from './rows.ts';

/** With fewer rows than this, a sum or a class of one may be chance. */
const fewestRows = 5;

/** One of a row's numbers, and what its column holds above it. */
interface Entry {
  value: number;
  column: Column;
  /** From the rows that the column has yet to take in. */
  recent: number[];
}

function isSum({ value, column, recent }: Entry): boolean {
  const sum = recent.reduce((a, b) => a + b, column.sum);
  // A sheet adds up more digits than it shows.
  return column.numbers + recent.length >= fewestRows && Math.abs(value - sum) <= 1e-3 * Math.abs(sum);
}

const exceedsAll = ({ value, column, recent }: Entry): boolean => value > Math.max(column.max, ...recent);

const couldBeExtreme = ({ value, column, recent }: Entry): boolean =>
  [column.min, column.max, ...recent].includes(value);

/** The caption of a table's last row, if that sums it up. The columns hold every row before those `above`. */
export function summaryCaption({ cells }: Row, above: Row[], columns: Column[]): Cell | undefined {
  const entries = columns
    .map((column) => ({
      value: readAnyNumber(cells[column.index] ?? ''),
      column,
      recent: above.map((row) => readAnyNumber(row.cells[column.index] ?? '')).filter(Number.isFinite),
    }))
    .filter(({ value }) => Number.isFinite(value));
  const isCaption = (cell: Cell, index: number): boolean => {
    const caption = captionOf(cell);
    // "Average" is a class if another row has it too, and Max and Min are also people.
    return (
      isSummaryName(caption) &&
      (index === 0 || caption.split(' ').length <= 2) &&
      !columns[index]?.count(cell) &&
      !above.some((row) => fold(row.cells[index] ?? '') === fold(cell)) &&
      (!/^m(?:ax|in)$/.test(caption) ||
        entries.every(couldBeExtreme) ||
        above.some(({ cells }) => isSummaryName(captionOf(cells[index] ?? ''))))
    );
  };
  const addsUp = entries.every(isSum) && entries.filter(exceedsAll).length > 1;
  return cells.find(isCaption) ?? (addsUp ? cells.find((cell) => !isBlank(cell)) : undefined);
}

/** Whether a label marks a total above the table or within it. */
export function marksTotal(cell: Cell, label: Column): boolean {
  const caption = captionOf(cell);
  return isSubtotalName(caption) || (isTotalName(caption) && label.count(cell) === 1 && label.filled > fewestRows);
}

/** Whether a row gives every feature a new name, as the header of a second table does. */
export function renames({ cells }: Row, features: Column[]): boolean {
  const names = features.map(({ index }) => cells[index] ?? '');
  return (
    names.length > 1 &&
    names.every((name, i) => isText(name) && fold(name) !== fold(features[i].name)) &&
    new Set(names).size === names.length
  );
}
