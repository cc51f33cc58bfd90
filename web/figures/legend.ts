import type { Plot } from './axes.ts';
import { label, rectangle, type Shape, shortened, textWidth } from './scene.ts';

export interface LegendEntry {
  text: string;
  swatch(x: number, y: number): Shape;
}

/** How far along the top edge each place lies, in order of preference. */
const places = { left: 0, right: 1, middle: 0.5 };
type Side = keyof typeof places;

/** How far a legend stands in from the frame. */
const inset = 7;

interface Layout {
  size: number;
  texts: string[];
  width: number;
  height: number;
  leftAt(side: Side): number;
}

function layOut({ rect, theme }: Plot, names: string[]): Layout {
  const room = rect.right - rect.left;
  const size = Math.min(theme.fontSize, room / 22 + 1, (rect.bottom - rect.top) / names.length / 2);
  const texts = names.map((name) => shortened(name, size, room * 0.55));
  const width = Math.max(...texts.map((text) => textWidth(text, size))) + size * 2.5;
  const leftAt = (side: Side): number => rect.left + inset + (room - 2 * inset - width) * places[side];
  return { size, texts, width, height: size * (1.45 * names.length + 0.5), leftAt };
}

/** Where a legend of these names meets the fewest marks. They are given as x, y, x, y, … and reach `margin` around. */
export function clearestSide(at: Plot, names: string[], pixels: Float32Array, margin: number): Side {
  const sides = Object.keys(places) as Side[];
  const { width, height, leftAt } = layOut(at, names);
  const bottom = at.rect.top + inset + height;
  const met = sides.map(leftAt).map((left) => {
    let count = 0;
    for (let i = 0; i < pixels.length; i += 2)
      if (pixels[i + 1] < bottom + margin && pixels[i] > left - margin && pixels[i] < left + width + margin) count++;
    return count;
  });
  return sides[met.indexOf(Math.min(...met))];
}

/** At the top of the plot or, given `aboveFoot`, so many pixels above a place at its foot. */
export function legend(at: Plot, entries: LegendEntry[], side: Side = 'left', aboveFoot?: number): Shape[] {
  if (entries.length === 0) return [];
  const { rect, theme } = at;
  const names = entries.map(({ text }) => text);
  const { size, texts, width, height, leftAt } = layOut(at, names);
  const left = leftAt(side);
  const top = aboveFoot === undefined ? rect.top + inset : rect.bottom - inset - height - aboveFoot;
  const box = { left, right: left + width, top, bottom: top + height };
  return [
    rectangle(box, { fill: theme.paper, stroke: theme.grid, opacity: 0.8 }),
    ...entries.flatMap((entry, index) => {
      const y = top + size * (1 + 1.45 * index);
      return [entry.swatch(left + size, y), label(texts[index], left + size * 2, y, theme, { align: 'start', size })];
    }),
  ];
}
