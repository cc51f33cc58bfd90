import type { Classifier, Run as CoreRun, Settings as CoreSettings, Problem } from '#core';
import { limits } from '#core-constants';
import { core, unwrap } from './core.ts';
import { fail } from './errors.ts';
import { complete, type Job } from './job.ts';
import { type ProblemRecipe, prepare } from './problem.ts';
import type { ResolvedSettings } from './settings.ts';

/** All that a training depends on. The same recipe always gives the same runs. */
export interface Recipe extends ProblemRecipe {
  settings: ResolvedSettings;
}

const noStart = { weights: new Float64Array(0), bias: 0 };

export function toCoreSettings(settings: ResolvedSettings): CoreSettings {
  const { init } = settings;
  if (typeof init === 'string') return { ...settings, init, start: noStart };
  return { ...settings, init: 'given', start: { weights: new Float64Array(init.weights), bias: init.bias } };
}

/** The core checks each run alone, and ten runs at its limit would take most of the memory that there can be. */
function checkStoredWeights(count: number): void {
  const { storedWeights } = limits;
  if (count > storedWeights) fail((m) => m.tooManyWeights(storedWeights));
}

/** All that is said of Adaline's loss needs the data's moments, and would otherwise gather them in one long slice. */
export function* gatherMoments(run: CoreRun, done: number): Job<void> {
  while (!core().gatherMoments(run)) yield done;
}

/** A recipe's objects inside the WebAssembly module. Whoever makes one disposes of it. */
export class Training {
  /** One for two classes; otherwise one for each class against the rest. */
  readonly runs: CoreRun[] = [];

  /** A job gives the recipe's `problem`, so that it can pause while that is prepared. The training then owns it. */
  constructor(
    readonly recipe: Recipe,
    readonly problem: Problem = complete(prepare(recipe)),
  ) {
    const { classes, width } = recipe.points;
    const settings = toCoreSettings(recipe.settings);
    try {
      if (classes.length > 2) checkStoredWeights(classes.length * recipe.settings.epochs * width);
      for (let high = classes.length === 2 ? 1 : 0; high < classes.length; high++)
        this.runs.push(unwrap(core().start(this.problem, settings, high)));
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** Trains every run to its end, and fills in its errors and losses. */
  *work(): Job<void> {
    for (const [index, run] of this.runs.entries()) {
      const share = (done: number): number => (index + done) / this.runs.length;
      // Scoring keeps pace with training, so that the share done is that of the whole work.
      for (let ended = false; !ended; ) {
        ended = run.advanceSlice();
        const done = share(run.epochs() / Math.max(1, this.recipe.settings.epochs));
        while (!run.scoreSlice()) yield done;
        yield done;
      }
    }
  }

  /** How many epochs the longest run has kept. A run that overflows keeps fewer than were asked for. */
  epochs(): number {
    return Math.max(...this.runs.map((run) => run.epochs()));
  }

  /** What has been learned after so many epochs. */
  classifier(epochs = Number.POSITIVE_INFINITY): Classifier {
    return {
      encoder: this.problem.encoder(),
      models: this.runs.map((run) => run.modelAfter(Math.min(epochs, run.epochs()))),
      cut: this.runs[0].cut(),
    };
  }

  dispose(): void {
    for (const handle of [...this.runs, this.problem]) handle.delete();
  }
}
