import { generatedSource, measuredSets, measuredSource } from '../api/datasets.ts';
import { complete, type Job } from '../api/job.ts';
import type { Points } from '../api/points.ts';
import { type Selection, type Source, select } from '../api/selection.ts';
import { type Box, type ExperimentData, isMeasured, type TableNames } from './experiment.ts';

/** The rows and columns that an experiment uses. A label is an index into the data's `groups`. */
export interface Sample extends Selection, TableNames {
  /** The classes that have rows. Only these are trained, and the core counts them from 0 in this order. */
  present: number[];
  /** The same rows as the core takes them, with only those classes. */
  points: Points;
  /** The range of the two plotted columns, or `null` without rows. */
  extent: Box | null;
  /** Where the figure cuts through the columns that it does not plot: at their means. */
  through: Float64Array;
}

export function namesOf(data: ExperimentData): TableNames {
  if (data.name === 'points') return data;
  if (!isMeasured(data)) return { classes: [0, 1], featureNames: ['x1', 'x2'], origin: null };
  return { classes: measuredSets[data.name].species, featureNames: measuredSets[data.name].columns, origin: data.name };
}

function sourceOf(data: ExperimentData): Source {
  if (data.name === 'points') return data;
  if (isMeasured(data)) return measuredSource(data.name);
  return generatedSource(data.name, { size: data.size, noise: data.noise, seed: data.seed });
}

/** Whether a pass over the data takes so long that a change should not make several in one task. */
export const isLarge = (data: ExperimentData): boolean =>
  data.name === 'points' && data.labels.length * data.columns.length >= 1_000_000;

/** Callers count on a change to small data taking effect at once. */
export function* pausingIfLarge<Result>(data: ExperimentData, job: Job<Result>): Job<Result> {
  return isLarge(data) ? yield* job : complete(job);
}

function* makeSample(data: ExperimentData): Job<Sample> {
  const selection = yield* select(sourceOf(data), data.groups, data.columns);
  const { cells, width, joinsAt, labels, least, most, mean } = selection;
  const { classes: names, featureNames, origin } = namesOf(data);
  const classes = data.groups.map((group) =>
    group.length > 1 ? group.map((i) => names[i]).join('+') : names[group[0]],
  );
  const present = [...classes.keys()].filter((label) => labels.includes(label));
  const [x, y] = data.plotted;
  return {
    ...selection,
    classes,
    featureNames: data.columns.map((column) => featureNames[column]),
    origin,
    present,
    points: {
      cells,
      width,
      joinsAt,
      labels: present.length === classes.length ? labels : labels.map((label) => present.indexOf(label)),
      classes: present.map((label) => classes[label]),
    },
    extent: labels.length > 0 ? [least[x], most[x], least[y], most[y]] : null,
    through: width > 2 ? mean : new Float64Array(width),
  };
}

// A few, and no more: the undo stack keeps data alive, and should not keep its samples too.
const recent = new Map<ExperimentData, Sample>();

export const sampleOf = (data: ExperimentData): Sample => complete(sampling(data));

/** It pauses only for large data. */
export function* sampling(data: ExperimentData): Job<Sample> {
  const sample = recent.get(data) ?? (yield* pausingIfLarge(data, makeSample(data)));
  recent.delete(data);
  recent.set(data, sample);
  for (const [oldest] of recent) if (recent.size > 2) recent.delete(oldest);
  return sample;
}
