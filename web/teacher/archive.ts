import { Unzip, UnzipInflate } from 'fflate';
import { refuse } from '../exercises/errors.ts';

const maxUnpackedBytes = 100_000_000;
/** Deflate expands at most a thousandfold, so one piece is never much work. */
const pieceBytes = 8192;
const notContent = /\/$|(^|\/)(__MACOSX\/|\.)/;

/** The files of a ZIP archive. One that is longer than `maxBytes` is cut off a little after that. */
export async function* filesInArchive(archive: Blob, maxBytes: number): AsyncGenerator<[path: string, content: Blob]> {
  const ready: [string, Blob][] = [];
  let unpacked = 0;
  const stream = new Unzip((file) => {
    const parts: BlobPart[] = [];
    let size = 0;
    file.ondata = (error, data, isLast) => {
      if (error) throw error;
      if (size <= maxBytes) parts.push(data as BlobPart);
      size += data.length;
      unpacked += data.length;
      if (isLast && !notContent.test(file.name)) ready.push([file.name, new Blob(parts)]);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < archive.size; at += pieceBytes) {
    const piece = await archive.slice(at, at + pieceBytes).arrayBuffer();
    try {
      stream.push(new Uint8Array(piece), at + pieceBytes >= archive.size);
    } finally {
      yield* ready.splice(0); // What came before a damaged part still counts.
    }
    if (Math.max(unpacked, archive.size) > maxUnpackedBytes) refuse((t) => t.faults.archiveTooLarge);
  }
}
