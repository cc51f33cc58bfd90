import type { ExperimentJson } from '../experiment/json.ts';
import { isObject } from './checks.ts';
import { essenceOf } from './figure.ts';
import { asList, limits } from './format.ts';
import { hash } from './hash.ts';
import type { Answer } from './marking.ts';
import type { Exercise } from './read.ts';

export const attemptVersion = 1;

/** A student's work on one exercise, as plain JSON. It holds no verdicts: those are always worked out again. */
export interface Attempt {
  version: typeof attemptVersion;
  /** Which edition of the exercise the answers belong to. */
  edition: string;
  student: string;
  answers: Answer[];
  /** For each task: `null` until it is tried, then whether its present answer has been checked. */
  checked: (boolean | null)[];
  /** For each figure, the experiment as the student left it, or `null` if untouched. */
  experiments: (ExperimentJson | null)[];
}

/** The names are listed here so that a setting of a later release leaves old editions as they are. */
const editionNames =
  'data features split runs threshold rule eta epochs seed batch-size standardize use-bias labels init order update loss';

const editions = new WeakMap<Exercise, string>();

/** Changes when the figures, the variants or the kinds of task do, but not with wording, answers, points or locks. */
export function editionOf(exercise: Exercise): string {
  const known = editions.get(exercise);
  if (known) return known;
  const { tasks, variants } = exercise.json;
  const essences = exercise.setups.map(({ experiment }) => essenceOf(experiment));
  const figures = essences.map((essence) => editionNames.split(' ').map((name) => essence[name]));
  const shapes = tasks.map((task) => [
    task.kind,
    task.kind === 'choice' ? task.options.length : task.kind === 'number' ? asList(task.answer).length : 0,
  ]);
  const edition = hash(JSON.stringify([figures, shapes, exercise.setupOfTask, variants?.vary.toSorted()])).toString(36);
  editions.set(exercise, edition);
  return edition;
}

function answerIn(value: unknown): Answer {
  const cut = (text: unknown, most: number): string => (typeof text === 'string' ? text.slice(0, most) : '');
  if (Array.isArray(value)) return value.slice(0, limits.items).map((text) => cut(text, limits.nameLength));
  if (typeof value === 'string') return cut(value, limits.textLength);
  return typeof value === 'number' || isObject(value) ? value : null;
}

/** Whatever of some saved work fits this exercise. With none, or that of another edition, the tasks are blank. */
export function readAttempt(exercise: Exercise, saved?: unknown): Attempt {
  const edition = editionOf(exercise);
  const given = isObject(saved) ? saved : {};
  const listed = (name: keyof Attempt, index: number): unknown =>
    given.edition === edition && Array.isArray(given[name]) ? given[name][index] : null;
  const { tasks } = exercise.json;
  return {
    version: attemptVersion,
    edition,
    student: typeof given.student === 'string' ? given.student.slice(0, limits.nameLength) : '',
    answers: tasks.map((_, index) => answerIn(listed('answers', index))),
    checked: tasks
      .map((_, index) => listed('checked', index))
      .map((value) => (typeof value === 'boolean' ? value : null)),
    experiments: exercise.setups
      .map((_, index) => listed('experiments', index))
      .map((json) => (isObject(json) ? json : null)),
  };
}
