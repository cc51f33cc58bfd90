// read-excel-file parses a sheet in one long task. To keep the page alive, and to stop at a limit, it is handed
// the sheet as a series of small workbooks, each with some of the rows and the strings that they use.
import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import type { Cell } from './cells.ts';
import { fail, ReadError } from './notices.ts';
import type { Pace } from './pace.ts';
import { type Batch, type Grid, type Row, usedLength } from './rows.ts';
import { unpack } from './unpack.ts';

export interface Sheet extends Grid {
  name: string;
}

type Parts = Record<string, string>;

const batchLength = 49_152;
const rowNumber = /(<(?:\w+:)?(?:row|c)\s(?:[^<>]*?\s)?r=["'][A-Z]*)(\d+)/g;
const stringIndex = /(\st=["']s["'][^<>]*>\s*<(?:\w+:)?v>)(\d+)/g;
const isSheet = (path: string): boolean => /^xl\/worksheets\/[^/]+$/.test(path);
const sheetOf = (rows: string): string => `<worksheet><sheetData>${rows}</sheetData></worksheet>`;

async function parse(parts: Parts, sheets?: string[]): Promise<{ sheet: string; data: unknown[][] }[]> {
  const files = Object.entries(parts).map(([path, xml]) => [path, new TextEncoder().encode(xml)]);
  try {
    // Stored, not deflated: to inflate, the library would start a worker from a blob: URL.
    return await readWorkbook(zipSync(Object.fromEntries(files), { level: 0 }).buffer, {
      sheets,
      trim: false,
    } as object);
  } catch {
    fail('damagedWorkbook');
  }
}

/** The XML of each `tag` element in the list called `parent`. */
function* elements(xml: string, parent: string, tag: string): Generator<string> {
  const boundary = new RegExp(`<(?:\\w+:)?${tag}[\\s/>]|<(/)(?:\\w+:)?${parent}>`, 'g');
  let start: number | undefined;
  for (const { index, 1: isEnd } of xml.matchAll(boundary)) {
    if (start !== undefined) yield xml.slice(start, index);
    if (isEnd) return;
    start = index;
  }
  if (start !== undefined) fail('damagedWorkbook');
}

function toCell(value: unknown): Cell {
  if (typeof value === 'number' || typeof value === 'string') return value;
  if (value instanceof Date) return value.toJSON()?.replace(/T00:00:00.000Z|.000Z/, '') ?? '';
  return String(value ?? '').toUpperCase();
}

interface Workbook {
  /** What every small workbook needs: the list of sheets, and the styles that tell dates from numbers. */
  frame: Parts;
  stringsPath: string;
  strings: string[];
}

async function parseRows(
  book: Workbook,
  name: string,
  path: string,
  xmlRows: [line: number, xml: string][],
): Promise<Row[]> {
  const used = new Map<string, number>();
  const xml = xmlRows
    .map(([, row], i) => row.replace(rowNumber, (_, start) => start + (i + 1)))
    .join('')
    .replace(stringIndex, (_, start, index) => start + (used.get(index) ?? used.set(index, used.size).size - 1));
  const strings = [...used.keys()].map((index) => book.strings[Number(index)] ?? fail('damagedWorkbook'));
  const parts = { ...book.frame, [book.stringsPath]: `<sst>${strings.join('')}</sst>`, [path]: sheetOf(xml) };
  const [{ data }] = await parse(parts, [name]);
  const rows = data.map((values, i) => ({
    line: xmlRows[i][0],
    cells: values.slice(0, values.findLastIndex((value) => value !== null) + 1).map(toCell),
  }));
  return rows.filter((row) => usedLength(row.cells) > 0);
}

function openSheet(book: Workbook, name: string, path: string, xml: string): Sheet {
  const source = elements(xml, 'sheetData', 'row');
  // The frame is parsed with each batch, so a large one needs large batches.
  const length = Math.max(batchLength, Object.values(book.frame).join('').length);
  const parsed: Batch[] = [];
  let [line, position] = [0, 0];
  let failure: unknown;

  async function parseBatch(): Promise<boolean> {
    const xmlRows: [number, string][] = [];
    for (const end = position + length; position < end; ) {
      const { done, value: row } = source.next();
      if (done) break;
      line = Number(/\sr=["'][A-Z]*(\d+)/.exec(row)?.[1] ?? line + 1);
      position += row.length;
      xmlRows.push([line, row]);
    }
    if (xmlRows.length > 0)
      parsed.push({ rows: await parseRows(book, name, path, xmlRows), share: position / xml.length });
    return xmlRows.length > 0;
  }

  async function* batches(): AsyncGenerator<Batch> {
    // A second reading must meet the same fault, and not go on after it.
    if (failure) throw failure;
    try {
      for (let i = 0; i < parsed.length || (await parseBatch()); i++) yield parsed[i];
    } catch (error) {
      failure = error;
      throw error;
    }
  }
  return { name, batches };
}

export async function openWorkbook(bytes: Uint8Array, pace: Pace, signal?: AbortSignal): Promise<Sheet[]> {
  const parts = await unpack(bytes, pace).catch((error) => {
    signal?.throwIfAborted();
    throw error instanceof ReadError ? error : new ReadError('damagedWorkbook', []);
  });
  const paths = [...parts.keys()];
  const stringsPath = paths.find((path) => /sharedStrings\d*\.xml$/i.test(path)) ?? 'xl/sharedStrings.xml';
  const frame = Object.fromEntries(
    [...parts].filter(([path]) => /\/(?:workbook\.xml(?:\.rels)?|styles\d*\.xml)$/.test(path)),
  );
  const book: Workbook = { frame, stringsPath, strings: [] };
  for (const string of elements(parts.get(stringsPath) ?? '', 'sst', 'si'))
    if (book.strings.push(string) % 4096 === 0) await pace(1);

  // Sheets that hold only their own number tell which name belongs to which part.
  const sheetPaths = paths.filter(isSheet);
  const stubs = sheetPaths.map((path, i) => [path, sheetOf(`<row r="1"><c r="A1"><v>${i}</v></c></row>`)]);
  const listed = await parse({ ...frame, [stringsPath]: '<sst></sst>', ...Object.fromEntries(stubs) });
  // A chart has a tab of its own, and no cells.
  return listed
    .filter(({ data }) => data)
    .map(({ sheet, data }) => {
      const path = sheetPaths[data[0][0] as number];
      return openSheet(book, sheet, path, parts.get(path) as string);
    });
}
