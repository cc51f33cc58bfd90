import * as v from 'valibot';
import { aNumber, checkOptions, checkValue, listOfLength, wholeNumber } from './checks.ts';
import { core } from './core.ts';
import { type Data, type Label, toPoints, toRows } from './points.ts';
import { borrow } from './pool.ts';
import { type Preparation, preparationChecks, type Settings } from './settings.ts';
import { recipeOf } from './train.ts';

/** A share of no rows at all is `null`. Lists have one entry for each class. */
export interface Scores {
  /** `confusion[actual][predicted]` counts rows. */
  confusion: number[][];
  accuracy: number | null;
  precision: (number | null)[];
  recall: (number | null)[];
}

export interface Evaluation<Class extends Label = Label> {
  classes: Class[];
  training: Scores;
  /** `null` if no rows are held back. */
  test: Scores | null;
}

/** From a confusion matrix as the core gives it, row after row. */
export function scoresOf(counts: Uint32Array): Scores {
  const { accuracy = null, precision, recall } = core().scores(counts);
  return {
    confusion: toRows(Float64Array.from(counts), recall.length),
    accuracy,
    precision: precision.map((share) => share ?? null),
    recall: recall.map((share) => share ?? null),
  };
}

/** Accuracy, precision and recall from a confusion matrix with a row for each actual class. */
export function scores(confusion: readonly ArrayLike<number>[]): Scores {
  const aCount = wholeNumber(0, 2 ** 32 - 1);
  checkValue('confusion', confusion, v.array(v.unknown()));
  for (const row of confusion) checkValue('confusion[i]', row, listOfLength(confusion.length));
  const counts = confusion.flatMap((row) => Array.from(row));
  for (const count of counts) checkValue('confusion[i][j]', count, aCount);
  return scoresOf(Uint32Array.from(counts));
}

export interface EvaluationOptions extends Preparation {
  /** For two classes: replaces the rule's own threshold on the net input. */
  threshold?: number;
}

/** Trains on two to ten classes, and scores the result on the training rows and on those held back. */
export function evaluate<Class extends Label>(
  data: Data<Class>,
  settings?: Settings,
  options: EvaluationOptions = {},
): Evaluation<Class> {
  const points = toPoints(data);
  const { threshold, ...preparation } = checkOptions(options, { ...preparationChecks, threshold: aNumber });
  if (threshold !== undefined) checkValue('classes', points.classes, listOfLength(2));
  const training = borrow(recipeOf(points, settings, preparation));
  training.run.finish();
  const classifier = training.classifier();
  classifier.cut.threshold = threshold ?? classifier.cut.threshold;
  const assessment = training.assess(classifier);
  const test = scoresOf(assessment.test);
  return {
    classes: [...points.classes],
    training: scoresOf(assessment.training),
    test: test.accuracy === null ? null : test,
  };
}
