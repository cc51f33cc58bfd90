import type { Rule } from '#core';
import { ruleNames, rules } from '../rules/rules.ts';
import { core } from './core.ts';
import { complete, type Job, resultOfSlices } from './job.ts';
import { type Line, toLine } from './line.ts';
import { type Data, toTwoClassPoints } from './points.ts';
import { type Preparation, resolveSettings, type Settings } from './settings.ts';
import { recipeOf } from './train.ts';
import { type Recipe, type Training, withTraining } from './training.ts';

/** Whether a line can separate the classes. Lengths and weights are in the features as trained, and rows count from 0. */
export interface Separation {
  /** `null` only where rounding cannot decide. */
  separable: boolean | null;
  /** The distance between the two classes' convex hulls. */
  gap: number | null;
  /** The widest street. Its net input is −1 along one edge and +1 along the other, and `rows` are its support vectors. */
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

/** The analysis is of batch descent, which also takes data of any size. */
const batchDescent = ruleNames.find((rule) => rules[rule].fullBatch) as Rule;

const withoutEpochs = <Result>(recipe: Recipe, job: (training: Training) => Job<Result>): Job<Result> =>
  withTraining({ ...recipe, settings: { ...recipe.settings, rule: batchDescent, epochs: 0 } }, job);

function* separationOf({ run }: Training, neuron = 0): Job<Separation> {
  const found = yield* resultOfSlices(new (core().SeparationSearch)(run, neuron));
  const { separable, radius, gap, margin, mistakeBound, street } = found;
  const rows = Array.from(found.rows.sort());
  return {
    separable: separable === 'undecided' ? null : separable === 'yes',
    gap: gap || null,
    street: gap ? { ...toLine(street), rows } : null,
    proof: separable === 'no' ? rows : null,
    radius,
    margin: margin || null,
    mistakeBound: mistakeBound || null,
  };
}

/** For each neuron's class against the rest. */
export function* separationsOf(training: Training): Job<Separation[]> {
  const found: Separation[] = [];
  for (const neuron of training.neurons) found.push(yield* separationOf(training, neuron));
  return found;
}

function* curvatureOf(training: Training): Job<Curvature> {
  yield* training.gatherMoments(0);
  const etaMax = core().etaMax(training.run);
  yield 0;
  const condition = core().conditionNumber(training.run);
  return { etaMax, conditionNumber: Number.isFinite(condition) ? condition : null };
}

export function* optimumOf(training: Training): Job<Bowl['optimum']> {
  yield* training.gatherMoments(0);
  const { model, loss } = core().optimumOf(training.run);
  return { ...toLine(model), loss };
}

function* bowlOf(training: Training): Job<Bowl> {
  return { ...(yield* curvatureOf(training)), optimum: yield* optimumOf(training) };
}

export const separationsFor = (recipe: Recipe): Job<Separation[]> => withoutEpochs(recipe, separationsOf);
export const curvatureFor = (recipe: Recipe): Job<Curvature> => withoutEpochs(recipe, curvatureOf);
export const bowlFor = (recipe: Recipe): Job<Bowl> => withoutEpochs(recipe, bowlOf);

/** Whether each class can be separated from the rest. It stops at the first that cannot. */
export const areAllSeparable = (recipe: Recipe): Job<boolean> =>
  withoutEpochs(recipe, function* (training) {
    for (const neuron of training.neurons) if (!(yield* separationOf(training, neuron)).separable) return false;
    return true;
  });

/** What the data alone says about how the perceptron and Adaline will fare on two classes. */
export function analyze(data: Data, settings?: Settings, preparation?: Preparation): Analysis {
  resolveSettings(settings); // A wrong rule is an error, although no rule is used.
  const recipe = recipeOf(toTwoClassPoints(data), { ...settings, rule: batchDescent }, preparation);
  return complete(
    withoutEpochs(recipe, function* (training) {
      return { ...(yield* separationOf(training)), ...(yield* bowlOf(training)) };
    }),
  );
}
