import { store } from '../../storage/store.ts';
import type { Attempt } from '../exercises/attempt.ts';
import { isObject } from '../exercises/checks.ts';
import { type LessonName, lessonNames } from './syllabus.ts';

const version = 1;

/** What is kept of one lesson. The counts are for the contents list; an open lesson marks its answers afresh. */
export interface Work {
  solved: number;
  total: number;
  attempt: Attempt;
}

const keyOf = (name: LessonName): string => `perceptron-lab/course/${name}`;

/** Nothing, if there is none or it is damaged. */
export function workOn(name: LessonName): Work | undefined {
  const stored = Object(store.read(keyOf(name)));
  const sound = Number.isInteger(stored.solved) && stored.total > 0 && isObject(stored.attempt);
  return stored.version === version && sound ? stored : undefined;
}

export function isFinished(name: LessonName): boolean {
  const work = workOn(name);
  return work !== undefined && work.solved >= work.total;
}

export function saveWork(name: LessonName, work: Work): void {
  store.write(keyOf(name), { version, ...work });
}

export function forgetWork(names = lessonNames): void {
  for (const name of names) store.write(keyOf(name), undefined);
}
