import { wholeCore } from './whole-core.ts';

/** How one measure varies from trial to trial. */
export interface Distribution {
  /** How many trials have this measure. */
  count: number;
  mean: number;
  median: number;
  least: number;
  most: number;
  /** A bin holds the values from `from` up to, but without, `to`. The last one's `to` may be `Infinity`. */
  bins: { from: number; to: number; count: number }[];
}

/** Of the values that are there, which are finite and not negative. `null` if there are none. */
export function distributionOf(values: readonly (number | null)[]): Distribution | null {
  const sorted = Float64Array.from(values.filter((value) => value !== null)).sort();
  if (sorted.length === 0) return null;
  const { mean, median, edges, counts } = wholeCore().distribution(sorted);
  const bins = Array.from(counts, (count, bin) => ({ from: edges[bin], to: edges[bin + 1], count }));
  return { count: sorted.length, mean, median, least: sorted[0], most: sorted[sorted.length - 1], bins };
}
