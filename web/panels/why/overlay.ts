import type { Classifier } from '#core';
import type { Separation } from '../../api/separation.ts';
import type { Stage } from '../../element/parts.ts';
import { boundaries, markerRadius, pixelsOf, regionOutlines } from '../../figures/regions.ts';
import { line, markers, type PathShape, type Shape } from '../../figures/scene.ts';

const diamond = 6; // among the marker outlines

/** Diamonds, because a ring already means misclassified. */
function marks({ scatter, plot }: Stage, rows: number[]): Shape[] {
  const at = pixelsOf(scatter, plot, rows);
  const radius = markerRadius(plot, scatter.labels.length) * 1.5 + 4;
  return [
    markers(at, diamond, radius, { stroke: plot.theme.paper, width: 4.5 }),
    markers(at, diamond, radius, { stroke: plot.theme.ink, width: 2 }),
  ];
}

/** The widest strip between the classes, its two edges, and the support vectors on them. */
export function streetOverlay(
  stage: Stage,
  classifier: Classifier,
  street: NonNullable<Separation['street']>,
): Shape[] {
  const { scatter, plot } = stage;
  const models = [{ weights: Float64Array.from(street.weights), bias: street.bias }];
  const edges = [-1, 1].map((threshold) =>
    regionOutlines(scatter, plot, { ...classifier, models, cut: { threshold, strict: false } }),
  );
  // By the even-odd rule, two half-planes leave only the strip between them.
  const lines = edges.flatMap(([, beyond]) => beyond);
  const paths: PathShape[] = [
    { kind: 'path', lines, closed: true, fill: plot.theme.paper, opacity: 0.45 },
    ...edges.map((outlines) => boundaries(outlines, plot, { stroke: plot.theme.ink, width: 1.5, dash: [7, 5] })),
  ];
  return [...paths.map((path) => ({ ...path, beneath: true })), ...marks(stage, street.rows)];
}

/** The points that prove that there is no line. `joined` links those of each class, to show where the two meet. */
export function proofOverlay(stage: Stage, proof: number[], joined: boolean): Shape[] {
  const { scatter, plot } = stage;
  const hulls = (joined ? scatter.present : []).flatMap((label): Shape[] => {
    const rows = proof.filter((row) => scatter.labels[row] === label);
    const hull = { ...line(pixelsOf(scatter, plot, rows), {}), closed: true };
    const colour = plot.theme.colours[label];
    return [
      { ...hull, fill: colour, opacity: 0.25, beneath: true },
      { ...hull, stroke: colour, width: 2.5 },
    ];
  });
  return [...hulls, ...marks(stage, proof)];
}
