// Any JSON value as text that survives in a URL: "v1." + base64url(zlib(UTF-8 JSON)) + "z". See docs/experiments.md.
// zlib's checksum catches garbling. The last letter is there because chat programs drop a final "-" or "_" from a link.
import { LabError } from '../api/errors.ts';

const formatVersion = 1;
export const maxUnpackedBytes = 5_000_000;
/** Base64 adds a third, and zlib adds little even to what it cannot shrink. */
const maxTextLength = 1.35 * maxUnpackedBytes;
/** Deflate expands at most a thousandfold, so one piece cannot go far past the limit. */
const pieceBytes = 4096;

/** Its words are for an experiment. Other kinds of link word the `fault` themselves. */
export class FragmentError extends LabError {
  constructor(readonly fault: 'damaged' | 'newer' | 'tooLarge') {
    super((m) => m.opening[fault]);
  }
}

/** Rejects with `tooLarge` whatever `unpack` would refuse. */
export async function pack(value: unknown): Promise<string> {
  const json = new Blob([JSON.stringify(value)]);
  if (json.size > maxUnpackedBytes) throw new FragmentError('tooLarge');
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
  return `v${formatVersion}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}z`;
}

/** All of a stream, which is left as soon as it passes the limit on unpacked size. */
export async function gather(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Blob> {
  const reader = stream.getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > maxUnpackedBytes) {
      await reader.cancel();
      throw new FragmentError('tooLarge');
    }
    parts.push(part.value);
  }
  return new Blob(parts);
}

async function inflate(binary: string): Promise<string> {
  let read = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(stream) {
      if (read >= binary.length) return stream.close();
      stream.enqueue(Uint8Array.from(binary.slice(read, read + pieceBytes), (character) => character.charCodeAt(0)));
      read += pieceBytes;
    },
  });
  return (await gather(pieces.pipeThrough(new DecompressionStream('deflate')))).text();
}

/**
 * The value that `pack` was given. Check what it returns. Line breaks from an e-mail do no harm, and nor do the "#",
 * the brackets or the end of a sentence around it: the checksum tells whether the text up to its last "z" is whole.
 */
export async function unpack(text: string): Promise<unknown> {
  if (text.length > maxTextLength) throw new FragmentError('tooLarge');
  const [, version, body] = /^\W*v(\d+)\.(?:([\w-]+)z)?/.exec(text.replace(/\s/g, '')) ?? [];
  if (Number(version) > formatVersion) throw new FragmentError('newer');
  if (version !== String(formatVersion) || !body) throw new FragmentError('damaged');
  try {
    return JSON.parse(await inflate(atob(body.replaceAll('-', '+').replaceAll('_', '/'))));
  } catch (error) {
    throw error instanceof FragmentError ? error : new FragmentError('damaged');
  }
}
