/** A number as a program printed it. */
export interface Printed {
  text: string;
  value: number;
  /** How far the true value may be, given the digits that were printed. */
  tolerance: number;
}

export interface Printout {
  /** The numbers of each innermost bracket or, where there are none, of each line. */
  rows: Printed[][];
  /** Whether NumPy or pandas left some out, as `...`. Only those before the gap are kept. */
  abridged: boolean;
}

export const maxCharacters = 2_000_000;

// Not part of a name, such as the 64 of float64 or the 1 of w1.
const numberPattern = /(?<![\w.])[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|nan\b|inf\b)/gi;
const noise =
  /\b(?:epoch|iteration|iter|step)\W{0,3}\d+(?:\s*\/\s*\d+)?\]?|\b(?:shape=\([^)]*\)|(?:In|Out) ?\[\d*\]|w_?\[\d+\])|(?:エポック|에포크)\s*:?\s*\d+/gi;

function digitsOf(text: string): { decimals: number; significant: number } {
  const [mantissa, exponent = '0'] = text.toLowerCase().split('e');
  const significant = mantissa.replace(/\D/g, '').replace(/^0+/, '').length;
  return { decimals: (mantissa.split('.')[1]?.length ?? 0) - Number(exponent), significant };
}

/** NumPy drops trailing zeros, so a short number is taken to be as precise as the longest beside it. */
function withTolerances(rows: string[][]): Printed[][] {
  let [decimals, significant] = [Number.NEGATIVE_INFINITY, 1];
  for (const digits of rows.flat().map(digitsOf))
    [decimals, significant] = [Math.max(decimals, digits.decimals), Math.max(significant, digits.significant)];
  const read = (text: string): Printed => {
    const value = Number(text.toLowerCase().replace('inf', 'Infinity'));
    const byDigits = value === 0 ? 0 : 10 ** (Math.floor(Math.log10(Math.abs(value))) + 1 - significant);
    const unit = Math.min(10 ** -digitsOf(text).decimals, Math.max(10 ** -decimals, byDigits));
    // Programs add up in different orders, so even a full printout is only good to nine digits.
    return { text, value, tolerance: Math.max(0.501 * unit, 1e-9 * Math.max(1, Math.abs(value))) };
  };
  return rows.map((row) => row.map(read));
}

/** Lines that begin 1, 2, 3, … or 0, 1, 2, … are numbered by epoch. */
function withoutCounter(rows: string[][]): string[][] {
  const first = Number(rows[0]?.[0]);
  const counted =
    rows.length > 1 && first <= 1 && rows.every((row, index) => row.length > 1 && row[0] === String(first + index));
  return counted ? rows.map((row) => row.slice(1)) : rows;
}

/** Reads the numbers out of what `print` shows for lists, NumPy arrays and tensors, or for one line an epoch. */
export function readPrintout(pasted: string): Printout {
  const [text, ...afterGap] = pasted
    .normalize('NFKC')
    .replaceAll('−', '-')
    .replace(noise, ' ')
    .split(/(?<=[\s,[])\.\.\.(?=[\s,])/);
  // NumPy wraps a long row over several lines, so a line break within the innermost brackets is only a space.
  const unwrapped = text.replace(/\[[^[\]]*(?:\]|$)/g, (row) => row.replaceAll('\n', ' '));
  // Several rows on one line are a nested list. A number after the last bracket is the bias of the row before it.
  const lines = unwrapped.replace(/\][^[\]\d\n]*\[(?=[^\]]*\d[\s,]+[-+.\d])/g, '\n').split('\n');
  const rows = lines.map((line) => line.match(numberPattern) ?? []).filter((row) => row.length > 0);
  return { rows: withTolerances(withoutCounter(rows)), abridged: afterGap.length > 0 };
}
