import type { Model } from '#core';
import { formatNumber } from '../figures/numbers.ts';

export const termsInSight = 6;

/** The first few values, and an ellipsis if there are more. */
export function listed(values: ArrayLike<number>, most: number): string {
  const first = Array.from({ length: Math.min(most, values.length) }, (_, i) => formatNumber(values[i]));
  return first.join(', ') + (values.length > most ? ', …' : '');
}

export const modelText = ({ weights, bias }: Model): string =>
  `w = (${listed(weights, termsInSight)}), b = ${formatNumber(bias)}`;
