import type { ExperimentJson } from '../../experiment/json.ts';
import { isObject } from './checks.ts';
import { asList, limits } from './format.ts';
import type { Answer } from './marking.ts';
import type { Exercise } from './read.ts';
import { same } from './same.ts';

/** A student's work on one exercise, as plain JSON. It holds no verdicts: those are always worked out again. */
export interface Attempt {
  student: string;
  /** Which of the name's candidate variants the answers are for. `null` is the exercise as it was written. */
  variant: number | null;
  answers: Answer[];
  /** For each task: `null` until it is tried, then whether its present answer has been checked. */
  checked: (boolean | null)[];
  /** For each figure, the experiment as the student left it, or `null` if untouched. */
  experiments: (ExperimentJson | null)[];
}

export const isGiven = (answer: Answer): boolean =>
  asList<unknown>(answer ?? '').some((part) => typeof part !== 'string' || part.trim());

export const isBegun = ({ answers, experiments }: Attempt): boolean => [...answers, ...experiments].some(isGiven);

function answerIn(value: unknown): Answer {
  const cut = (text: unknown, most: number): string => (typeof text === 'string' ? text.slice(0, most) : '');
  if (typeof value === 'string') return cut(value, limits.textLength);
  if (!Array.isArray(value)) return typeof value === 'number' || isObject(value) ? value : null;
  const parts = value.slice(0, limits.items);
  return parts.every(Number.isInteger) ? parts : parts.map((text) => cut(text, limits.nameLength));
}

/** Whatever is sound in work whose lists follow this exercise's tasks and figures. With none, the tasks are blank. */
export function readAttempt({ json: { tasks }, setups }: Exercise, saved?: unknown): Attempt {
  const given = isObject(saved) ? saved : {};
  const listed = (name: keyof Attempt, places: unknown[]): unknown[] =>
    places.map((_, index) => (Array.isArray(given[name]) ? given[name][index] : null));
  return {
    student: typeof given.student === 'string' ? given.student.slice(0, limits.nameLength) : '',
    variant: Number.isInteger(given.variant) ? (given.variant as number) : null,
    answers: listed('answers', tasks).map(answerIn),
    checked: listed('checked', tasks).map((value) => (typeof value === 'boolean' ? value : null)),
    experiments: listed('experiments', setups).map((json) => (isObject(json) ? json : null)),
  };
}

/** The stored work, with whatever this tab has changed since it last saw `base`. */
export function merged(base: Attempt, own: Attempt, stored: Attempt): Attempt {
  const list = <Name extends 'answers' | 'checked' | 'experiments'>(name: Name): Attempt[Name] =>
    own[name].map((item, at) => (same(item, base[name][at]) ? stored[name][at] : item)) as Attempt[Name];
  return { ...own, answers: list('answers'), checked: list('checked'), experiments: list('experiments') };
}

/** The first attempt, with its blanks filled from the second. */
export function filledFrom(first: Attempt, second: Attempt): Attempt {
  const source = (index: number): Attempt => (isGiven(first.answers[index]) ? first : second);
  return {
    ...first,
    answers: first.answers.map((_, index) => source(index).answers[index]),
    checked: first.checked.map((_, index) => source(index).checked[index]),
    experiments: first.experiments.map((experiment, place) => experiment ?? second.experiments[place]),
  };
}
