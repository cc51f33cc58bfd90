import { excerpt, fail } from './notices.ts';

/** What a picker should offer: the encodings in which Excel saves text. */
export const encodings = [
  { encoding: 'utf-8', name: 'UTF-8' },
  { encoding: 'shift_jis', name: 'Shift_JIS' },
  { encoding: 'euc-kr', name: 'CP949 (EUC-KR)' },
  { encoding: 'utf-16le', name: 'UTF-16' },
  { encoding: 'windows-1252', name: 'Windows-1252' },
  { encoding: 'gb18030', name: 'GB18030' },
  { encoding: 'big5', name: 'Big5' },
  { encoding: 'windows-1251', name: 'Windows-1251' },
] as const;

export function decode(bytes: Uint8Array, encoding: string): string {
  // People know this encoding by a name that the Encoding Standard lacks.
  const label = encoding.replace(/^cp949$/i, 'euc-kr').replace(/^cp932$/i, 'shift_jis');
  const refuse = (): never => (/^utf-?8$/i.test(label) ? fail('notUtf8') : fail('wrongEncoding', encoding));
  let text: string;
  try {
    text = new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch (error) {
    return error instanceof RangeError ? fail('unknownEncoding', excerpt(encoding)) : refuse();
  }
  // UTF-16 can pass for UTF-8 in which every other character is NUL.
  return /\0[^\0]\0[^\0]\0/.test(text.slice(0, 4096)) ? refuse() : text;
}
