import { core } from '../api/core.ts';
import type { TargetExample } from '../api/random-target.ts';
import { framed, plot } from './axes.ts';
import { boundaries, markerRadius } from './regions.ts';
import { area, markers, type Scene, type Surface } from './scene.ts';

const square = { xFeature: 0, yFeature: 1, through: new Float64Array(2), left: -1, right: 1, bottom: -1, top: 1 };
const asGiven = { products: [], mean: new Float64Array(0), sd: new Float64Array(0) };

/** One trial: its points, the target, the learned line, and the part of the square where the two differ. */
export function targetScene(surface: Surface, { X, y, target, learned }: TargetExample): Scene {
  const { theme } = surface;
  const at = plot(surface, { title: 'x₁', from: -1, to: 1 }, { title: 'x₂', from: -1, to: 1 });
  const [truth, guess] = [target, learned].map(({ weights, bias }) => {
    const models = [{ weights: Float64Array.from(weights), bias }];
    const regions = core().decisionRegions({ encoder: asGiven, models, cut: { threshold: 0, strict: true } }, square);
    return regions.map((outlines) => outlines.map(at.project));
  });
  const points = [0, 1].map((label) => {
    const pixels = at.project(X.filter((_, row) => y[row] === label).flat());
    const paint = { fill: theme.colours[label], stroke: '#000000', opacity: 0.8 };
    return markers(pixels, label, markerRadius(at, X.length), paint);
  });
  return framed(at, [
    // Filled by the even-odd rule, the two high regions cancel where they overlap.
    area([...truth[1], ...guess[1]], { fill: '#e69f00', opacity: 0.55 }),
    boundaries(truth, at, { stroke: theme.ink, width: 2, dash: [5, 4] }),
    boundaries(guess, at, { stroke: theme.ink, width: 2 }),
    ...points,
  ]);
}
