import { store } from '../../storage/store.ts';
import { Assignment } from './assignment.ts';
import { readExercise } from './read.ts';
import { ExerciseView, type ViewOptions } from './view.ts';

/** Shows one assignment at a time, on the exercise page or in a `<perceptron-exercise>`. */
export class AssignmentView {
  readonly view = new ExerciseView();
  assignment: Assignment | undefined;
  #latest: Promise<unknown> | undefined;

  constructor(private readonly heading: ViewOptions['heading']) {
    this.view.addEventListener('answer', () => this.assignment?.save());
    addEventListener('pagehide', () => this.assignment?.leave());
    store.watch(() => this.assignment?.follow());
  }

  /** Shows the exercise that a source gives, or why it gives none. Only the latest call has an effect. */
  async open(source: Promise<unknown>): Promise<void> {
    this.#latest = source;
    try {
      const json = await source;
      if (source === this.#latest) this.assignment = new Assignment(this.view, readExercise(json), this.heading);
    } catch (error) {
      if (source !== this.#latest) return;
      this.assignment = undefined;
      this.view.fail(error);
    }
  }
}
