import { ExerciseError } from '../exercises/errors.ts';
import { fromPacked, fromText, textOf } from '../exercises/sources.ts';
import type { filesInArchive } from './archive.ts';

export const maxEntries = 2000;
/** A code that an e-mail wrapped has many places where it might end. */
const maxEndings = 20;
const readsAtOnce = 50;
const notHandIn = new ExerciseError((t) => t.faults.notHandIn);

/** One thing that a teacher was given: JSON that is yet to be checked, or why it is not even that. */
export interface Entry {
  /** Its file, and which code in it. */
  source: string;
  json?: unknown;
  fault?: unknown;
}

const entryOf = (source: string, read: () => unknown): Promise<Entry> =>
  Promise.resolve()
    .then(read)
    .then(
      (json) => ({ source, json }),
      (fault) => ({ source, fault }),
    );

/** Each read is a round trip through the browser, so many go at once. It stops soon after there are too many. */
async function readAll<Item>(
  items: Item[],
  read: (item: Item, index: number) => Promise<Entry | Entry[]>,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (let first = 0; first < items.length && entries.length <= maxEntries; first += readsAtOnce) {
    const batch = items.slice(first, first + readsAtOnce).map((item, at) => read(item, first + at));
    entries.push(...(await Promise.all(batch)).flat());
  }
  return entries;
}

/** The code at the start of a text, which may be wrapped and quoted as in an e-mail, and followed by anything. */
async function leadingCode(text: string): Promise<unknown> {
  const run = /^v\d+\.[\w\s>-]*/.exec(text)?.[0].replaceAll('>', '') ?? '';
  const endings = [...run.matchAll(/z(?![\w-])/g)].slice(0, maxEndings);
  for (const ending of endings.slice(0, -1)) {
    const json = await fromPacked(run.slice(0, ending.index + 1)).catch(() => undefined);
    if (json) return json;
  }
  return fromPacked(run.slice(0, (endings.at(-1)?.index ?? run.length) + 1));
}

/** Every code in a text, such as a column of a form's answers. `name` names the nth of them. */
export async function entriesInText(text: string, name: (n: number) => string): Promise<Entry[]> {
  const pieces = text.split(/(?=(?<![A-Za-z\d])v\d+\.e)/, maxEntries + 2).filter((piece) => /^v\d+\.e/.test(piece));
  // One that is cut short is listed, so that it does not pass unnoticed.
  return readAll(pieces, (piece, index) => entryOf(name(index + 1), () => leadingCode(piece)));
}

async function entriesInPlainFile(source: string, file: Blob): Promise<Entry[]> {
  const { json: text, fault } = await entryOf(source, () => textOf(file));
  if (typeof text !== 'string') return [{ source, fault }];
  if (/^\s*\{/.test(text)) return [await entryOf(source, () => fromText(text))];
  const codes = await entriesInText(text, (n) => `${source} #${n}`);
  return codes.length > 0 ? codes : [{ source, fault: notHandIn }];
}

async function entriesInArchive(archive: File, files: ReturnType<typeof filesInArchive>): Promise<Entry[]> {
  const entries: Entry[] = [];
  /** For each student's own archive, whether anything in it has been listed. */
  const isListed = new Map<string, boolean>();
  for await (const { path, within, content } of files) {
    const found =
      content instanceof Blob ? await entriesInPlainFile(path, content) : [{ source: path, fault: content }];
    // A student may zip a whole project. Its other files would crowd out the class.
    const listed = within ? found.filter(({ fault }) => fault !== notHandIn) : found;
    if (within) isListed.set(within, isListed.get(within) || listed.length > 0);
    if (entries.push(...listed) > maxEntries) break;
  }
  for (const [source, listed] of isListed) if (!listed) entries.push({ source, fault: notHandIn });
  return entries.length > 0 ? entries : [{ source: archive.name, fault: notHandIn }];
}

/** A hand-in, a text with codes in it, or a ZIP archive of either, as a learning platform gives it. */
export async function entriesInFile(file: File): Promise<Entry[]> {
  if (!/\.zip$/i.test(file.name)) return entriesInPlainFile(file.name, file);
  // A reader that fails to arrive is the page's trouble, and no damage to the file.
  const reader = await import('./archive.ts');
  return entriesInArchive(file, reader.filesInArchive(file)).catch((error) => [
    { source: file.name, fault: error instanceof ExerciseError ? error : new ExerciseError((t) => t.faults.damaged) },
  ]);
}

export const entriesInFiles = (files: File[]): Promise<Entry[]> => readAll(files, entriesInFile);
