import type { Classifier, History as CoreHistory, Run as CoreRun, Status, Verdict } from '#core';
import { core, unwrap } from './core.ts';
import { fail } from './errors.ts';
import { once, withLazy } from './lazy.ts';
import { type Data, type Label, noArrivals, type Points, toPoints, toRows, toTwoClassPoints } from './points.ts';
import { borrow } from './pool.ts';
import { type Inputs, type Predictor, predictorOf, toTable } from './predictor.ts';
import { type Preparation, resolvePreparation, resolveSettings, type Settings } from './settings.ts';
import { overall, type Recipe, type Training } from './training.ts';

export type { Status };

/** One entry for each epoch. */
export interface History {
  readonly updates: number[];
  /** Samples misclassified at the end of the epoch. */
  readonly errors: number[];
  readonly loss: number[];
  readonly weights: number[][];
  readonly bias: number[];
}

export interface Run<Class extends Label = Label> extends Predictor<Class> {
  /** These act on the features as trained: standardized, if that was asked for. */
  weights: number[];
  bias: number;
  history: History;
  readonly status: Status;
  /** The first epoch, from 1, that counts as converged. */
  readonly convergedAt: number | null;
  netInput(X: Inputs): number[];
  /** One more pass, over these rows alone and in their order, from this run's weights. Returns a new run. */
  partialFit(data: Data<Class>): Run<Class>;
}

export interface OneVsRestRun<Class extends Label = Label> extends Predictor<Class> {
  /** For each class, the run that tells it (`1`) from the rest (`0`). */
  runs: Run<number>[];
  readonly status: Status;
}

function toArray(numbers: Float64Array | Uint32Array): number[] {
  const array = new Array<number>(numbers.length);
  for (let i = 0; i < array.length; i++) array[i] = numbers[i];
  return array;
}

/** The recipe's run, trained anew if the pool has dropped it. */
function finishedRun(recipe: Recipe): CoreRun {
  const { run } = borrow(recipe);
  run.finish();
  return run;
}

function lazyHistory(recipe: Recipe, neuron: number, recorded: CoreHistory, width: number): History {
  const scored = once(() => {
    if (recorded.errors.length === recorded.updates.length) return recorded;
    const run = finishedRun(recipe);
    while (!run.scoreSlice());
    return run.history(neuron);
  });
  return withLazy(
    { updates: toArray(recorded.updates), bias: toArray(recorded.bias) },
    {
      errors: once(() => toArray(scored().errors)),
      loss: once(() => toArray((recorded.loss.length === recorded.updates.length ? recorded : scored()).loss)),
      weights: once(() => toRows(recorded.weights, width)),
    },
  );
}

function runOf(training: Training, neuron: number, classifier: Classifier, verdict: () => Verdict): Run {
  const { recipe, neuronIndexes } = training;
  // One neuron of several tells its class from the rest.
  const points = neuronIndexes.length === 1 ? recipe.points : { ...recipe.points, classes: [0, 1] };
  const { weights, bias } = classifier.models[0];
  const { classes, predict, decisionRegions } = predictorOf(classifier, points);
  const run: Omit<Run, 'status' | 'convergedAt'> = {
    classes,
    predict,
    decisionRegions,
    weights: toArray(weights),
    bias,
    history: lazyHistory(recipe, neuron, training.run.history(neuron), weights.length),
    netInput: (X) => toArray(unwrap(core().netInputs(classifier, toTable(X, points.width)))),
    partialFit: (data) =>
      resultOf(
        borrow({
          points: { ...toPoints(data, points), joinsAt: noArrivals },
          settings: { ...recipe.settings, init: { weights: toArray(weights), bias }, epochs: 1, order: 'given' },
          preparation: recipe.preparation,
          encoder: classifier.encoder,
        }),
      ) as Run,
  };
  return withLazy(run, { status: () => verdict().status, convergedAt: () => verdict().convergedAt ?? null });
}

/** Finishes a training, and copies out its result. Verdicts that are already known save judging again. */
export function resultOf(training: Training, verdicts: Verdict[] = []): Run | OneVsRestRun {
  const { recipe, run, neuronIndexes } = training;
  run.finish();
  const verdictOf = neuronIndexes.map((neuron) => once(() => verdicts[neuron] ?? finishedRun(recipe).judge(neuron)));
  const classifier = training.classifier();
  if (neuronIndexes.length === 1) return runOf(training, 0, classifier, verdictOf[0]);

  const runs = classifier.models.map((model, neuron) =>
    runOf(training, neuron, { ...classifier, models: [model] }, verdictOf[neuron]),
  );
  const status = (): Status => overall(verdictOf.map((verdict) => verdict())).status;
  return withLazy({ ...predictorOf(classifier, recipe.points), runs: runs as Run<number>[] }, { status });
}

export function recipeOf(points: Points, settings?: Settings, preparation?: Preparation): Recipe {
  return { points, settings: resolveSettings(settings), preparation: resolvePreparation(preparation) };
}

/** Trains one neuron on two classes. */
export function train<Class extends Label>(
  data: Data<Class>,
  settings?: Settings,
  preparation?: Preparation,
): Run<Class> {
  return resultOf(borrow(recipeOf(toTwoClassPoints(data), settings, preparation))) as Run<Class>;
}

/** Trains one neuron for each of three to ten classes. The largest net input wins. */
export function trainOneVsRest<Class extends Label>(
  data: Data<Class>,
  settings?: Settings,
  preparation?: Preparation,
): OneVsRestRun<Class> {
  const points = toPoints(data);
  if (points.classes.length < 3) fail((m) => m.needsTrain);
  return resultOf(borrow(recipeOf(points, settings, preparation))) as OneVsRestRun<Class>;
}
