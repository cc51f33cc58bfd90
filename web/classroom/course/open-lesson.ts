import type { Messages } from '../../locales/messages.ts';
import { readAttempt } from '../exercises/attempt.ts';
import { AttemptSync } from '../exercises/attempt-sync.ts';
import { readExercise } from '../exercises/read.ts';
import { ExerciseView } from '../exercises/view.ts';
import { saveWork, workOn } from './progress.ts';
import { type LessonName, lessonExercise } from './syllabus.ts';

export interface OpenLesson {
  name: LessonName;
  view: ExerciseView;
  /** Shows what other tabs have stored. */
  follow(): void;
}

/** A lesson with its saved answers, which it keeps up to date. `saved` is called after each write. */
export function openLesson(name: LessonName, { lessons }: Messages<'course'>, saved: () => void): OpenLesson {
  const view = new ExerciseView();
  const session = view.open(readExercise(lessonExercise(name, lessons)), workOn(name)?.attempt, { heading: 0 });
  const write = (attempt: Record<string, unknown>): void => {
    saveWork(name, { ...session.progress, attempt });
    saved();
  };
  const sync = new AttemptSync(view, () => readAttempt(session.exercise, workOn(name)?.attempt), write);
  /** The count can change with no answer changing: a marking has ended, or the lesson itself has changed. */
  const recount = (): void => {
    const work = workOn(name);
    if (work && work.solved !== session.progress.solved) write(work.attempt);
  };
  view.addEventListener('answer', sync.save);
  for (const type of ['ready', 'solved']) view.addEventListener(type, recount);
  return { name, view, follow: sync.merge };
}
