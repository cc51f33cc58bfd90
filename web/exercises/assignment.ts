import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../element/fields.ts';
import type { Messages } from '../messages/exercise/index.ts';
import { inForeignFrame, store } from '../storage/store.ts';
import { type Attempt, filledFrom, isBegun, readAttempt } from './attempt.ts';
import { readHandIn } from './hand-in.ts';
import { HandInForm } from './hand-in-form.ts';
import { Homework } from './homework.ts';
import { KeptWork } from './kept-work.ts';
import { nameForm } from './name-form.ts';
import { type Exercise, readExercise } from './read.ts';
import type { Session } from './session.ts';
import { studentKey } from './variants.ts';
import type { ExerciseView, ViewOptions } from './view.ts';

/** An exercise as homework: each name's work is kept in the browser, can be handed in, and can be taken up again. */
export class Assignment {
  readonly #exercise: Exercise;
  readonly #homework: Homework;
  readonly form: HandInForm;
  #student: string;
  #kept: KeptWork;
  /** The work under the name before this one, in case that name was a slip. */
  #previous: Attempt | undefined;
  /** Whether the page opened with work under a name, which on a shared computer may be someone else's. */
  #resumed: boolean;

  /** Throws if this is no exercise. */
  constructor(
    private readonly view: ExerciseView,
    json: unknown,
    heading: ViewOptions['heading'],
  ) {
    this.#exercise = readExercise(json);
    this.#homework = new Homework(this.#exercise);
    this.#student = this.#homework.student;
    this.#resumed = !!this.#student;
    this.#kept = this.#keep();
    this.form = new HandInForm(view, this);
    view.open(json, this.#homework.read(this.#student), {
      heading,
      header: (t, session) => this.#header(t, session),
      footer: (t, session) => html`${this.form.render(t, session)}${this.#warning(t, session)}`,
    });
  }

  /** Whether the student may be about to hand in a blank sheet, after mending a slip in the name. */
  get leftWorkBehind(): boolean {
    return !!this.#previous && this.view.session?.answered === 0;
  }

  /** Call it when the student has changed something. */
  save(): void {
    this.form.outdate();
    this.#kept.save();
  }

  /** Takes up what other tabs have stored. */
  follow(): void {
    this.#kept.sync();
    if (this.#homework.student !== this.#student) this.#switchTo(this.#homework.student);
  }

  /** Work with no name goes to the first name that it is given. After that, another name means another's work. */
  readonly rename = (typed: string): void => {
    const student = typed.trim();
    const before = this.view.attempt;
    if (!before || student === before.student) return;
    const isOther = studentKey(student) !== studentKey(before.student) && isBegun(before);
    const claims = isOther && !studentKey(before.student) && !isBegun(this.#homework.read(student));
    if (claims) {
      this.#homework.write({ ...before, student });
      if (!store.atRisk) this.#homework.forget(before.student);
    }
    this.#switchTo(student);
    if (isOther && !claims && student) this.#previous = before;
  };

  /** A first name that is still being typed as the page goes would be lost, since its field fires no `change`. */
  leave(): void {
    if (!this.#student) this.rename(this.view.shadowRoot?.querySelector<HTMLInputElement>('#student')?.value ?? '');
  }

  clear(): void {
    this.#homework.forget(this.#student);
    this.#switchTo('');
  }

  /** Carries on from a hand-in. Where this browser has an answer too, the later one stays. Throws if it is none. */
  resume(json: unknown): void {
    const handIn = readHandIn(this.#exercise, json);
    const [saved, stored] = [readAttempt(this.#exercise, handIn), this.#homework.read(handIn.student)];
    const isLater = handIn.savedAt >= this.#homework.savedAt(handIn.student);
    this.#homework.write(isLater ? filledFrom(saved, stored) : filledFrom(stored, saved));
    this.#switchTo(handIn.student);
  }

  #keep(): KeptWork {
    const homework = this.#homework;
    return new KeptWork(this.view, {
      read: () => homework.read(this.#student),
      write: (attempt) => homework.write(attempt),
    });
  }

  #switchTo(student: string): void {
    [this.#student, this.#previous, this.#resumed] = [student, undefined, false];
    if (this.#homework.student !== student) this.#homework.student = student;
    this.#kept = this.#keep();
    this.form.outdate();
    this.view.adopt(this.#homework.read(student));
  }

  /** A personal figure depends on the name, so nothing that was done to the other name's figure is copied. */
  #copyPrevious(previous: Attempt): void {
    const { variants, tasks } = this.#exercise.json;
    const typedOnly = {
      answers: previous.answers.map((answer, index) => (tasks[index].kind === 'goal' ? null : answer)),
      checked: previous.checked.map((checked) => checked && false),
      experiments: previous.experiments.map(() => null),
    };
    this.#homework.write(filledFrom(this.view.attempt as Attempt, { ...previous, ...(variants && typedOnly) }));
    this.#switchTo(this.#student);
  }

  /** Stands under the field for the name. */
  offer(t: Messages): unknown {
    const previous = this.#previous;
    if (!previous) return nothing;
    return html`<div class="row aside" role="status">
      <p>${t.ownWork(previous.student || t.noName)} ${this.#exercise.json.variants ? t.figureFollowsName : nothing}</p>
      ${button(t.copyAnswers, () => this.#copyPrevious(previous))}
    </div>`;
  }

  #header(t: Messages, session: Session): unknown {
    if (this.#exercise.json.variants)
      return nameForm(
        t,
        session,
        this.rename,
        html`${this.offer(t)}${session.needsName ? this.form.resumer(t) : nothing}`,
      );
    if (!this.#resumed) return nothing;
    return html`<div class="row aside note"><p>${t.workOf(session.student)}</p>${button(t.someoneElse, () => this.rename(''), { kind: 'quiet' })}</div>`;
  }

  #warning(t: Messages, session: Session): TemplateResult {
    const mayNotLast = inForeignFrame() && !this.form.delivered && session.answered > 0;
    const warning = store.atRisk ? t.notStored : mayNotLast && t.mayNotLast;
    return html`<div class="alarm" role="alert">
      ${warning ? html`<p class="notice"><span>${warning}</span>${button(t.toHandIn, () => this.view.focusOn('#hand-in'))}</p>` : nothing}
    </div>`;
  }
}
