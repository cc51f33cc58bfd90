import type { Distribution } from '../api/distribution.ts';
import { padded, plot } from './axes.ts';
import { legend, type Swatch } from './legend.ts';
import { line, type Paint, rectangle, type Scene, type Shape, type Surface } from './scene.ts';

export interface Histogram {
  distribution: Distribution;
  /** Whether the values are counts. */
  whole: boolean;
  words: { measure: string; trials: string; mean: string; tail: string };
}

export function histogramScene(surface: Surface, { distribution: { bins, mean }, whole, words }: Histogram): Scene {
  const { theme } = surface;
  const width = bins[0].to - bins[0].from;
  // A bar for a single whole number stands over that number.
  const start = bins[0].from - (whole && width === 1 ? 0.5 : 0);
  const [from, to] = padded(start, start + width * bins.length, 0.03);
  const tallest = Math.max(...bins.map((bin) => bin.count));
  const hasTail = !Number.isFinite(bins[bins.length - 1].to);
  const at = plot(
    surface,
    { title: words.measure, from, to, ticks: whole ? 'whole' : undefined },
    { title: words.trials, from: 0, to: tallest * 1.08, ticks: 'whole' },
    { names: hasTail ? [words.mean, words.tail] : [words.mean] },
  );
  const { rect } = at;
  const paintOf = (tail: boolean): Paint => ({ fill: tail ? theme.muted : theme.accent, stroke: theme.paper });
  const bars = bins.map((bin, index) => {
    const [left, right] = [index, index + 1].map((edge) => at.x(start + width * edge));
    // Even one trial in a thousand can be seen.
    const top = Math.min(at.y(bin.count), rect.bottom - (bin.count > 0 ? 3 : 0));
    return rectangle({ left, right, top, bottom: rect.bottom }, paintOf(!Number.isFinite(bin.to)));
  });
  const dashed = (x: number, top: number, bottom: number): Shape =>
    line([x, top, x, bottom], { stroke: theme.ink, dash: [4, 3], width: 1.5 });
  const swatches: Swatch[] = [(x, y) => dashed(x, y - 6, y + 6)];
  if (hasTail)
    swatches.push((x, y) => rectangle({ left: x - 5, right: x + 5, top: y - 6, bottom: y + 6 }, paintOf(true)));
  return [
    { kind: 'clip', rect, shapes: [...bars, dashed(at.x(mean), rect.top, rect.bottom)] },
    ...at.frame,
    ...legend(at, swatches),
  ];
}
