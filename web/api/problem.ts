import type { Encoder, Problem } from '#core';
import { core, unwrap } from './core.ts';
import { type Job, resultOfSlices } from './job.ts';
import type { Points } from './points.ts';
import type { Preparation } from './settings.ts';

/** All that a problem depends on. */
export interface ProblemRecipe {
  points: Points;
  settings: { standardize: boolean };
  preparation: Required<Preparation>;
  /** Given when this carries on from an earlier model, whose scaling it must keep. */
  encoder?: Encoder;
}

/** The handles that were given out for some points. Their owners may have deleted them since. */
const handles = new WeakMap<Points, { key: string; problem: Problem }[]>();

function* build({ points, settings, preparation, encoder }: ProblemRecipe): Job<Problem> {
  const { standardize } = settings;
  const builder = new (core().ProblemBuilder)(points, points.labels, points.joinsAt, { ...preparation, standardize });
  if (encoder) builder.continueModel(encoder);
  return unwrap(yield* resultOfSlices(builder));
}

/** The data inside the core, ready to learn from. An equal problem that is still in use is shared. The caller deletes it. */
export function* prepare(recipe: ProblemRecipe): Job<Problem> {
  if (recipe.encoder) return yield* build(recipe);
  const { points, settings, preparation } = recipe;
  const { products, testShare, splitSeed } = preparation;
  const key = `${settings.standardize} ${products} ${testShare} ${testShare && splitSeed}`;
  const inUse = () => handles.get(points)?.filter(({ problem }) => !problem.isDeleted()) ?? [];
  const equal = inUse().find((handle) => handle.key === key);
  const problem = equal?.problem.clone() ?? (yield* build(recipe));
  handles.set(points, [...inUse(), { key, problem }]);
  return problem;
}

/** Whether the features' scales are such that no one learning rate suits all the weights. */
export function* needsStandardizing(recipe: ProblemRecipe): Job<boolean> {
  const problem = yield* prepare({ ...recipe, settings: { standardize: true } });
  const encoder = problem.encoder();
  problem.delete();
  return core().needsStandardizing(encoder);
}

/** The epochs in which rows really arrive: the earliest are there from the start. */
export const arrivalEpochs = (joinsAt: Uint32Array): Uint32Array => core().arrivalEpochs(joinsAt);
