import { type Attempt, isGiven, readAttempt } from './attempt.ts';
import { isObject } from './checks.ts';
import { ExerciseError, inTask, refuse } from './errors.ts';
import { exerciseFormat, handInFormat } from './format.ts';
import type { Answer } from './marking.ts';
import { areQuestions, type Carried, carryOver, firstVersionEdition, type Question, questionsOf } from './questions.ts';
import type { Exercise } from './read.ts';
import { studentKey } from './variants.ts';

const handInVersion = 2;

/** What a student gives the teacher. */
export interface HandInJson extends Pick<Attempt, 'student' | 'variant' | 'answers'> {
  format: typeof handInFormat;
  version: number;
  exercise: { id: string; title: string; lang?: string };
  /** By the student's clock, in ISO 8601. */
  savedAt: string;
  /** What each answer is to. */
  questions: Question[];
}

export const writeHandIn = (exercise: Exercise, { student, variant }: Attempt, answers: Answer[]): HandInJson => ({
  format: handInFormat,
  version: handInVersion,
  exercise: { id: exercise.id, title: exercise.json.title, lang: exercise.json.lang },
  student: student.trim(),
  savedAt: new Date().toISOString(),
  variant,
  questions: questionsOf(exercise),
  answers,
});

/** A hand-in in the terms of one copy of its exercise: its lists follow that copy's tasks. */
export interface HandIn extends Attempt {
  version: number;
  /** Empty if it is not known. */
  savedAt: string;
  /** The score that the student saw, which only version 1 has. No mark depends on it. */
  score?: number;
  /** For each task, whether the student's figure had other locks. */
  otherLocks: boolean[];
  /** Why it cannot be marked against this copy. Its other answers can still be taken up again. */
  mismatch?: ExerciseError;
}

function askedIn(exercise: Exercise, json: Record<string, unknown>): Question[] {
  if (json.version === handInVersion && areQuestions(json.questions)) return json.questions;
  if (json.version !== 1) refuse((t) => t.faults.damaged);
  if (Object(json.exercise).edition !== firstVersionEdition(exercise)) refuse((t) => t.faults.otherEdition);
  return questionsOf(exercise);
}

function mismatchIn(carried: Carried[]): ExerciseError | undefined {
  for (const [index, each] of carried.entries())
    if ('changed' in each) return inTask(index, new ExerciseError((t) => t.faults.changed[each.changed]));
  return undefined;
}

/** Checks that this is a hand-in for the exercise. Throws an error that says what it is instead. */
export function readHandIn(exercise: Exercise, json: unknown): HandIn {
  if (isObject(json) && json.format === exerciseFormat) refuse((t) => t.faults.isExercise);
  if (!isObject(json) || json.format !== handInFormat) refuse((t) => t.faults.notHandIn);
  if (Number(json.version) > handInVersion) refuse((t) => t.faults.newer);
  const { exercise: named, savedAt, score } = json;
  if (!isObject(named) || !Array.isArray(json.answers)) refuse((t) => t.faults.damaged);
  const title = typeof named.title === 'string' ? named.title.slice(0, 200) : '';
  if (named.id !== exercise.id) refuse((t) => t.faults.otherExercise(title));
  const asked = askedIn(exercise, json);
  if (json.answers.length !== asked.length) refuse((t) => t.faults.damaged);

  const carried = carryOver(exercise, { questions: asked, answers: json.answers, lang: named.lang });
  const attempt = readAttempt(exercise, { ...json, answers: carried.map((each) => 'answer' in each && each.answer) });
  if (!studentKey(attempt.student)) refuse((t) => t.faults.noStudent);
  const { answers } = attempt;
  const isGoalOn = (place: number, index: number): boolean =>
    exercise.json.tasks[index].kind === 'goal' && exercise.setupOfTask[index] === place;
  const time = new Date(typeof savedAt === 'string' ? savedAt : Number.NaN);
  return {
    ...attempt,
    checked: answers.map((answer) => isGiven(answer) || null),
    // Each figure stands at the student's last answer to a goal on it.
    experiments: exercise.setups.map(
      (_, place) => answers.filter((_, index) => isGoalOn(place, index)).findLast(isObject) ?? null,
    ),
    version: json.version as number,
    savedAt: Number.isNaN(time.getTime()) ? '' : time.toISOString(),
    score: json.version === 1 && typeof score === 'number' ? score : undefined,
    otherLocks: carried.map(
      (each, index) => 'from' in each && asked[each.from].locks !== questionsOf(exercise)[index].locks,
    ),
    mismatch: mismatchIn(carried),
  };
}
