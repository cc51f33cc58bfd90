import type { Classifier, Model } from '#core';
import { core } from '../api/core.ts';
import type { Job } from '../api/job.ts';
import { type Position, start } from '../api/navigation.ts';
import type { Box } from '../experiment/experiment.ts';
import type { Outcome } from '../experiment/outcome.ts';
import { planeOf, type Scatter, scatterPlot } from '../figures/regions.ts';
import type { Surface } from '../figures/scene.ts';
import { traitsOf } from '../rules/rules.ts';
import { mix } from './motion.ts';

/** In lengths of the usual axes, from their middle. To show a line beyond it, the data would shrink to a speck. */
const furthest = 2;
/** A line that comes no further than this into the axes counts as outside them. */
const inset = 0.14;
/** The room beyond a line, as a share of the way to it. */
const margin = 0.3;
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

/** The weights after the first updates, and after epochs that are spread over the run. */
function* linesOf(outcome: Outcome, neuron: number): Job<{ position: Position; model: Model }[]> {
  const epochs = outcome.epochs(neuron);
  const stride = Math.ceil(epochs / epochsLookedAt);
  const lines = Array.from({ length: epochsLookedAt + 1 }, (_, k) => Math.min(epochs, k * stride)).map((epoch) => ({
    position: { epoch, sample: 0 },
    model: outcome.modelAfter(epoch, neuron),
  }));
  const navigator = outcome.navigator(neuron);
  let position = start;
  for (let left = traitsOf(outcome.settings).fullBatch ? 0 : updatesLookedAt; left > 0; left--) {
    position = yield* navigator.move(position, 'update', 1);
    const step = position.epoch < epochs ? yield* navigator.stepAt(position) : undefined;
    if (!step) break;
    lines.push({ position, model: step.after });
  }
  return lines.sort((one, other) => compare(one.position, other.position));
}

const compare = (one: Position, other: Position): number => one.epoch - other.epoch || one.sample - other.sample;

/** Gives the axes for each position of a run. None where the usual axes will do. */
export type Framing = (position: Position) => Box | undefined;

/** Widens the axes until they show all the lines that are not too far away, and for as long as there are such lines. */
export function* framingOf(scatter: Scatter, outcome: Outcome, neuron: number): Job<Framing> {
  const lines = yield* linesOf(outcome, neuron);
  const wayTo = (index: number, box: Box): number[] | undefined =>
    wayToLine(scatter, box, { encoder: outcome.encoder, models: [lines[index].model], cut: outcome.cut }, inset);
  let box = boxOf(scatter);
  const distances = lines.map((_, index) => Math.hypot(...(wayTo(index, box) ?? [])));
  const outside = [...lines.keys()].filter((index) => distances[index] > 0 && distances[index] < furthest);
  // The furthest comes first, since the room that it needs may serve the others too.
  for (const index of outside.toSorted((one, other) => distances[other] - distances[one])) {
    const way = wayTo(index, box) ?? [0, 0];
    const reach = (axis: number, side: number): number =>
      mix(box[2 * axis], box[2 * axis + 1], 0.5 + side * Math.max(0.5, side * way[axis] * (1 + margin)));
    box = [reach(0, -1), reach(0, 1), reach(1, -1), reach(1, 1)];
  }
  // The line has to be seen to come back.
  const last = outside.length > 0 && lines[Math.min(lines.length - 1, Math.max(...outside) + 1)].position;
  return (position) => (last && compare(position, last) <= 0 ? box : undefined);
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
