import Papa from 'papaparse';
import type { Job } from '../api/job.ts';

export type Cell = string | number | null | undefined;

/** Text that a spreadsheet would run, also with the full-width signs of Japanese and Korean. "-1" is just a number. */
const formula = /^(?![+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$)(\s*[=+\-@＝＋－＠]|[\t\r\n])/i;
/** Without it, Excel reads the file in the system's own code page and garbles all but ASCII. */
const byteOrderMark = '\ufeff';

/** Rows as lines of a CSV file. Text that looks like a formula gets a leading apostrophe. */
function toLines(rows: readonly (readonly Cell[])[]): string {
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t]/.test(cell);
  return `${Papa.unparse(rows as Cell[][], { escapeFormulae: formula, quotes })}\r\n`;
}

export const toCsv = (rows: readonly (readonly Cell[])[]): string => byteOrderMark + toLines(rows);

const cellsPerPiece = 2000;

/** A file whose rows take time to work out. */
export function* longCsv(headings: Cell[], count: number, rowAt: (index: number) => Job<Cell[]> | Cell[]): Job<string> {
  let text = toCsv([headings]);
  let rows: Cell[][] = [];
  for (let index = 0; index < count; index++) {
    const row = rowAt(index);
    rows.push(Array.isArray(row) ? row : yield* row);
    if (rows.length * headings.length < cellsPerPiece && index < count - 1) continue;
    text += toLines(rows);
    rows = [];
    yield index / count;
  }
  return text;
}
