import type { RateAdvice } from '#core';
import { traitsOf } from '../rules/rules.ts';
import { aList, checkOptions, checkValue, described } from './checks.ts';
import { complete, type Job } from './job.ts';
import { type Data, toPoints } from './points.ts';
import { borrow } from './pool.ts';
import { type Preparation, preparationChecks, type Settings, settingChecks } from './settings.ts';
import { recipeOf } from './train.ts';
import type { Recipe } from './training.ts';
import { type Trial, trialsOf } from './trials.ts';

const decades = 5;
const roundRates = [1, 1.5, 2, 3, 5, 7];

/** Round rates over five decades. Adaline's end in the decade above the rate that is known to be stable. */
export function usualRates(advice?: RateAdvice): number[] {
  const top = advice ? Number(advice.quoted.toExponential().split('e')[1]) + 2 : 1;
  const exponents = Array.from({ length: decades }, (_, index) => top - decades + index);
  const written = exponents.flatMap((exponent) => roundRates.map((rate) => `${rate}e${exponent}`));
  return [...written, `1e${top}`].map(Number);
}

export function sweepJob(recipe: Recipe, etas: number[]): Job<Trial[]> {
  return trialsOf(etas.map((eta) => ({ ...recipe, settings: { ...recipe.settings, eta } })));
}

/** Repeats a run at each of several learning rates. */
export function sweepEta(
  data: Data,
  settings?: Settings,
  options: Preparation & { etas?: ArrayLike<number> } = {},
): Trial[] {
  const rateList = described(aList, (m) => `[${m.positiveNumber}, …]`);
  const { etas, ...preparation } = checkOptions(options, { etas: rateList, ...preparationChecks });
  const rates = etas && Array.from(etas);
  for (const eta of rates ?? []) checkValue('etas[i]', eta, settingChecks.eta);
  const recipe = recipeOf(toPoints(data), settings, preparation);
  const advice = !rates && traitsOf(recipe.settings).descends ? borrow(recipe).run.adviseRate() : undefined;
  return complete(sweepJob(recipe, rates ?? usualRates(advice)));
}
