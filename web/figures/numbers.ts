/** A number to so many significant digits, with a true minus sign, and an exponent where that is shorter to read. */
export function formatNumber(value: number, digits = 4): string {
  const rounded = Number(value.toPrecision(digits));
  const size = Math.abs(rounded);
  const plain = size === 0 || (size >= 1e-4 && size < 10 ** Math.max(7, digits));
  const text = plain ? String(rounded) : rounded.toExponential().replace('+', '');
  return text.replace(/^-/, '−').replace('Infinity', '∞');
}

/** To eight decimals, as NumPy and so the textbooks print. */
export function formatPrecisely(value: number): string {
  const size = Math.abs(value);
  return size >= 1e-4 && size < 1e7 ? formatNumber(Number(value.toFixed(8)), 15) : formatNumber(value, 6);
}

/** Batch descent's limit on η, as every view writes it: to four digits, or more where those put η on the wrong side. */
export function formatLimit(limit: number, eta: number): string {
  const isFair = (digits: number): boolean => eta < limit === eta < Number(limit.toPrecision(digits));
  return formatNumber(limit, [4, 6, 9].find(isFair) ?? 17);
}

/** Reads a number as people type it: with a decimal comma, a Unicode minus or full-width digits. NaN if it is none. */
export function parseNumber(text: string): number {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/[−–ー]/g, '-')
    .replace(/[,、。]/, '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
}

/** Every number that a typed text can mean. There are two where a comma may mark decimals or thousands, as in 1,250. */
export function readingsOf(text: string): number[] {
  const plain = text.normalize('NFKC').trim().replaceAll('、', ',');
  const grouped = /^[+−–ー-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain);
  return [plain, grouped ? plain.replaceAll(',', '') : ''].map(parseNumber).filter((value) => !Number.isNaN(value));
}

export const subscript = (index: number): string =>
  String(index).replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)]);

/** A sum such as 0.5·x₁ − 2·x₂ + 1. A term with no name is the constant. */
export function formatSum(terms: [coefficient: number, name: string][]): string {
  const written = terms
    .filter(([coefficient]) => coefficient !== 0)
    .map(
      ([coefficient, name]) =>
        `${coefficient < 0 ? '−' : '+'} ${formatNumber(Math.abs(coefficient))}${name && `·${name}`}`,
    );
  return written.join(' ').replace(/^\+ /, '').replace(/^− /, '−') || '0';
}
