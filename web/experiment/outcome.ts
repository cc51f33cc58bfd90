import type { Assessment, Classifier, History, RateAdvice, Step, Verdict } from '#core';
import { core } from '../api/core.ts';
import type { Job } from '../api/job.ts';
import { Navigator, type Position } from '../api/navigation.ts';
import { isAdaline, type ResolvedSettings } from '../api/settings.ts';
import { type Status, worstStatus } from '../api/train.ts';
import { gatherMoments, type Recipe, Training } from '../api/training.ts';
import type { Experiment } from './experiment.ts';
import { pointsOf, sampleOf } from './sample.ts';

/** What a run would be trained from: by default the first run, but any settings can be tried on the same data. */
export function recipeFor(experiment: Experiment, settings = experiment.runs[0].settings): Recipe {
  const { data, features, split } = experiment;
  const preparation = { products: features, testShare: split.testShare, splitSeed: split.seed };
  return { points: pointsOf(sampleOf(data)), settings, preparation };
}

/** One run at one moment. */
export interface Snapshot {
  classifier: Classifier;
  assessment: Assessment;
}

/** One run of an experiment, from the moment that it can be trained. Lists have one entry for each neuron. */
export class Outcome {
  readonly training: Training;
  readonly settings: ResolvedSettings;
  /** Empty until the run has been trained to its end. */
  histories: History[] = [];
  verdicts: Verdict[] = [];
  /** For Adaline, once trained. */
  advice?: RateAdvice;

  constructor(recipe: Recipe) {
    this.training = new Training(recipe);
    this.settings = recipe.settings;
  }

  get status(): Status | undefined {
    return this.verdicts.length > 0 ? worstStatus(this.verdicts.map((verdict) => verdict.status)) : undefined;
  }

  *work(): Job<void> {
    const { runs } = this.training;
    yield* this.training.work();
    if (isAdaline(this.settings)) yield* gatherMoments(runs[0], 1);
    const verdicts: Verdict[] = [];
    for (const run of runs) {
      verdicts.push(run.judge());
      yield 1;
    }
    if (isAdaline(this.settings)) this.advice = runs[0].adviseRate();
    this.histories = runs.map((run) => run.history());
    this.verdicts = verdicts;
  }

  navigator(neuron = 0): Navigator {
    return new Navigator(this.training.problem, this.training.runs[neuron]);
  }

  /** Each neuron's step that ends at this position, or at its own end if that comes first. */
  *stepsAt(position: Position): Job<(Step | undefined)[]> {
    const steps: (Step | undefined)[] = [];
    for (const neuron of this.training.runs.keys()) {
      const navigator = this.navigator(neuron);
      steps.push(yield* navigator.stepAt(yield* navigator.clamp(position)));
    }
    return steps;
  }

  /** Within an epoch, the weights come from `steps`. */
  snapshot({ epoch, sample }: Position, steps: (Step | undefined)[] = [], threshold: number | null = null): Snapshot {
    const { encoder, models, cut } = this.training.classifier(epoch);
    const classifier = {
      encoder,
      models: models.map((model, neuron) => steps[neuron]?.answer ?? model),
      cut: { ...cut, threshold: threshold ?? cut.threshold },
    };
    const lastEpochSeen = sample > 0 ? epoch : Math.max(0, epoch - 1);
    return { classifier, assessment: core().assess(classifier, this.training.problem, lastEpochSeen) };
  }
}

/** The rows that a confusion matrix counts, and how many of them are misclassified. */
export function tally(confusion: Uint32Array): { rows: number; wrong: number } {
  const classes = Math.sqrt(confusion.length);
  let [rows, wrong] = [0, 0];
  for (const [cell, count] of confusion.entries()) {
    rows += count;
    if (cell % (classes + 1) !== 0) wrong += count;
  }
  return { rows, wrong };
}
