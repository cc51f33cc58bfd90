import type { Distribution } from '../api/distribution.ts';
import { framed, padded, plot } from './axes.ts';
import { lineSwatch } from './legend.ts';
import { line, type Paint, rectangle, type Scene, type Surface } from './scene.ts';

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
  const dashed = { stroke: theme.ink, dash: [4, 3], width: 1.5 };
  const swatches = [lineSwatch(0, 6, dashed)];
  if (hasTail)
    swatches.push((x, y) => rectangle({ left: x - 5, right: x + 5, top: y - 6, bottom: y + 6 }, paintOf(true)));
  return framed(at, [...bars, line([at.x(mean), rect.top, at.x(mean), rect.bottom], dashed)], swatches);
}
