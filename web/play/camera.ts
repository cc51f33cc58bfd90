import type { Classifier } from '#core';
import { core } from '../api/core.ts';
import type { Job } from '../api/job.ts';
import { start } from '../api/navigation.ts';
import type { Box } from '../experiment/experiment.ts';
import type { Outcome } from '../experiment/outcome.ts';
import { planeOf, type Scatter, scatterPlot } from '../figures/regions.ts';
import type { Surface } from '../figures/scene.ts';
import { traitsOf } from '../rules/rules.ts';
import { mix } from './motion.ts';

/** Beyond this many times the usual axes, the data would be a speck. */
const mostZoom = 4;
/** The room beyond a line, as a share of the axes. */
const margin = 0.2;
const [updatesLookedAt, epochsLookedAt] = [24, 40];

const boxOf = ({ axes: [x, y] }: Scatter): Box => [x.from, x.to, y.from, y.to];

/** The nearest point of a straight boundary, from the middle of a box whose sides count as 1. None if the box shows the line. */
export function wayToLine(scatter: Scatter, box: Box, classifier: Classifier, inset = 0): [number, number] | undefined {
  const [left, right, bottom, top] = box;
  const { form, slope, intercept } = core().boundaryEquation(classifier, planeOf(scatter, box));
  if (form !== 'sloped' && form !== 'vertical') return undefined;
  const [x, y] = [(left + right) / 2, (bottom + top) / 2];
  // The line is across·dx + up·dy = offset.
  const [across, up, offset] =
    form === 'vertical'
      ? [right - left, 0, intercept - x]
      : [-slope * (right - left), top - bottom, slope * x + intercept - y];
  if (Math.abs(offset) < (Math.abs(across) + Math.abs(up)) * (0.5 - inset)) return undefined;
  const length = Math.hypot(across, up);
  return [(across / length) * (offset / length), (up / length) * (offset / length)];
}

/** Axes that keep a run's lines in sight, apart from those that are too far away. None if the usual axes do. */
export function* wideBox(scatter: Scatter, outcome: Outcome, neuron: number): Job<Box | undefined> {
  const epochs = outcome.epochs(neuron);
  const stride = Math.ceil(epochs / epochsLookedAt);
  const models = Array.from({ length: epochsLookedAt + 1 }, (_, k) => outcome.modelAfter(k * stride, neuron));
  const navigator = outcome.navigator(neuron);
  let position = start;
  for (let left = traitsOf(outcome.settings).fullBatch ? 0 : updatesLookedAt; left > 0; left--) {
    position = yield* navigator.move(position, 'update', 1);
    if (position.epoch >= epochs) break;
    const step = yield* navigator.stepAt(position);
    if (step) models.push(step.after);
  }

  const usual = boxOf(scatter);
  const ways = models
    .map((model) => wayToLine(scatter, usual, { encoder: outcome.encoder, models: [model], cut: outcome.cut }, 0.15))
    .filter((way): way is [number, number] => !!way && Math.hypot(...way) < mostZoom / 2);
  if (ways.length === 0) return undefined;
  return [0, 1].flatMap((axis) => {
    const [low, high] = usual.slice(2 * axis);
    const places = ways.map((way) => way[axis]);
    const room = margin * (Math.max(0.5, ...places) - Math.min(-0.5, ...places));
    const ends = [Math.min(-0.5, Math.min(...places) - room), Math.max(0.5, Math.max(...places) + room)];
    return ends.map((end) => mix(low, high, end + 0.5));
  }) as unknown as Box;
}

/** A move from one pair of axes to another. Where there is no box, it is the usual axes. */
export interface Zoom {
  from?: Box;
  to?: Box;
  share: number;
}

export function boxIn({ from, to, share }: Zoom, scatter: Scatter): Box {
  const [first, second] = [from ?? boxOf(scatter), to ?? boxOf(scatter)];
  return first.map((edge, k) => mix(edge, second[k], share)) as unknown as Box;
}

export function zoomed(scatter: Scatter, zoom: Zoom, surface: Surface): Scatter {
  if (!zoom.to && (!zoom.from || zoom.share === 1)) return scatter;
  const at = (share: number): Scatter => {
    const [left, right, bottom, top] = boxIn({ ...zoom, share }, scatter);
    const [x, y] = scatter.axes;
    return {
      ...scatter,
      axes: [
        { ...x, from: left, to: right },
        { ...y, from: bottom, to: top },
      ],
    };
  };
  // The ticks change on the way, and the frame must not jump with their width.
  const [first, second] = [0, 1].map((share) => scatterPlot(surface, at(share)).rect.left - 0.5);
  return { ...at(zoom.share), indent: mix(first, second, zoom.share) };
}
