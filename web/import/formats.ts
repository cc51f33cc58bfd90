import { fail } from './notices.ts';

/** How other formats begin, with one character for each byte. */
const signatures: [name: string, start: RegExp][] = [
  ['PDF', /^%PDF-/],
  ['PNG', /^\x89PNG/],
  ['JPEG', /^\xff\xd8\xff/],
  ['GIF', /^GIF8[79]a/],
  ['WebP', /^RIFF.{4}WEBP/s],
  ['Parquet', /^PAR1\p{Cc}/u],
  ['Arrow', /^ARROW1/],
  ['SQLite', /^SQLite format 3/],
  ['NumPy', /^\x93NUMPY/],
  ['MATLAB', /^MATLAB \d\.\d MAT-file/],
  ['HDF5', /^\x89HDF/],
  ['SPSS', /^\$FL[23]@/],
  ['Stata', /^<stata_dta>/],
  ['RTF', /^\{\\rtf/],
];

const archives: [name: string, start: number[]][] = [
  ['gzip', [0x1f, 0x8b]],
  ['7z', [0x37, 0x7a, 0xbc, 0xaf]],
  ['RAR', [0x52, 0x61, 0x72, 0x21, 0x1a]],
  ['xz', [0xfd, 0x37, 0x7a, 0x58]],
];

const textFormats: [name: string, start: RegExp][] = [
  ['ARFF', /^[ \t]*@(?:relation|attribute)\s/im],
  ['HTML', /^\s*<(?:!doctype html|html|table|head|body|meta)\b/i],
  ['XML', /^\s*<\?xml/],
  ['JSON', /^\s*(?:\{\s*["}]|\[\s*[[{\]])/],
  ['LIBSVM', /^[-+]?\d+(?: \d+:[-+.\de]+){2,} *[\r\n]+[-+]?\d+ \d+:/],
];

const startsWith = (bytes: Uint8Array, start: number[]): boolean => start.every((byte, i) => bytes[i] === byte);

export const isZip = (bytes: Uint8Array): boolean => startsWith(bytes, [0x50, 0x4b]) && bytes[2] < 8;

export function refuseBinaryFormats(bytes: Uint8Array): void {
  if (startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0])) fail('oldExcel');
  for (const [name, start] of archives) if (startsWith(bytes, start)) fail('archive', name);
  const head = String.fromCharCode(...bytes.subarray(0, 32));
  for (const [name, start] of signatures) if (start.test(head)) fail('otherFormat', name);
}

export function refuseTextFormats(text: string): void {
  const head = text.slice(0, 32_768);
  for (const [name, start] of textFormats) if (start.test(head)) fail('otherFormat', name);
}

/** Names a zip file that is no workbook, from the paths inside it. */
export function refuseZip(paths: readonly string[]): never {
  const kinds = {
    'xl/workbook.bin': 'xlsb',
    'content.xml': 'OpenDocument (ods)',
    'word/': 'Word (docx)',
    'ppt/': 'PowerPoint (pptx)',
    'Index/Document.iwa': 'Numbers',
  };
  for (const [start, name] of Object.entries(kinds))
    if (paths.some((path) => path.startsWith(start))) fail('otherFormat', name);
  fail('archive', 'zip');
}
