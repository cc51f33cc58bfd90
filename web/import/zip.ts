// Reads a ZIP archive by its directory. The headers in between cannot be trusted: a streaming writer leaves the sizes
// out of them, and an archive stored inside has headers too. fflate reads a directory only to unpack all at once, and
// does not stop at a file that is larger than it claims.
import { Inflate } from 'fflate';

export interface ZippedFile {
  path: string;
  /** Unpacked. */
  size: number;
  /** Its content. It throws if the file is damaged, encrypted or not of that size. */
  pieces(): Generator<Uint8Array>;
}

const signatures = { file: 0x02014b50, end: 0x06054b50, zip64Locator: 0x07064b50 };
const inZip64Field = 0xffffffff;
/** Deflate expands at most a thousandfold, so one piece is never much work. */
const pieceLength = 8192;

function* unpack(packed: Uint8Array, isDeflated: boolean, size: number): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const stream = isDeflated ? new Inflate((piece) => ready.push(piece)) : undefined;
  let left = size;
  for (let at = 0; at < packed.length && left >= 0; at += pieceLength) {
    const piece = packed.subarray(at, at + pieceLength);
    stream?.push(piece, at + pieceLength >= packed.length);
    for (const each of stream ? ready.splice(0) : [piece]) {
      left -= each.length;
      yield each;
    }
  }
  if (left !== 0) throw new RangeError('The file is not of its stated size.');
}

/** Unpacks nothing yet. It throws if the archive is cut short. */
export function filesInZip(bytes: Uint8Array): ZippedFile[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));
  let end = bytes.length - 22;
  while (u32(end) !== signatures.end) end--;
  const isZip64 = end >= 20 && u32(end - 20) === signatures.zip64Locator;
  const [count, start] = isZip64 ? [32, 48].map((at) => u64(u64(end - 12) + at)) : [u16(end + 10), u32(end + 16)];

  const files: ZippedFile[] = [];
  for (let at = start; files.length < count; at += 46 + u16(at + 28) + u16(at + 30) + u16(at + 32)) {
    if (u32(at) !== signatures.file) throw new RangeError('The directory is damaged.');
    let field = at + 46 + u16(at + 28);
    const path = new TextDecoder().decode(bytes.subarray(at + 46, field));
    const stated = [u32(at + 24), u32(at + 20), u32(at + 42)];
    while (stated.includes(inZip64Field) && u16(field) !== 1) field += 4 + u16(field + 2);
    let wide = 0;
    const [size, packedSize, header] = stated.map((value) =>
      value === inZip64Field ? u64(field + 4 + 8 * wide++) : value,
    );
    const from = header + 30 + u16(header + 26) + u16(header + 28);
    const isDeflated = u16(at + 10) !== 0;
    files.push({ path, size, pieces: () => unpack(bytes.subarray(from, from + packedSize), isDeflated, size) });
  }
  return files;
}
