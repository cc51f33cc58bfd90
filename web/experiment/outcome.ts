import type {
  Assessment,
  Classifier,
  Cut,
  Encoder,
  Histogram,
  History,
  Model,
  Plane,
  Problem,
  RateAdvice,
  Step,
  Tie,
  Verdict,
} from '#core';
import { core } from '../api/core.ts';
import { type Job, resultOfSlices } from '../api/job.ts';
import { Navigator, type Position } from '../api/navigation.ts';
import { agreesWithPaper } from '../api/paper.ts';
import { type Separation, separationsOf } from '../api/separation.ts';
import type { ResolvedSettings } from '../api/settings.ts';
import { type OneVsRestRun, type Run, resultOf, type Status } from '../api/train.ts';
import { overall, type Recipe, Training } from '../api/training.ts';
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
  readonly #training: Training;
  readonly settings: ResolvedSettings;
  /** One for two classes; otherwise one for each class against the rest. */
  readonly neurons: number;
  readonly encoder: Encoder;
  /** The rule's own step function. */
  readonly cut: Cut;
  /** The epoch, from 0, in which the last training row arrives. */
  readonly lastArrival: number;
  /** These are empty until the run has been trained to its end. */
  histories: History[] = [];
  verdicts: Verdict[] = [];
  status?: Status;
  /** The epoch, from 1, in which the last neuron converged, if all did. */
  convergedAt?: number;
  /** For a rule that descends. */
  advice?: RateAdvice;

  constructor(
    readonly recipe: Recipe,
    problem?: Problem,
  ) {
    this.#training = new Training(recipe, problem);
    const { encoder, models, cut } = this.classifier(0);
    this.settings = recipe.settings;
    this.neurons = models.length;
    this.encoder = encoder;
    this.cut = cut;
    this.lastArrival = this.#training.problem.lastArrival();
  }

  *work(): Job<void> {
    const { run, neurons } = this.#training;
    yield* this.#training.train(true);
    this.verdicts = yield* this.#training.judge();
    if (traitsOf(this.settings).descends) this.advice = run.adviseRate();
    this.histories = neurons.map((neuron) => run.history(neuron));
    Object.assign(this, overall(this.verdicts));
  }

  /** The updates that a neuron has made so far, or that all have. */
  totalUpdates(neuron?: number): number {
    return this.#training.run.totalUpdates(neuron);
  }

  /** How many epochs a neuron has kept so far, or the most that any has. One that overflows keeps fewer. */
  epochs(neuron?: number): number {
    return neuron === undefined ? this.#training.run.epochs() : this.#training.run.epochsOf(neuron);
  }

  rowsInEpoch(epoch: number): number {
    return this.#training.problem.rowsInEpoch(epoch);
  }

  modelAfter(epochs: number, neuron = 0): Model {
    return this.#training.run.modelAfter(epochs, neuron);
  }

  classifier(epochs: number): Classifier {
    return this.#training.classifier(epochs);
  }

  /** The finished run, as the API gives it. */
  result(): Run | OneVsRestRun {
    return resultOf(this.#training, this.verdicts);
  }

  separations(): Job<Separation[]> {
    return separationsOf(this.#training);
  }

  /** Ellipses of equal squared error, from the inside out, in a slice of weight space through the optimum. */
  lossContours(slice: Plane): Float64Array[] {
    return core().lossContours(this.#training.run, slice);
  }

  /** In such a slice: the perceptron's solutions, and then where its criterion is below each of some rising levels. */
  *criterionRegions(slice: Plane): Job<Float64Array[][]> {
    return yield* resultOfSlices(new (core().CriterionMap)(this.#training.run, slice));
  }

  /** Where z is 0 on paper and not in doubles, the rule's decision is `kept` or `broken`. `unknown` may be either. */
  tieAt(step: Step, neuron: number): Tie {
    return core().tieAt(this.#training.run, neuron, step);
  }

  agreesWithPaper(until?: Position): Job<boolean> {
    return agreesWithPaper(this.#training, until);
  }

  /** One neuron's net inputs, counted for each class in bins of one width. */
  netInputHistogram(classifier: Classifier, neuron: number, bins: number): Histogram {
    return core().netInputHistogram(classifier, neuron, this.#training.problem, bins);
  }

  navigator(neuron = 0): Navigator {
    return new Navigator(this.#training.problem, this.#training.run, neuron);
  }

  /** Each neuron's step that ends at this position, or at its own end if that comes first. */
  *stepsAt(position: Position): Job<(Step | undefined)[]> {
    const steps: (Step | undefined)[] = [];
    for (const neuron of this.#training.neurons) {
      const navigator = this.navigator(neuron);
      steps.push(yield* navigator.stepAt(yield* navigator.clamp(position)));
    }
    return steps;
  }

  /** Within an epoch, the weights come from `steps`. */
  snapshot({ epoch, sample }: Position, steps: (Step | undefined)[] = [], threshold: number | null = null): Snapshot {
    const { encoder, models, cut } = this.classifier(epoch);
    const classifier = {
      encoder,
      models: models.map((model, neuron) => steps[neuron]?.answer ?? model),
      cut: { ...cut, threshold: threshold ?? cut.threshold },
    };
    return { classifier, assessment: this.#training.assess(classifier, sample > 0 ? epoch : epoch - 1) };
  }

  dispose(): void {
    this.#training.dispose();
  }
}

/** The rows that a confusion matrix counts, and how many of them are misclassified. */
export const tally = (confusion: Uint32Array): { rows: number; wrong: number } => core().scores(confusion);
