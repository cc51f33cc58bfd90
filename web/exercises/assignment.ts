import { html, nothing } from 'lit';
import { editionOf } from './attempt.ts';
import { HandInForm } from './hand-in-form.ts';
import { readExercise } from './read.ts';
import { Shelf } from './storage.ts';
import { ExerciseView, type ViewOptions } from './view.ts';

/** An exercise as homework: the student's work is kept in the browser, and can be handed in. */
export class Assignment {
  readonly view = new ExerciseView();
  #latest: Promise<unknown> | undefined;
  #shelf: Shelf | undefined;
  #form: HandInForm | undefined;

  constructor(private readonly heading: ViewOptions['heading']) {
    this.view.addEventListener('answer', () => {
      const { session } = this.view;
      this.#form?.outdate();
      this.#shelf?.write(() => session?.attempt);
    });
  }

  /** Shows the exercise that a source gives, or why it gives none. The last one asked for wins. */
  async open(source: Promise<unknown>): Promise<void> {
    this.#latest = source;
    try {
      const json = await source;
      if (source !== this.#latest) return;
      const exercise = readExercise(json);
      this.#shelf?.flush();
      this.#shelf = new Shelf(`exercise:${editionOf(exercise)}:${exercise.id}`, this.view.refresh);
      this.#show(json, this.#shelf.read());
    } catch (error) {
      if (source === this.#latest) this.view.fail(error);
    }
  }

  #show(json: unknown, saved: unknown): void {
    const form = new HandInForm(this.view.refresh, () => {
      this.#shelf?.write(() => null);
      this.#show(json, undefined);
    });
    this.#form = form;
    this.view.open(json, saved, {
      heading: this.heading,
      footer: (t, session) => html`
        ${form.render(t, session)}
        <div class="alarm" role="alert">${this.#shelf?.working ? nothing : html`<p class="notice">${t.notStored}</p>`}</div>`,
    });
  }
}
