import { max } from 'd3-array';

/** A number as a program printed it. */
export interface Printed {
  text: string;
  value: number;
  /** How far the true value may be, given the digits that were printed. */
  tolerance: number;
}

/** NumPy's last decimal, unless it is told otherwise. */
export const numpyUnit = 1e-8;

interface Digits {
  decimals: number;
  significant: number;
  /** Whether one is −0, which is left by rounding and not by training. */
  rounded: boolean;
}

const isScientific = (text: string): boolean => /[\d.]e/i.test(text);
const decimalsIn = (text: string): number => text.split('.')[1]?.length ?? 0;
export const significantDigits = (text: string): number => text.replace(/e.*|\D/gi, '').replace(/^0+/, '').length;

/** Whether a 32-bit float can be printed so. */
export const couldBeSingle = ({ text, value }: Printed): boolean =>
  Number(Math.fround(value).toPrecision(Math.min(17, significantDigits(text) || 1))) === value;

/** The value of a 1 in the last place of a mantissa. */
const placeOf = (mantissa: string, exponent = '0'): number => 10 ** (Number(exponent) - decimalsIn(mantissa));

/** The last place in which any of these numbers has a digit other than 0. */
function finestPlace(texts: string[]): number {
  let finest = Number.POSITIVE_INFINITY;
  for (const [mantissa, exponent] of texts.map((text) => text.split(/e/i)))
    if (/[1-9]/.test(mantissa)) finest = Math.min(finest, placeOf(mantissa.replace(/(\.\d*?)0+$/, '$1'), exponent));
  return Number.isFinite(finest) ? finest : 0;
}

/** The most digits among those of these numbers that have no exponent. */
function mostDigits(texts: string[]): Digits {
  const plain = texts.filter((text) => !isScientific(text));
  const [decimals = 0, significant = 0] = [max(plain, decimalsIn), max(plain, significantDigits)];
  return { decimals, significant, rounded: texts.some((text) => /^-0\.?$/.test(text)) };
}

/** The place of the last digit that was printed, or dropped for being 0 where its peers have so many digits. */
function plainUnit(text: string, value: number, peers: Digits, listed: boolean): number {
  const own = placeOf(text);
  if (peers.decimals === 0)
    return !peers.rounded && (text.endsWith('.') || (listed && Math.abs(value) < 100)) ? numpyUnit : own;
  // The format may fix the decimals or the significant digits, so the coarser of the two is taken.
  const bySignificance = 10 ** (Math.floor(Math.log10(Math.abs(value))) + 1 - peers.significant);
  return Math.min(own, Math.max(10 ** -peers.decimals, bySignificance));
}

/**
 * Reads what one statement of a program printed, each time that it ran. A number's precision is inferred only from those that
 * share its format: the rest of its list or, if it stands alone or is whole, the statement's other numbers.
 */
export function readNumbers(rows: string[][], listed: boolean): Printed[][] {
  const throughout = mostDigits(rows.flat());
  const finestThroughout = finestPlace(rows.flat());
  return rows.map((row) => {
    const inRow = mostDigits(row);
    const finest = row.length > 1 ? finestPlace(row) : finestThroughout;
    function unitOf(text: string, value: number): number {
      const [mantissa, exponent] = text.split(/e/i);
      // NumPy pads a rounded array's mantissas with zeros, and MATLAB's 0.0000 may have a large factor.
      if (exponent) return Math.max(finest, value === 0 ? 0 : placeOf(mantissa, exponent));
      const own = listed ? inRow : mostDigits([text]);
      // R drops the decimals of a row whose numbers are all large.
      const borrows = row.length === 1 || (own.decimals === 0 && Math.abs(value) < 1000);
      return plainUnit(text, value, borrows ? throughout : own, listed);
    }
    return row.map((text) => {
      const value = Number(text.replace(/inf(inity)?/i, 'Infinity'));
      return { text, value, tolerance: Number.isFinite(value) ? 0.501 * unitOf(text, value) : 0 };
    });
  });
}
