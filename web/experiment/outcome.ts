import type {
  Assessment,
  Classifier,
  Cut,
  Encoder,
  Histogram,
  History,
  Model,
  Problem,
  RateAdvice,
  Step,
  Tie,
  Verdict,
} from '#core';
import { type Separation, separationsOf } from '../api/analyze.ts';
import { core } from '../api/core.ts';
import type { Job } from '../api/job.ts';
import { Navigator, type Position } from '../api/navigation.ts';
import { agreesWithPaper } from '../api/paper.ts';
import type { ResolvedSettings } from '../api/settings.ts';
import { type OneVsRestRun, type Run, resultOf, type Status, worstStatus } from '../api/train.ts';
import { gatherMoments, type Recipe, Training } from '../api/training.ts';
import { traitsOf } from '../rules/rules.ts';
import type { Experiment } from './experiment.ts';
import { sampleOf } from './sample.ts';

/** What a run would be trained from: by default the first run, but any settings can be tried on the same data. */
export function recipeFor(experiment: Experiment, settings = experiment.runs[0].settings): Recipe {
  const { data, features, split } = experiment;
  const preparation = { products: features, testShare: split.testShare, splitSeed: split.seed };
  return { points: sampleOf(data).points, settings, preparation };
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
  readonly encoder: Encoder;
  /** The rule's own step function. */
  readonly cut: Cut;
  /** Empty until the run has been trained to its end. */
  histories: History[] = [];
  verdicts: Verdict[] = [];
  /** For Adaline, once trained. */
  advice?: RateAdvice;

  constructor(
    readonly recipe: Recipe,
    problem?: Problem,
  ) {
    this.training = new Training(recipe, problem);
    this.settings = recipe.settings;
    this.encoder = this.training.problem.encoder();
    this.cut = this.training.runs[0].cut();
  }

  /** One for two classes; otherwise one for each class against the rest. */
  get neurons(): number {
    return this.training.runs.length;
  }

  /** The epoch, from 0, in which the last training row arrives. */
  get lastArrival(): number {
    return this.training.problem.lastArrival();
  }

  get status(): Status | undefined {
    return this.verdicts.length > 0 ? worstStatus(this.verdicts.map((verdict) => verdict.status)) : undefined;
  }

  *work(): Job<void> {
    const { runs } = this.training;
    yield* this.training.work();
    if (traitsOf(this.settings).descends) yield* gatherMoments(runs[0], 1);
    const verdicts: Verdict[] = [];
    for (const run of runs) {
      verdicts.push(run.judge());
      yield 1;
    }
    if (traitsOf(this.settings).descends) this.advice = runs[0].adviseRate();
    this.histories = runs.map((run) => run.history());
    this.verdicts = verdicts;
  }

  /** Once converged: the epoch, from 1, in which the last neuron did. */
  get convergedAt(): number | undefined {
    return this.status === 'converged'
      ? Math.max(...this.verdicts.map(({ convergedAt = 0 }) => convergedAt))
      : undefined;
  }

  /** Once trained: the updates that a neuron made, or that all did. */
  totalUpdates(neuron?: number): number {
    const histories = neuron === undefined ? this.histories : [this.histories[neuron]];
    return histories.reduce((total, { updates }) => updates.reduce((sum, count) => sum + count, total), 0);
  }

  /** How many epochs a neuron has kept so far, or the most that any has. */
  epochs(neuron?: number): number {
    return neuron === undefined ? this.training.epochs() : this.training.runs[neuron].epochs();
  }

  rowsInEpoch(epoch: number): number {
    return this.training.problem.rowsInEpoch(epoch);
  }

  modelAfter(epochs: number, neuron = 0): Model {
    return this.training.runs[neuron].modelAfter(epochs);
  }

  classifier(epochs: number): Classifier {
    return this.training.classifier(epochs);
  }

  /** The finished run, as the API gives it. */
  result(): Run | OneVsRestRun {
    return resultOf(this.training, this.verdicts);
  }

  separations(): Job<Separation[]> {
    return separationsOf(this.training);
  }

  tieAt(step: Step, neuron: number): Tie {
    return core().tieAt(this.training.runs[neuron], step);
  }

  /** Whether every neuron's steps, up to a position or the end, are known to decide as exact decimals do. */
  *agreesWithPaper(until?: Position): Job<boolean> {
    for (const run of this.training.runs) if (!(yield* agreesWithPaper(run, until))) return false;
    return true;
  }

  /** One neuron's net inputs, counted for each class in bins of one width. */
  netInputHistogram(classifier: Classifier, neuron: number, bins: number): Histogram {
    return core().netInputHistogram(classifier, neuron, this.training.problem, bins);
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

  dispose(): void {
    this.training.dispose();
  }
}

/** The rows that a confusion matrix counts, and how many of them are misclassified. */
export const tally = (confusion: Uint32Array): { rows: number; wrong: number } => core().scores(confusion);
