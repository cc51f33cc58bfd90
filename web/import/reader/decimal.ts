import { type DecimalMark, readNumber } from './cells.ts';
import type { Column } from './column.ts';
import { excerpt, fail, type Notice, notice } from './notices.ts';
import type { ReadOptions } from './options.ts';

/** The one mark that the table's numbers need, if there is one. */
export function tableMark(columns: readonly Column[]): DecimalMark | undefined {
  const needed = (['.', ','] as const).filter((mark) =>
    columns.some((each) => each.kind === 'number' && each.marks[mark]),
  );
  return needed.length === 1 ? needed[0] : undefined;
}

/** The mark with which to read a column: by its own numbers, else by the table's, else by the convention for its delimiter. */
export function columnMark(
  column: Column,
  { decimal, decimals }: ReadOptions,
  ofTable: DecimalMark | undefined,
  delimiter: string | undefined,
  notices: Notice[],
): DecimalMark {
  const { index, title, hasBareNumber, marks } = column;
  const { '.': point, ',': comma, either } = marks;
  const given = decimals?.[index] ?? decimal;
  if (given) return given;
  if (point && comma) fail('mixedDecimals', title, point.line, excerpt(point.cell), comma.line, excerpt(comma.cell));
  if (point || comma || !either) return point ? '.' : comma ? ',' : (ofTable ?? '.');

  const cell = excerpt(either.cell);
  const written = /[,，]/.test(cell) ? ',' : '.';
  // 850 beside 1.234 suggests thousands.
  const fitsConvention = delimiter === ';' ? written === ',' : written === '.' && !hasBareNumber;
  const mark =
    ofTable ?? (delimiter === ',' ? '.' : fitsConvention ? written : fail('ambiguousNumber', either.line, title, cell));
  const isSure =
    (mark === '.' && written === '.' && delimiter === ',') || (ofTable && (mark === written) !== hasBareNumber);
  const alternative: ReadOptions = { decimals: { ...decimals, [index]: mark === '.' ? ',' : '.' } };
  if (!isSure) notices.push({ ...notice('assumedDecimal', title, cell, readNumber(either.cell, mark)), alternative });
  return mark;
}
