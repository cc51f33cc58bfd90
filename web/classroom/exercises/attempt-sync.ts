import { saveAfterDrag } from '../../storage/after-drag.ts';
import { type Attempt, merged } from './attempt.ts';
import { same } from './same.ts';
import type { ExerciseView } from './view.ts';

/** Keeps a view's attempt and the stored one in step, answer by answer, so that two tabs add to each other's work. */
export class AttemptSync {
  /** The stored attempt as this tab last saw it. */
  #base: Attempt;

  constructor(
    private readonly view: ExerciseView,
    private readonly read: () => Attempt,
    private readonly write: (attempt: Attempt) => void,
  ) {
    this.#base = read();
  }

  readonly save = (): void => saveAfterDrag(this.merge);

  readonly merge = (): void => {
    const own = this.view.session?.attempt;
    if (!own) return;
    const stored = this.read();
    this.#base = merged(this.#base, own, stored);
    // Opening an exercise chooses a variant, which is not work.
    if (!same(this.#base, { ...stored, variant: own.variant })) this.write(this.#base);
    this.view.adopt(this.#base);
  };
}
