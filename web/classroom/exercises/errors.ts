import { LabError } from '../../api/errors.ts';
import english from '../../locales/en/exercise.ts';
import type { Messages } from '../../locales/messages.ts';

export type Wording = (t: Messages<'exercise'>) => string;

/** A fault in an exercise or a hand-in. Its message is English, and `word` says the same with another dictionary. */
export class ExerciseError extends Error {
  constructor(readonly word: Wording) {
    super(word(english));
  }
}

export function refuse(word: Wording): never {
  throw new ExerciseError(word);
}

export function wordOf(error: unknown, t: Messages<'exercise'>): string {
  if (error instanceof ExerciseError) return error.word(t);
  if (error instanceof LabError) return error.word(t.errors);
  return error instanceof Error ? error.message : String(error);
}

/** A fault, with the task that it is in. */
export const inTask = (index: number, word: Wording): ExerciseError =>
  new ExerciseError((t) => `${t.task(index + 1)}: ${word(t)}`);

/** Names the task in whatever the check throws. */
export function checkEachTask<Task>(tasks: Task[], check: (task: Task, index: number) => void): void {
  for (const [index, task] of tasks.entries()) {
    try {
      check(task, index);
    } catch (error) {
      throw inTask(index, (t) => wordOf(error, t));
    }
  }
}
