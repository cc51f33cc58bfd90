import type { Classifier, Model, Step } from '#core';
import type { Stage } from '../../element/parts.ts';
import { arrow } from '../../figures/neuron.ts';
import { boundaries, pixelsOf, regionOutlines } from '../../figures/regions.ts';
import { label, markers, type PathShape, type Shape } from '../../figures/scene.ts';

/** w as an arrow from the middle of its line. It is drawn in the units in which it was trained. */
function weightArrow({ scatter, plot }: Stage, { encoder }: Classifier, model: Model, boundary: PathShape): Shape[] {
  const { theme, rect, box } = plot;
  const [x0, y0, x1, y1] = Array.from(boundary.lines[0] ?? [rect.left, rect.top, rect.right, rect.bottom]);
  const [across, up] = scatter.plotted.map((place) => model.weights[place] * (encoder.sd[place] ?? 1));
  const dx = (across * (rect.right - rect.left)) / (box[1] - box[0]);
  const dy = scatter.plotted[0] === scatter.plotted[1] ? 0 : (up * (rect.top - rect.bottom)) / (box[3] - box[2]);
  const length = Math.hypot(dx, dy);
  if (!(length > 0 && Number.isFinite(length))) return [];
  const along = (distance: number): [number, number] => [
    (x0 + x1) / 2 + (dx / length) * distance,
    (y0 + y1) / 2 + (dy / length) * distance,
  ];
  const reach = theme.fontSize * 4;
  return [
    ...arrow(along(0), along(reach), theme.ink, 2),
    label('w', ...along(reach + theme.fontSize * 0.8), theme, { size: theme.fontSize * 1.15 }),
  ];
}

/** Marks the current point, the line before (dashed) and after, and w. */
export function stepOverlay(stage: Stage, classifier: Classifier, model: Model, step?: Step): Shape[] {
  const { scatter, plot } = stage;
  const { ink, paper, fontSize } = plot.theme;
  function boundaryOf(weights: Model, dash?: number[]): PathShape {
    const outlines = regionOutlines(scatter, plot, { ...classifier, models: [weights] });
    return boundaries(outlines, plot, { stroke: ink, width: dash ? 1.5 : 2, dash });
  }
  const after = boundaryOf(step?.after ?? model);
  const at = step?.row === undefined ? [] : pixelsOf(scatter, plot, [step.row]);
  return [
    ...(step?.updated ? [boundaryOf(step.before, [6, 5])] : []),
    after,
    ...(classifier.encoder.products.length === 0 ? weightArrow(stage, classifier, step?.after ?? model, after) : []),
    markers(at, 0, fontSize, { stroke: paper, width: 6 }),
    markers(at, 0, fontSize, { stroke: ink, width: 3 }),
  ];
}
