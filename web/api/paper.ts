import type { Run as CoreRun, Step, Tie } from '#core';
import { core } from './core.ts';
import type { Job } from './job.ts';
import type { Position } from './navigation.ts';
import { prepare } from './problem.ts';
import { type Recipe, Training } from './training.ts';

export const tieAt = (run: CoreRun, step: Step): Tie => core().tieAt(run, step);

/** Whether every step of a trained run, up to a position, is known to decide as exact decimals do. */
export function* agreesWithPaper(run: CoreRun, until: Position = { epoch: run.epochs(), sample: 0 }): Job<boolean> {
  const check = new (core().PaperCheck)(run, until);
  try {
    while (!check.advance()) yield 0;
    return check.agrees();
  } finally {
    check.delete();
  }
}

/** Trains a recipe to find out whether all its steps decide as exact decimals do. */
export function* wholeRunAgreesWithPaper(recipe: Recipe): Job<boolean> {
  const training = new Training(recipe, yield* prepare(recipe));
  try {
    for (const run of training.runs) {
      while (!run.advanceSlice()) yield 0;
      if (!(yield* agreesWithPaper(run))) return false;
    }
    return true;
  } finally {
    training.dispose();
  }
}
