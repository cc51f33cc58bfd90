import type { Plot } from './axes.ts';
import { label, rectangle, type Shape, shortened, textWidth } from './scene.ts';

export interface LegendEntry {
  text: string;
  swatch(x: number, y: number): Shape;
}

export function legend({ rect, theme }: Plot, entries: LegendEntry[], side: 'left' | 'right' = 'left'): Shape[] {
  const size = Math.min(
    theme.fontSize,
    (rect.right - rect.left) / 22 + 1,
    (rect.bottom - rect.top) / entries.length / 2,
  );
  const texts = entries.map((entry) => shortened(entry.text, size, (rect.right - rect.left) * 0.55));
  const width = Math.max(...texts.map((text) => textWidth(text, size))) + size * 2.5;
  const [left, top] = [side === 'left' ? rect.left + 7 : rect.right - 7 - width, rect.top + 7];
  const box = { left, right: left + width, top, bottom: top + size * (1.45 * entries.length + 0.5) };
  return [
    rectangle(box, { fill: theme.paper, stroke: theme.grid, opacity: 0.8 }),
    ...entries.flatMap((entry, index) => {
      const y = top + size * (1 + 1.45 * index);
      return [entry.swatch(left + size, y), label(texts[index], left + size * 2, y, theme, { align: 'start', size })];
    }),
  ];
}
