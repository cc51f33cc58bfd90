import { formatNumber } from '../figures/numbers.ts';

/** Batch descent's limit on η, as every view writes it: to four digits, or more where those put η on the wrong side. */
export function formatLimit(limit: number, eta: number): string {
  const isFair = (digits: number): boolean => eta < limit === eta < Number(limit.toPrecision(digits));
  return formatNumber(limit, [4, 6, 9].find(isFair) ?? 17);
}
