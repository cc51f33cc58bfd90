import type { Plot } from './axes.ts';
import { label, type Rect, rectangle, type Shape, shortened, textWidth } from './scene.ts';

export interface LegendEntry {
  text: string;
  swatch(x: number, y: number): Shape;
}

/** How far along the top edge each place lies, in order of preference. */
const places = { left: 0, right: 1, middle: 0.5 };
type Side = keyof typeof places;

function layOut({ rect, theme }: Plot, names: string[], side: Side): { size: number; texts: string[]; box: Rect } {
  const room = rect.right - rect.left;
  const size = Math.min(theme.fontSize, room / 22 + 1, (rect.bottom - rect.top) / names.length / 2);
  const texts = names.map((name) => shortened(name, size, room * 0.55));
  const width = Math.max(...texts.map((text) => textWidth(text, size))) + size * 2.5;
  const [left, top] = [rect.left + 7 + (room - 14 - width) * places[side], rect.top + 7];
  return { size, texts, box: { left, right: left + width, top, bottom: top + size * (1.45 * names.length + 0.5) } };
}

/** Where a legend of these names meets the fewest marks. They are given as x, y, x, y, … and reach `margin` around. */
export function clearestSide(at: Plot, names: string[], pixels: Float32Array, margin: number): Side {
  const sides = Object.keys(places) as Side[];
  const met = sides.map((side) => {
    const { left, right, bottom } = layOut(at, names, side).box;
    return pixels.filter(
      (x, i) => i % 2 === 0 && x > left - margin && x < right + margin && pixels[i + 1] < bottom + margin,
    ).length;
  });
  return sides[met.indexOf(Math.min(...met))];
}

export function legend(at: Plot, entries: LegendEntry[], side: Side = 'left'): Shape[] {
  const { theme } = at;
  const { size, texts, box } = layOut(
    at,
    entries.map(({ text }) => text),
    side,
  );
  const { left, top } = box;
  return [
    rectangle(box, { fill: theme.paper, stroke: theme.grid, opacity: 0.8 }),
    ...entries.flatMap((entry, index) => {
      const y = top + size * (1 + 1.45 * index);
      return [entry.swatch(left + size, y), label(texts[index], left + size * 2, y, theme, { align: 'start', size })];
    }),
  ];
}
