import * as v from 'valibot';
import { anObject, oneOf, wholeNumber } from '../../api/checks.ts';
import { store } from '../../storage/store.ts';
import { ifValid } from '../exercises/checks.ts';
import { limits } from '../exercises/format.ts';
import { type LessonName, lessonNames } from './syllabus.ts';

const version = 1;

/** What is kept of one lesson. The counts are for the contents list; an open lesson marks its answers afresh. */
const savedWork = v.object({
  version: oneOf([version]),
  solved: wholeNumber(0, limits.tasks),
  total: wholeNumber(1, limits.tasks),
  attempt: anObject,
});
type Work = v.InferOutput<typeof savedWork>;

const keyOf = (name: LessonName): string => `perceptron-lab/course/${name}`;

/** Nothing, if there is none or it is damaged. */
export const workOn = (name: LessonName): Work | undefined => ifValid(store.read(keyOf(name)), savedWork);

export function isFinished(name: LessonName): boolean {
  const work = workOn(name);
  return work !== undefined && work.solved >= work.total;
}

export function saveWork(name: LessonName, work: Omit<Work, 'version'>): void {
  store.write(keyOf(name), { version, ...work });
}

export function forgetWork(names = lessonNames): void {
  for (const name of names) store.write(keyOf(name), undefined);
}
