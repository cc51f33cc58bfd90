import { editionOf, readAttempt } from './attempt.ts';
import { isObject } from './checks.ts';
import { refuse } from './errors.ts';
import { exerciseFormat, pointsOf } from './format.ts';
import type { Answer } from './marking.ts';
import type { Exercise } from './read.ts';
import type { Session } from './session.ts';
import { studentKey } from './variants.ts';

export const handInFormat = 'perceptron-lab hand-in';
export const handInVersion = 1;

/** What a student gives the teacher. */
export interface HandIn {
  format: typeof handInFormat;
  version: number;
  exercise: { id: string; title: string; edition: string };
  student: string;
  /** By the student's clock, in ISO 8601. Empty if it is not known. */
  savedAt: string;
  /** For the student's own record. Marking never reads it. */
  score?: number;
  answers: Answer[];
}

/** A goal that was not saved, or not met when it was last checked, is answered by the figure as it now stands. */
export function answersOf(session: Session): Answer[] {
  const { answers, experiments } = session.attempt;
  const { json, setupOfTask } = session.exercise;
  return json.tasks.map(({ kind }, index) => {
    const settled = session.selfChecking ? session.isSolved(index) : answers[index] !== null;
    return kind !== 'goal' || settled ? answers[index] : (experiments[setupOfTask[index]] ?? answers[index]);
  });
}

export function handInOf(session: Session): HandIn {
  const { exercise } = session;
  const earned = exercise.json.tasks.filter((_, index) => session.marks[index]?.verdict === 'right').map(pointsOf);
  return {
    format: handInFormat,
    version: handInVersion,
    exercise: { id: exercise.id, title: exercise.json.title, edition: editionOf(exercise) },
    student: session.student.trim(),
    savedAt: new Date().toISOString(),
    score: session.selfChecking ? earned.reduce((sum, points) => sum + points, 0) : undefined,
    answers: answersOf(session),
  };
}

/** Checks that this is a hand-in for the exercise. Throws an error that says what it is instead. */
export function readHandIn(exercise: Exercise, json: unknown): HandIn {
  if (isObject(json) && json.format === exerciseFormat) refuse((t) => t.faults.isExercise);
  if (!isObject(json) || json.format !== handInFormat) refuse((t) => t.faults.notHandIn);
  if (Number(json.version) > handInVersion) refuse((t) => t.faults.newer);
  const { exercise: named, answers, savedAt, score } = json;
  if (json.version !== handInVersion || !isObject(named) || !Array.isArray(answers)) refuse((t) => t.faults.damaged);
  const title = typeof named.title === 'string' ? named.title.slice(0, 200) : '';
  if (named.id !== exercise.id) refuse((t) => t.faults.otherExercise(title));
  if (named.edition !== editionOf(exercise)) refuse((t) => t.faults.otherEdition);
  if (answers.length !== exercise.json.tasks.length) refuse((t) => t.faults.damaged);
  const attempt = readAttempt(exercise, { ...json, edition: named.edition });
  if (!studentKey(attempt.student)) refuse((t) => t.faults.noStudent);
  const time = new Date(typeof savedAt === 'string' ? savedAt : Number.NaN);
  return {
    format: handInFormat,
    version: handInVersion,
    exercise: { id: exercise.id, title, edition: attempt.edition },
    student: attempt.student,
    savedAt: Number.isNaN(time.getTime()) ? '' : time.toISOString(),
    score: typeof score === 'number' ? score : undefined,
    answers: attempt.answers,
  };
}
