import type { Trial } from '../api/trials.ts';
import { framed, padded, plot } from './axes.ts';
import { lineSwatch, markerSwatch, type Swatch } from './legend.ts';
import { line, markers, type Scene, type Surface } from './scene.ts';

export interface Sweep {
  /** By rising η. */
  trials: Trial[];
  /** The rate above which batch descent diverges. */
  edge?: number;
  words: { eta: string; loss: string; diverged: string; edge: string };
}

const cross = 9;

/** The final loss against η. Runs that diverged are crosses along the top, since their losses would flatten the rest. */
export function sweepScene(surface: Surface, { trials, edge, words }: Sweep): Scene {
  const { theme } = surface;
  const kept = trials.filter(({ status, loss }) => status !== 'diverged' && loss !== null);
  const logScale = kept.length > 0 && kept.every(({ loss }) => loss !== 0);
  const heights = kept.map(({ loss }) => (logScale ? Math.log10(loss as number) : (loss as number)));
  const [from, to] = heights.some(Boolean) ? padded(Math.min(...heights), Math.max(...heights), 0.14) : [-0.1, 1];
  const [left, right] = padded(Math.log10(trials[0].eta), Math.log10(trials[trials.length - 1].eta), 0.03);
  const diverged = trials.filter(({ status }) => status === 'diverged');
  const at = plot(
    surface,
    { title: words.eta, from: left, to: right, ticks: 'powers' },
    { title: words.loss, from, to, ticks: logScale ? 'powers' : undefined },
    { names: [...(diverged.length > 0 ? [words.diverged] : []), ...(edge ? [words.edge] : [])] },
  );
  const { rect } = at;
  const across = (eta: number): number => at.x(Math.log10(eta));
  const radius = theme.fontSize * 0.27;
  const curve = kept.flatMap(({ eta }, index) => [across(eta), at.y(heights[index])]);
  const crossPlaces = diverged.flatMap(({ eta }) => [across(eta), rect.top + 3 * radius]);
  const dashed = { stroke: theme.muted, dash: [3, 4], width: 1.5 };

  const swatches: Swatch[] = [];
  if (diverged.length > 0) swatches.push(markerSwatch(cross, radius, { fill: theme.ink }));
  if (edge) swatches.push(lineSwatch(0, 6, dashed));
  const shapes = [
    line(edge ? [across(edge), rect.top, across(edge), rect.bottom] : [], dashed),
    line(curve, { stroke: theme.accent, width: 2 }),
    markers(curve, 0, radius, { fill: theme.accent }),
    markers(crossPlaces, cross, radius, { fill: theme.ink }),
  ];
  return framed(at, shapes, swatches);
}
