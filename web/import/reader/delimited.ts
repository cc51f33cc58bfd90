import Papa from 'papaparse';
import { tidy } from './cells.ts';
import { limits } from './limits.ts';
import { fail } from './notices.ts';
import { type Batch, type Grid, type Row, usedLength } from './rows.ts';

export interface Dialect {
  delimiter: string;
  /** For columns that are lined up with white space: what lies between two cells. */
  run?: string;
  /** For tabs, which may be doubled to line cells up: how many cells a row has. */
  width?: number;
}

const firstChunkLength = 4096;
const chunkLength = 32_768;
/** Stands for a run of white space, since a cell may keep a single space. */
const runMark = '\t';

/** Rewrites whole lines into the strict form that Papa Parse reads, and keeps their number. */
function regularize(lines: string, { delimiter, run }: Dialect): string {
  let text = lines.replace(/\r\n?/g, '\n');
  if (run) {
    const trimmed = text.split('\n').map((line) => line.trim());
    const between = new RegExp(`(?<!\\S)("[^"\\n]*")|${run}`, 'g');
    return unquoteComments(trimmed.join('\n')).replace(between, (_, quoted) => quoted ?? runMark);
  }
  // Markdown's rules, and its marks for bold and code.
  if (delimiter === '|') text = text.replace(/^[-+=|: ]+$|\*\*|(?<!`)`(?!`)/gm, '');
  if (!text.includes('"')) return text;
  const separator = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const quotedCell = new RegExp(`(?<=^|${separator}) *("[^"\\n]*(?:""[^"\\n]*)*")`, 'gm');
  const titleWithQuotes = new RegExp(`^"([^"\\n]+)"( [^\\s"${separator}][^\\n"${separator}]*)$`, 'gm');
  return unquoteComments(text.includes(' "') ? text.replace(quotedCell, '$1') : text).replace(titleWithQuotes, '$1$2');
}

/** A lone quote in a comment must not open a cell. */
const unquoteComments = (text: string): string =>
  text.replace(/^(?:#|\/\/|%) .*/gm, (comment) =>
    comment.split('"').length % 2 ? comment : comment.replaceAll('"', ''),
  );

function* parse(text: string, dialect: Dialect): Generator<Batch> {
  const lineEnd = /\r\n?|\n/g;
  // The start of a row whose quoted cell goes on in the next chunk.
  let unfinished = '';
  let line = 1;
  for (let from = 0; from < text.length; ) {
    lineEnd.lastIndex = from + Math.max(unfinished.length, Math.min(firstChunkLength + from, chunkLength));
    const to = lineEnd.test(text) ? lineEnd.lastIndex : text.length;
    if (to - from > limits.lineLength + Math.max(unfinished.length, chunkLength))
      fail('lineTooLong', limits.lineLength);
    const chunk = unfinished + regularize(text.slice(from, to), dialect) + (to === text.length ? '\n' : '');
    const parser = new Papa.Parser({ delimiter: dialect.run ? runMark : dialect.delimiter, newline: '\n' });
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(chunk, 0, true);
    const hasQuotes = chunk.includes('"');
    const rows: Row[] = [];
    for (const cells of errors.length > 0 ? data.slice(0, errors[0].row) : data) {
      const filled = usedLength(cells) > (dialect.width ?? cells.length) ? cells.filter(tidy) : cells;
      if (usedLength(cells) > 0) rows.push({ line, cells: filled.length === dialect.width ? filled : cells });
      line += hasQuotes ? cells.join('').split('\n').length : 1;
    }
    unfinished = chunk.slice(meta.cursor);
    from = to;
    yield { rows, share: to / text.length };
    if (errors.length > 0 || unfinished.length > (to === text.length ? 0 : limits.lineLength)) fail('badQuote', line);
  }
}

export function delimitedGrid(text: string, dialect: Dialect): Grid {
  return { delimiter: dialect.delimiter, batches: () => parse(text, dialect) };
}
