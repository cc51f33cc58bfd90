import type { Run as CoreRun } from '#core';
import { core } from './core.ts';
import { complete, type Job } from './job.ts';
import { type Line, toLine } from './line.ts';
import { type Data, toTwoClassPoints } from './points.ts';
import { prepare } from './problem.ts';
import { type Preparation, resolveSettings, type Settings } from './settings.ts';
import { recipeOf } from './train.ts';
import { gatherMoments, type Recipe, Training } from './training.ts';

/** Whether a line can part the classes. Lengths and weights are in the features as trained, and rows count from 0. */
export interface Separation {
  /** `null` only where rounding cannot decide. */
  separable: boolean | null;
  /** The distance between the two classes' convex hulls. */
  gap: number | null;
  /** The widest street. Its net input is −1 along one kerb and +1 along the other, and `rows` hold it in place. */
  street: (Line & { rows: number[] }) | null;
  /** A few rows that no line separates, even with all the others left out. */
  proof: number[] | null;
  radius: number;
  margin: number | null;
  /** From a zero start, the perceptron makes at most so many updates. */
  mistakeBound: number | null;
}

/** The shape of Adaline's loss. */
export interface Curvature {
  /** Batch descent diverges at any higher learning rate. */
  etaMax: number;
  /** The steepest curvature over the gentlest. `null` where a column is constant, or follows from the others. */
  conditionNumber: number | null;
}

export interface Bowl extends Curvature {
  /** The least-squares fit. */
  optimum: Line & { loss: number };
}

export interface Analysis extends Separation, Bowl {}

/** Lends a job an untrained run of its own, which lasts however long the job is paused. */
export function* withRun<Result>(recipe: Recipe, job: (run: CoreRun, training: Training) => Job<Result>): Job<Result> {
  const settings = { ...recipe.settings, rule: 'adaline-gd', epochs: 0 } as const;
  const training = new Training({ ...recipe, settings }, yield* prepare(recipe));
  try {
    return yield* job(training.runs[0], training);
  } finally {
    training.dispose();
  }
}

export function* separationOf(run: CoreRun): Job<Separation> {
  const search = new (core().SeparationSearch)(run);
  try {
    while (!search.advance()) yield 0;
    const { separable, radius, gap, margin, mistakeBound, street, rows: found } = search.result();
    const rows = Array.from(found.sort());
    return {
      separable: separable === 'undecided' ? null : separable === 'yes',
      gap: gap || null,
      street: gap ? { ...toLine(street), rows } : null,
      proof: separable === 'no' ? rows : null,
      radius,
      margin: margin || null,
      mistakeBound: mistakeBound || null,
    };
  } finally {
    search.delete();
  }
}

/** For each neuron's class against the rest. */
export function* separationsOf({ runs }: Training): Job<Separation[]> {
  const found: Separation[] = [];
  for (const run of runs) found.push(yield* separationOf(run));
  return found;
}

export function* curvatureOf(run: CoreRun): Job<Curvature> {
  yield* gatherMoments(run, 0);
  const etaMax = core().etaMax(run);
  yield 0;
  const condition = core().conditionNumber(run);
  return { etaMax, conditionNumber: Number.isFinite(condition) ? condition : null };
}

export function* optimumOf(run: CoreRun): Job<Bowl['optimum']> {
  yield* gatherMoments(run, 0);
  const { model, loss } = core().bottomOf(run);
  return { ...toLine(model), loss };
}

export function* bowlOf(run: CoreRun): Job<Bowl> {
  return { ...(yield* curvatureOf(run)), optimum: yield* optimumOf(run) };
}

export const separationsFor = (recipe: Recipe): Job<Separation[]> =>
  withRun(recipe, (_, training) => separationsOf(training));
export const curvatureFor = (recipe: Recipe): Job<Curvature> => withRun(recipe, curvatureOf);
export const bowlFor = (recipe: Recipe): Job<Bowl> => withRun(recipe, bowlOf);

/** What the data alone says about how the perceptron and Adaline will fare on two classes. */
export function analyze(data: Data, settings?: Settings, preparation?: Preparation): Analysis {
  resolveSettings(settings); // A wrong rule is an error, although no rule is used.
  const recipe = recipeOf(toTwoClassPoints(data), { ...settings, rule: 'adaline-gd' }, preparation);
  return complete(
    withRun(recipe, function* (run) {
      return { ...(yield* separationOf(run)), ...(yield* bowlOf(run)) };
    }),
  );
}
