// Finds the table among the first rows: where it starts, how wide it is and whether it has a header.
import { type Cell, fold, isBlank, isGap, isNumber, isPlaceholder, isText, readAnyNumber, tidy } from './cells.ts';
import { limits } from './limits.ts';
import { isIdName, labelRank, wordsOf } from './names.ts';
import { fail, ReadError } from './notices.ts';
import { commentMark, commonest, looksLikeComment, type Row, usedLength } from './rows.ts';

export interface Layout {
  /** The header's cells, one for each column. */
  names?: string[];
  width: number;
  /** The first line that is read as data. */
  firstLine: number;
  /** The lines above the table that are neither its header nor comments. */
  titleLines: number[];
  /** False where the data's own first cells look like comments, as "#1" does. */
  hasComments: boolean;
  /** About how many columns hold numbers. */
  numericColumns: number;
  /** Why the header cannot be settled without the user. */
  doubt?: ReadError;
}

/** What the bulk of the sample looks like. */
interface Body {
  rows: Row[];
  width: number;
  numeric: boolean[];
  delimiter?: string;
  /** The last line in which a column has this cell, or 0. */
  lastLineWith(cell: Cell, index: number): number;
}

const count = <T>(items: readonly T[], test: (item: T, index: number) => boolean): number => items.filter(test).length;
const columnOf = (rows: readonly Row[], index: number): Cell[] => rows.map(({ cells }) => cells[index] ?? '');

function describeBody(rows: Row[], delimiter?: string): Body {
  const withNumbers = rows.filter(({ cells }) => usedLength(cells) > 1 && cells.some(isNumber));
  if (withNumbers.length === 0) fail(rows.some(({ cells }) => usedLength(cells) > 1) ? 'noNumbers' : 'oneColumn');
  // From the end, so that a line above the table loses a tie.
  const [usual] = commonest(withNumbers.map(({ cells }) => cells.length).reverse());
  const regular = delimiter ? withNumbers.filter(({ cells }) => cells.length === usual) : withNumbers;
  const width = Math.max(...regular.map(({ cells }) => cells.length));
  if (width > limits.columns) fail('tooManyColumns', limits.columns);
  const numeric = Array.from({ length: width }, (_, index) => {
    const cells = columnOf(regular.slice(-40), index);
    const numbers = count(cells, isNumber);
    return numbers > 0 && numbers >= count(cells, isText) && numbers >= count(cells, isBlank) / 4;
  });
  const lastLines: Map<string, number>[] = [];
  const lastLineWith = (cell: Cell, index: number): number => {
    lastLines[index] ??= new Map(regular.map(({ line, cells }) => [fold(cells[index] ?? ''), line]));
    return lastLines[index].get(fold(cell)) ?? 0;
  };
  return { rows: regular, width, numeric, delimiter, lastLineWith };
}

/** How a row compares with the body. */
function compare(row: Row, { numeric, lastLineWith }: Body) {
  const recurs = (cell: Cell, index: number): boolean => lastLineWith(cell, index) > row.line;
  return {
    numbers: count(row.cells, (cell, index) => numeric[index] && isNumber(cell)),
    words: count(row.cells, (cell, index) => numeric[index] && isText(cell)),
    hasKnownLabel: (): boolean =>
      row.cells.some((cell, index) => numeric[index] === false && !isGap(cell) && recurs(cell, index)),
    hasColumnName: (): boolean =>
      row.cells.some(
        (cell, index) =>
          typeof cell === 'string' &&
          (labelRank(cell) >= 0 || (numeric[index] && isIdName(wordsOf(cell)))) &&
          !recurs(cell, index),
      ),
  };
}

/** Whether the row is the 0, 1, 2, … that pandas writes for columns without names. */
function isColumnNumbering(row: Row, body: Body): boolean {
  const cells = row.cells.slice(isBlank(row.cells[0]) ? 1 : 0, usedLength(row.cells));
  const aboveWords = row.cells.some((cell, index) => {
    const below = columnOf(
      body.rows.filter((other) => other !== row),
      index,
    );
    return isNumber(cell) && below.some(isText) && !below.some(isNumber);
  });
  return (
    cells.every((cell, index) => tidy(cell) === String(index)) &&
    (aboveWords || (isBlank(row.cells[0]) && cells.length > 2))
  );
}

const numbersIn = ({ cells }: Row, { numeric }: Body): number[] =>
  cells.filter((cell, index) => numeric[index] && isNumber(cell)).map(readAnyNumber);

const isSeries = (values: readonly number[]): boolean =>
  values.length > 1 &&
  values[1] > values[0] &&
  values.every((value, i) => Number.isInteger(value) && value === values[0] + i * (values[1] - values[0]));

/** Whether a row of numbers could well be names, such as years or wavelengths, and not data. */
function mayBeNames(row: Row, body: Body): boolean {
  const below = body.rows.filter((other) => other.line > row.line);
  const columns = row.cells.flatMap((cell, index) => (body.numeric[index] && isNumber(cell) ? [index] : []));
  const values = numbersIn(row, body);
  const { hasKnownLabel, hasColumnName } = compare(row, body);
  if (hasKnownLabel()) return false;
  if (hasColumnName()) return true;
  if (!isSeries(values) || below.length < 4) return false;
  const isNumbering = values.length > 2 && values[0] <= 1 && values[1] === values[0] + 1;
  return columns.every((index, i) => {
    const others = columnOf(below, index).map(readAnyNumber).filter(Number.isFinite);
    const [low, high] = [Math.min(...others), Math.max(...others)];
    const slack = isNumbering ? 0 : 3 * (high - low);
    return values[i] < low - slack || values[i] > high + slack || (isNumbering && !others.every(Number.isInteger));
  });
}

function isHeader(row: Row, body: Body): boolean {
  const { numbers, words, hasKnownLabel, hasColumnName } = compare(row, body);
  const filled = count(row.cells, (cell) => !isBlank(cell));
  if (filled < 2) return false;
  const hasSpoiltNumber = row.cells.some(
    (cell, index) => body.numeric[index] && isText(cell) && /^\W*\d/.test(`${cell}`),
  );
  if (numbers === 0) return words > 0 && !(hasSpoiltNumber && hasKnownLabel());
  // In doubt a row is data: at worst it is then listed as left out, whereas a false header would be lost unseen.
  if (hasKnownLabel()) return false;
  const isFull = filled >= count(body.numeric, Boolean);
  return (
    isFull &&
    ((hasColumnName() && (words > 0 || isSeries(numbersIn(row, body)))) ||
      (words > numbers && !hasSpoiltNumber) ||
      isColumnNumbering(row, body))
  );
}

function isData(row: Row, body: Body): boolean {
  const { numbers, words } = compare(row, body);
  const fits = body.delimiter !== ' ' || row.cells.length === body.width;
  return (
    fits &&
    words === 0 &&
    numbers > count(body.numeric, Boolean) / 2 &&
    usedLength(row.cells) > 1 &&
    !isHeader(row, body)
  );
}

function findFirstData(rows: Row[], body: Body): Row {
  // Details such as "Samples,150" can pass for data, but a full header follows them.
  const numericColumns = count(body.numeric, Boolean);
  const headerAt = rows
    .slice(0, 20)
    .findIndex((row) => compare(row, body).words === numericColumns && isHeader(row, body));
  const isDetail = (row: Row): boolean => isText(row.cells[0]) && !compare(row, body).hasKnownLabel();
  const start = headerAt > 0 && rows.slice(0, headerAt).every(isDetail) ? headerAt : 0;
  const isDataFrom = (from: number) => (row: Row, index: number) => index >= from && isData(row, body);
  return rows.find(isDataFrom(start)) ?? rows.find(isDataFrom(0)) ?? body.rows[0];
}

/** R writes no name above its row names, so that its header is one cell short. */
function startsWithRowNames({ rows }: Body): boolean {
  const cells = columnOf(rows, 0);
  const isName = (cell: Cell): boolean => isText(cell) || /^\d+$/.test(String(cell));
  const areRowNumbers = cells.length >= 20 || cells.every((cell, i) => Number(cell) === Number(cells[0]) + i);
  return cells.every(isName) && new Set(cells).size === cells.length && (areRowNumbers || cells.every(isText));
}

/** A sentence that was cut at its commas. */
const isProse = ({ cells }: Row, body: Body): boolean =>
  cells.slice(1).every((cell) => /^ /.test(`${cell}`)) && !/^ /.test(`${body.rows[0].cells[1]}`);

/** Names for fewer cells than the rows have: some delimiters may belong inside cells. */
function isShortHeader(row: Row, body: Body): boolean {
  if (!body.delimiter || row.cells.length >= body.width || !isHeader(row, body)) return false;
  return body.delimiter === ' ' ? compare(row, body).hasColumnName() : !isProse(row, body);
}

/** The names that a row would give the columns, if it has the shape of a header. */
function namesIn(row: Row, body: Body): string[] | undefined {
  const names = row.cells.map(tidy);
  const width = commonest(body.rows.map(({ cells }) => usedLength(cells)))[0];
  if (!body.delimiter || names.length >= width) {
    const named = count(body.numeric, (isNumeric, index) => isNumeric && Boolean(names[index]));
    const isTooLong = body.delimiter === ' ' && names.length > width;
    return named >= count(body.numeric, Boolean) / 2 && !isTooLong ? names : undefined;
  }
  return names.length === width - 1 && !isProse(row, body) && startsWithRowNames(body) ? ['', ...names] : undefined;
}

/** NumPy and gnuplot put the header in a comment, and some tables call their first column "#". */
function namesInComment({ cells }: Row, body: Body): string[] | undefined {
  const names = cells.map(tidy);
  if (body.delimiter === ' ' && names.length > body.width && !names[0].replace(commentMark, '')) names.shift();
  else if (!/^#(?: of |$)/.test(names[0])) names[0] = names[0].replace(commentMark, '').trim();
  const row = { line: 0, cells: names };
  if (usedLength(names) !== usedLength(body.rows[0].cells) || !isHeader(row, body)) return undefined;
  const couldBeSentence = body.delimiter === ' ' || isProse({ line: 0, cells }, body);
  return !couldBeSentence || names.some((name) => labelRank(name) >= 0 || /^x\d?$/i.test(name)) ? names : undefined;
}

const unit = /^(?:[([].*[)\]]|[mck]m|[mk]g|m[ls]|min|sec|%|°[CF]|℃)$/;

/** Group names and units repeat or leave cells empty, so the header is the row with the most distinct names. */
function richness(names: readonly string[]): number {
  const distinct = new Set(names.filter((name) => name && !isPlaceholder(name) && !unit.test(name)));
  return distinct.size + (names.some((name) => labelRank(name) >= 0) ? 0.5 : 0);
}

function findHeader(above: Row[], comments: Row[], body: Body): { line: number; names: string[] } | undefined {
  let best: { line: number; names: string[] } | undefined;
  for (const row of above) {
    const names = isHeader(row, body) && namesIn(row, body);
    if (names && (!best || richness(names) >= richness(best.names))) best = { line: row.line, names };
  }
  const comment = comments.at(-1);
  const names = comment && namesInComment(comment, body);
  return names && (!best || richness(names) > richness(best.names)) ? { line: comment.line, names } : best;
}

export function findLayout(sample: Row[], delimiter: string | undefined, wantsHeader: boolean | undefined): Layout {
  if (sample.length === 0) fail('empty');
  const tabular = sample.filter(({ cells }) => cells.slice(1).some(isNumber));
  const hashed = count(tabular, (row) => /^#[^\s#]/.test(`${row.cells[0]}`) && looksLikeComment(row));
  const hasComments = hashed <= tabular.length / 2;
  const rows = sample.filter((row) => !(hasComments && looksLikeComment(row)));
  const body = describeBody(rows, delimiter);

  const firstData = findFirstData(rows, body);
  const above = rows.filter((row) => row.line < firstData.line);
  const comments = sample.filter((row) => row.line < firstData.line && looksLikeComment(row));
  // A first row with gaps or a slip of the pen still belongs to the data.
  const isFlawedData = (row: Row): boolean => {
    const { numbers, hasKnownLabel } = compare(row, body);
    return (
      numbers > 0 ||
      hasKnownLabel() ||
      (row.cells.length > 1 && row.cells.some((cell) => !isBlank(cell) && isGap(cell)))
    );
  };
  const firstRow = above.find(isFlawedData) ?? firstData;

  let header = findHeader(above, comments, body);
  let firstLine = Math.min(firstRow.line, header?.line ?? firstRow.line);
  let doubt: ReadError | undefined;
  if (wantsHeader === false) header = undefined;
  else if (!header) {
    const last = above.at(-1);

    if (wantsHeader) {
      const row = last && usedLength(last.cells) > 1 ? last : firstRow;
      header = { line: row.line, names: row.cells.map(tidy) };
    } else if (last && isShortHeader(last, body))
      doubt = new ReadError('shortHeader', [last.line, last.cells.length, body.width]);
    else if (mayBeNames(firstRow, body)) doubt = new ReadError('ambiguousHeader', [firstRow.line]);
  }
  if (header) firstLine = header.line + 1;

  const width = Math.max(body.width, usedLength(header?.names ?? []));
  if (width > limits.columns) fail('tooManyColumns', limits.columns);
  return {
    names: header?.names,
    width,
    firstLine,
    titleLines: above.map((row) => row.line).filter((line) => line < (header?.line ?? firstLine)),
    hasComments,
    numericColumns: count(body.numeric, Boolean),
    doubt,
  };
}
