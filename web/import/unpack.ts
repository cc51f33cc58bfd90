import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { refuseZip } from './formats.ts';
import { limits, maxBytes } from './limits.ts';
import { fail } from './notices.ts';
import type { Pace } from './pace.ts';

const sliceLength = 8192;

/** The size of each XML part, by the archive's directory. Nothing is unpacked yet. */
function listParts(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  unzipSync(bytes, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  if (!sizes.has('xl/workbook.xml')) refuseZip([...sizes.keys()]);
  if ([...sizes.values()].reduce((sum, size) => sum + size) > maxBytes) fail('tooLargeUnpacked', limits.megabytes);
  return new Map([...sizes].filter(([path]) => /^xl\/.*\.(?:xml|rels)$/.test(path)));
}

/** The XML parts of a workbook, by path. */
export async function unpack(bytes: Uint8Array, pace: Pace): Promise<Map<string, string>> {
  const sizes = listParts(bytes);
  const parts = new Map<string, string>();
  let unpacked = 0;
  const stream = new Unzip((file) => {
    if (!sizes.has(file.name)) return;
    const decoder = new TextDecoder();
    let [xml, size] = ['', 0];
    file.ondata = (error, data, isLast) => {
      if (error) return;
      size += data.length;
      unpacked += data.length;
      xml += decoder.decode(data, { stream: !isLast });
      if (isLast && size === sizes.get(file.name)) parts.set(file.name, xml);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += sliceLength) {
    stream.push(bytes.subarray(at, at + sliceLength), at + sliceLength >= bytes.length);
    // The directory may understate the sizes.
    if (unpacked > maxBytes) fail('tooLargeUnpacked', limits.megabytes);
    await pace(at / bytes.length);
  }
  // A stream has to guess where a part of unstated length ends. The directory knows.
  const missed = unzipSync(bytes, { filter: ({ name }) => sizes.has(name) && !parts.has(name) });
  for (const [path, data] of Object.entries(missed)) parts.set(path, new TextDecoder().decode(data));
  return parts;
}
