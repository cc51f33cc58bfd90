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

/** Each lesson has its own key, so two tabs on different lessons cannot overwrite each other. */
const keyOf = (name: LessonName): string => `perceptron-lab/course/${name}`;

function parse(text: string | null): Work | undefined {
  try {
    const stored = JSON.parse(text ?? '');
    const sound = Number.isInteger(stored.solved) && stored.total > 0 && isObject(stored.attempt);
    return stored.version === version && sound ? stored : undefined;
  } catch {
    return undefined;
  }
}

/** The student's work on every lesson. What the browser will not store is held until the page closes. */
export class Progress {
  readonly #unsaved = new Map<LessonName, Work>();
  #blocked = false;

  /** Whether a reload would lose work. */
  get atRisk(): boolean {
    return this.#blocked || this.#unsaved.size > 0;
  }

  of(name: LessonName): Work | undefined {
    return this.#unsaved.get(name) ?? parse(this.#use((storage) => storage.getItem(keyOf(name))) ?? null);
  }

  isFinished(name: LessonName): boolean {
    const work = this.of(name);
    return work !== undefined && work.solved >= work.total;
  }

  save(name: LessonName, work: Work): void {
    this.#unsaved.set(name, work);
    try {
      for (const [lesson, held] of this.#unsaved) {
        localStorage.setItem(keyOf(lesson), JSON.stringify({ version, ...held }));
        this.#unsaved.delete(lesson);
      }
    } catch {
      // Blocked or full. `atRisk` says so, and the next save tries again.
    }
  }

  forget(names = lessonNames): void {
    for (const name of names) {
      this.#unsaved.delete(name);
      this.#use((storage) => storage.removeItem(keyOf(name)));
    }
  }

  #use<Result>(act: (storage: Storage) => Result): Result | undefined {
    try {
      return act(localStorage);
    } catch {
      this.#blocked = true;
      return undefined;
    }
  }
}
