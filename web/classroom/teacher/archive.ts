import { filesInZip, type ZippedFile } from '../../import/reader/zip.ts';
import { ExerciseError, refuse } from '../exercises/errors.ts';
import { limits } from '../exercises/format.ts';

const maxUnpackedBytes = 100_000_000;
/** The class's archive, a student's, and one that the student zipped twice. */
const maxDepth = 3;
const notContent = /(^|\/)(__MACOSX\/|\.[^./])/;
/** These are large, and no code in them could be read, so they count as empty. */
const attachment = /\.(docx|xlsx|pptx|od[tsp]|pdf|png|jpe?g|heic|gif|mp4|mov)$/i;

export interface ArchivedFile {
  /** Through every archive that it is in. */
  path: string;
  /** The student's own archive, if it is in one. */
  within?: string;
  content: Blob | ExerciseError;
}

/** The files of a ZIP archive, and of the archives in it. A fault in one of them spoils no other. */
export async function* filesInArchive(archive: File): AsyncGenerator<ArchivedFile> {
  let room = maxUnpackedBytes;

  function unpack(file: ZippedFile): Promise<Uint8Array<ArrayBuffer>> {
    if (file.size > room) refuse((t) => t.faults.archiveTooLarge);
    room -= file.size;
    return file.unpack();
  }

  async function* filesIn(
    zip: Uint8Array,
    folder: string,
    depth: number,
    within?: string,
  ): AsyncGenerator<ArchivedFile> {
    for (const file of await filesInZip(zip)) {
      if (notContent.test(file.path)) continue;
      const path = `${folder}/${file.path}`;
      try {
        if (/\.zip$/i.test(path) && depth < maxDepth)
          yield* filesIn(await unpack(file), path, depth + 1, within ?? path);
        else if (attachment.test(path)) yield { path, within, content: new Blob() };
        else if (file.size > limits.fileBytes) refuse((t) => t.faults.tooLarge);
        else yield { path, within, content: new Blob([await unpack(file)]) };
      } catch (error) {
        const content = error instanceof ExerciseError ? error : new ExerciseError((t) => t.faults.damaged);
        yield { path, within, content };
      }
    }
  }

  if (archive.size > maxUnpackedBytes) refuse((t) => t.faults.archiveTooLarge);
  yield* filesIn(new Uint8Array(await archive.arrayBuffer()), archive.name, 1);
}
