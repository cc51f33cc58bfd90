import { type DecimalMark, readNumber } from './cells.ts';
import type { Column } from './column.ts';
import { excerpt, fail, type Notice, notice } from './notices.ts';

/** The one mark that the numbers of these columns need, if there is one. */
function provenMark(columns: readonly Column[]): DecimalMark | undefined {
  const needed = (['.', ','] as const).filter((mark) => columns.some((column) => column.marks[mark]));
  return needed.length === 1 ? needed[0] : undefined;
}

/** The table's decimal mark, as far as its numbers show it. */
export const tableMark = (columns: readonly Column[]): DecimalMark | undefined =>
  provenMark(columns.filter((column) => column.kind === 'number'));

/** Where no number settles what 1,234 or 1.234 means, the mark that goes with the delimiter. */
function customaryMark(column: Column, cell: string, delimiter?: string): DecimalMark | undefined {
  const hasComma = /[,，]/.test(cell);
  if (delimiter === ',') return '.';
  if (delimiter === ';') return hasComma ? ',' : undefined;
  // 850 beside 1.234 suggests thousands.
  return hasComma || column.hasBareNumber ? undefined : '.';
}

/** The mark with which to read a column: by its own numbers, else by the table's, else by custom. */
export function columnMark(
  column: Column,
  ofTable: DecimalMark | undefined,
  delimiter: string | undefined,
  notices: Notice[],
): DecimalMark {
  const { '.': point, ',': comma, either } = column.marks;
  if (point && comma)
    fail('mixedDecimals', column.title, point.line, excerpt(point.cell), comma.line, excerpt(comma.cell));
  const proven = provenMark([column]) ?? ofTable;
  if (proven || !either) return proven ?? '.';
  const cell = excerpt(either.cell);
  const mark = customaryMark(column, cell, delimiter) ?? fail('ambiguousNumber', either.line, column.title, cell);
  const isPlain = mark === '.' && delimiter === ',' && !/[,，]/.test(cell);
  if (!isPlain) notices.push(notice('assumedDecimal', column.title, cell, readNumber(either.cell, mark)));
  return mark;
}
