import Papa from 'papaparse';

export type Cell = string | number | null | undefined;

/** Text that a spreadsheet would run, also with the full-width signs of Japanese and Korean. "-1" is just a number. */
const formula = /^(?![+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$)(\s*[=+\-@＝＋－＠]|[\t\r\n])/i;
/** Without it, Excel reads the file in the system's own code page and garbles all but ASCII. */
const byteOrderMark = '\ufeff';

/** Rows as the text of a CSV file. Text that looks like a formula gets a leading apostrophe. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t]/.test(cell);
  return `${byteOrderMark}${Papa.unparse(rows as Cell[][], { escapeFormulae: formula, quotes })}\r\n`;
}
