import type { Plot } from './axes.ts';
import { type LegendEntry, legend } from './legend.ts';
import type { Shape } from './scene.ts';

/** A legend in a lower corner, `clearance` pixels above its usual place. */
export function footLegend(at: Plot, entries: LegendEntry[], side: 'left' | 'right', clearance = 0): Shape[] {
  if (entries.length === 0) return [];
  const { rect, theme } = at;
  const top = rect.bottom - theme.fontSize * (1.45 * entries.length + 0.5) - 14 - clearance;
  return legend({ ...at, rect: { ...rect, top, bottom: top + rect.bottom - rect.top } }, entries, side);
}
