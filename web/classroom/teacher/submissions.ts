import type { ZippedFile } from '../../import/reader/zip.ts';
import { ExerciseError, refuse } from '../exercises/errors.ts';
import { limits } from '../exercises/format.ts';
import { fromPacked, fromText, textOf } from '../exercises/sources.ts';

export const maxSubmissions = 2000;
/** A code that an e-mail wrapped has many places where it might end. */
const maxEndings = 20;
const readsAtOnce = 50;
const maxUnpackedBytes = 100_000_000;
/** The class's archive, a student's, and one that the student zipped twice. */
const maxArchiveDepth = 3;
const isArchive = (path: string): boolean => /\.zip$/i.test(path);
const systemFile = /(^|\/)(__MACOSX\/|\.[^./])/;
/** These are large, and no code in them could be read, so they are not unpacked. */
const attachment = /\.(docx|xlsx|pptx|od[tsp]|pdf|png|jpe?g|heic|gif|mp4|mov)$/i;
const notHandIn = new ExerciseError((t) => t.faults.notHandIn);
const damaged = new ExerciseError((t) => t.faults.damaged);

/** One thing that a teacher was given: JSON that is yet to be checked, or why it is not even that. */
export interface Submission {
  /** Its file, and which code in it. */
  source: string;
  json?: unknown;
  fault?: unknown;
}

/** What `read` finds, or else one submission that says why it failed. */
const orFault = (source: string, read: () => Promise<Submission[]>): Promise<Submission[]> =>
  read().catch((error) => [{ source, fault: error instanceof ExerciseError ? error : damaged }]);

/** Each read is a round trip through the browser, so many go at once. It stops soon after there are too many. */
async function readAll<Item>(
  items: Item[],
  read: (item: Item, index: number) => Promise<Submission[]>,
): Promise<Submission[]> {
  const submissions: Submission[] = [];
  for (let first = 0; first < items.length && submissions.length <= maxSubmissions; first += readsAtOnce) {
    const batch = items.slice(first, first + readsAtOnce).map((item, at) => read(item, first + at));
    submissions.push(...(await Promise.all(batch)).flat());
  }
  return submissions;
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
export async function submissionsInText(text: string, name: (n: number) => string): Promise<Submission[]> {
  const pieces = text.split(/(?=(?<![A-Za-z\d])v\d+\.e)/, maxSubmissions + 2).filter((piece) => /^v\d+\.e/.test(piece));
  // One that is cut short is listed, so that it does not pass unnoticed.
  return readAll(pieces, (piece, index) => {
    const source = name(index + 1);
    return orFault(source, async () => [{ source, json: await leadingCode(piece) }]);
  });
}

async function submissionsInContent(source: string, text: string): Promise<Submission[]> {
  if (/^\s*\{/.test(text)) return [{ source, json: fromText(text) }];
  const codes = await submissionsInText(text, (n) => `${source} #${n}`);
  return codes.length > 0 ? codes : Promise.reject(notHandIn);
}

/** Those of a ZIP archive, and of the archives in it. A fault in one file spoils no other. */
async function submissionsInArchive(archive: File): Promise<Submission[]> {
  // A reader that fails to load is no fault of the file, so that error is thrown.
  const { filesInZip } = await import('../../import/reader/zip.ts');
  let bytesLeft = maxUnpackedBytes;

  function unpack(file: ZippedFile): Promise<Uint8Array> {
    if (file.size > bytesLeft) refuse((t) => t.faults.archiveTooLarge);
    bytesLeft -= file.size;
    return file.unpack();
  }

  async function readFile(source: string, file: ZippedFile, depth: number): Promise<Submission[]> {
    if (isArchive(source) && depth < maxArchiveDepth) return readZip(source, await unpack(file), depth + 1);
    if (attachment.test(source)) throw notHandIn;
    if (file.size > limits.fileBytes) refuse((t) => t.faults.tooLarge);
    return submissionsInContent(source, new TextDecoder().decode(await unpack(file)));
  }

  async function readZip(folder: string, bytes: Uint8Array, depth: number): Promise<Submission[]> {
    const files = (await filesInZip(bytes)).filter(({ path }) => !systemFile.test(path));
    const found = await readAll(files, async (file) => {
      const source = `${folder}/${file.path}`;
      // A student may zip a whole project, whose other files would use up `maxSubmissions`.
      const inFile = await orFault(source, () => readFile(source, file, depth));
      return depth > 1 ? inFile.filter(({ fault }) => fault !== notHandIn) : inFile;
    });
    return found.length > 0 ? found : Promise.reject(notHandIn);
  }

  return orFault(archive.name, async () => {
    if (archive.size > maxUnpackedBytes) refuse((t) => t.faults.archiveTooLarge);
    return readZip(archive.name, new Uint8Array(await archive.arrayBuffer()), 1);
  });
}

/** A hand-in, a text with codes in it, or a ZIP archive of either, as a learning platform gives it. */
export const submissionsInFile = (file: File): Promise<Submission[]> =>
  isArchive(file.name)
    ? submissionsInArchive(file)
    : orFault(file.name, async () => submissionsInContent(file.name, await textOf(file)));

export const submissionsInFiles = (files: File[]): Promise<Submission[]> => readAll(files, submissionsInFile);
