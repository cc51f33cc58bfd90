// A reading from start to end: open the source, find the table, survey its columns, choose among them, extract.
import type { DecimalMark, Label } from './cells.ts';
import type { Column } from './column.ts';
import { columnMark, tableMark } from './decimal.ts';
import { type Choice, type Extract, extract, type Skipped } from './extract.ts';
import { mergeLabels } from './labels.ts';
import { findLayout } from './layout.ts';
import { limits } from './limits.ts';
import { excerpt, fail, type Notice, notice, ReadError } from './notices.ts';
import { checkOptions, type ReadOptions } from './options.ts';
import { createPace, type Pace, stage } from './pace.ts';
import { type Preview, toPreviewRows } from './preview.ts';
import { chooseFeatures, findColumn, guessLabel, type Ignored } from './roles.ts';
import { type Grid, takeSample } from './rows.ts';
import { openSource, type Source } from './source.ts';
import { Survey } from './survey.ts';

export interface TableData {
  /** Row after row. */
  X: Float64Array;
  y: string[] | number[];
  featureNames: string[];
  labelName: string;
}

/** Every class, however many, and every row that has a label and some number. A gap is NaN. */
export interface WholeTable extends TableData {
  /** The line of each row. */
  lines: Uint32Array;
}

/** What the user should be told about a reading. */
export interface Remarks {
  skipped: Skipped[];
  ignored: Ignored[];
  notices: Notice[];
}

interface Findings extends Remarks {
  preview: Preview;
}

export type Reading<Data = TableData> = Findings &
  ({ data: Data; error?: undefined } | { data?: undefined; error: ReadError });

/** More bookkeeping columns than a table ever has. */
const mostBookkeeping = 16;

/** Surveys the grid. A fault is returned, not thrown, since the rows before it still give guesses to show. */
async function surveyTable(
  grid: Grid,
  options: ReadOptions,
  { preview, notices }: Findings,
  pace: Pace,
): Promise<[Survey, ReadError?]> {
  const sample = await takeSample(grid, pace);
  preview.rows = toPreviewRows(sample.rows);
  if (sample.error && sample.rows.length < 3) throw sample.error;
  const layout = findLayout(sample.rows, grid.delimiter, options.header);
  const survey = new Survey(grid, layout);
  const body = sample.rows.filter((row) => row.line >= layout.firstLine && !survey.isComment(row));
  preview.header = layout.names !== undefined;
  preview.rows = toPreviewRows(body.map((row) => ({ line: row.line, cells: survey.align(row) })));
  if (layout.titleLines.length > 0) notices.push(notice('titleLines', layout.titleLines));
  await pace(0);

  if (!options.features && layout.numericColumns > limits.features + mostBookkeeping) {
    for (const row of body) survey.add(row);
    return [survey, new ReadError('tooManyFeatures', [limits.features])];
  }
  try {
    await survey.run(options.maxRows ?? limits.rows, pace);
  } catch (error) {
    if (error instanceof ReadError) return [survey, error];
    throw error;
  }
  return [survey, layout.doubt];
}

function chooseColumns(
  survey: Survey,
  options: ReadOptions,
  findings: Findings,
): { label?: Column; features: Column[] } {
  const { columns } = survey;
  const { preview } = findings;
  preview.columns = columns.map(({ displayName, name, kind }) => ({ name: displayName, named: name !== '', kind }));
  preview.decimal = options.decimal ?? tableMark(columns);
  const chosen = options.features?.map((reference) => findColumn(columns, reference));
  const label = options.label === undefined ? guessLabel(survey, chosen) : findColumn(columns, options.label);
  const { features, ignored } = chooseFeatures(survey, label, chosen);
  preview.label = label?.index;
  preview.features = features.map(({ index }) => index);
  findings.ignored = ignored;
  return { label, features };
}

function checkFeatures(survey: Survey, label: Column, features: Column[]): void {
  if (features.length === 0) fail('noFeatures');
  if (features.length > limits.features) fail('tooManyFeatures', limits.features);
  if (features.length * survey.rowCount > limits.cells) fail('tooManyCells', limits.cells);
  features.forEach((column, i) => {
    if (column === label || features.indexOf(column) < i) fail('chosenTwice', column.title);
    if (column.numbers === 0) fail('textFeature', column.title);
  });
}

/** Merges the labels, and keeps the rows of the chosen classes. */
function classify(
  { cells, labels, spellings, counts }: Extract,
  { label, features, keepGaps: whole }: Choice,
  mark: DecimalMark,
  options: ReadOptions,
  { preview, notices }: Findings,
): TableData {
  const { classes, classOf, find } = mergeLabels(spellings, counts, mark, notices);
  preview.classCounts = classes;
  const chosen = new Set(
    options.classes?.map((name) => find(name) ?? fail('unknownClass', excerpt(name), label.title)) ?? classes,
  );
  if (chosen.size > limits.classes && !whole) fail('tooManyClasses', label.title, limits.classes);
  if (chosen.size < 2) fail('oneClass', label.title, excerpt([...chosen][0].label));

  const width = features.length;
  const isChosen = classOf.map((entry) => chosen.has(entry));
  const y: Label[] = [];
  for (let row = 0; row < labels.length; row++) {
    if (!isChosen[labels[row]]) continue;
    if (y.length < row) cells.copyWithin(y.length * width, row * width, (row + 1) * width);
    y.push(classOf[labels[row]].label);
  }
  if (y.length < labels.length) notices.push(notice('otherClasses', labels.length - y.length));
  return {
    X:
      cells.byteLength === cells.buffer.byteLength && y.length === labels.length
        ? cells
        : cells.slice(0, y.length * width),
    y: y as string[] | number[],
    featureNames: features.map((column) => column.displayName),
    labelName: label.displayName,
  };
}

async function read(
  source: Source,
  options: ReadOptions,
  findings: Findings,
  whole: boolean,
): Promise<[TableData, Uint32Array]> {
  const { preview, skipped, notices } = findings;
  checkOptions(options);
  const pace = createPace(options);
  await pace(0);
  const grid = await openSource(source, options, preview, stage(pace, 0, 0.1));
  // A sheet is parsed only in the first pass.
  const surveyed = grid.delimiter ? 0.6 : 0.95;
  const [survey, fault] = await surveyTable(grid, options, findings, stage(pace, 0.1, surveyed));
  const { label, features } = chooseColumns(survey, options, findings);
  if (fault) throw fault;
  if (survey.rowCount === 0) fail('noNumbers');
  if (!label) fail('noLabel', limits.classes);
  checkFeatures(survey, label, features);

  const ofTable = preview.decimal;
  const markOf = (column: Column): DecimalMark =>
    options.decimal ?? columnMark(column, ofTable, grid.delimiter, notices);
  const choice = { label, features, marks: features.map(markOf), keepGaps: whole };
  const labelMark = label.kind === 'number' ? markOf(label) : '.';
  preview.decimal ??= choice.marks.includes(',') ? ',' : '.';
  for (const column of features) if (column.hasPercent) notices.push(notice('percentages', column.title));

  const extracted = await extract(survey, choice, skipped, stage(pace, surveyed, 1));
  if (extracted.labels.length === 0) {
    const [{ line, code, params }] = skipped;
    if (code === 'notNumber') fail('noNumberRows', line, ...(params as [string | number, string]));
    fail('noCompleteRows', line);
  }
  const data = classify(extracted, choice, labelMark, options, findings);
  options.onProgress?.(1);
  return [data, extracted.lines];
}

async function attempt<Data>(make: (findings: Findings) => Promise<Data>): Promise<Reading<Data>> {
  const preview: Preview = { features: [], sheets: [], columns: [], rows: [], classCounts: [] };
  const findings: Findings = { preview, skipped: [], ignored: [], notices: [] };
  try {
    const data = await make(findings);
    return { ...findings, data };
  } catch (error) {
    if (error instanceof ReadError) return { ...findings, error };
    throw error;
  }
}

/**
 * Reads a file or pasted text for a dialog. Bad input resolves too: with `error` in place of `data`, and with every
 * guess made up to the fault. Only a cancelled reading rejects, with the signal's reason.
 */
export const readTable = (source: Source, options: ReadOptions = {}): Promise<Reading> =>
  attempt(async (findings) => (await read(source, options, findings, false))[0]);

/** As `readTable`, for the page, where columns and classes are chosen afterwards. */
export const readWholeTable = (source: Source, options: Omit<ReadOptions, 'classes'>): Promise<Reading<WholeTable>> =>
  attempt(async (findings) => {
    const [data, lines] = await read(source, options, findings, true);
    return { ...data, lines };
  });
