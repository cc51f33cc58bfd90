import { html, nothing, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from '../element/fields.ts';
import type { LabElement } from '../element/lab-element.ts';
import { Surroundings } from '../element/surroundings.ts';
import { panelNames } from '../experiment/experiment.ts';
import { chooseLanguage, type Language, loadMessages } from '../messages/catalog.ts';
import { catalog, english, type Messages } from '../messages/exercise/index.ts';
import type { Attempt } from './attempt.ts';
import { wordOf } from './errors.ts';
import { lockNames } from './figure.ts';
import { limits } from './format.ts';
import { labFor } from './lab-for.ts';
import { filled } from './placeholders.ts';
import { prose } from './prose.ts';
import { opensWithFigure, readExercise } from './read.ts';
import { Session, type SessionEvent } from './session.ts';
import type { Sheet } from './sheet.ts';
import { styles } from './styles.ts';
import { taskView } from './task-view.ts';

export interface ViewOptions {
  /** The level of the title's heading, 2 by default. With 0 there is none, and the page has its own `<h1>`. */
  heading?: 0 | 1 | 2;
  /** Shows every mark, and takes no answers. */
  reviewing?: boolean;
  /** Drawn after the tasks. */
  footer?(t: Messages, session: Session): unknown;
}

/**
 * `<perceptron-exercise-view>`: an exercise for a student to do. It stores nothing itself.
 * It fires `ready` when the exercise is on screen, `answer` whenever `attempt` changes, and `solved` when a task is.
 * Their `detail` is `{ solved, total, task }`, with `task` counted from 0 and only for `solved`.
 */
export class ExerciseView extends HTMLElement {
  session: Session | undefined;
  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #surroundings = new Surroundings(this, () => this.adapt());
  /** Each sheet has its own labs, which outlive a change of language. */
  readonly #labs = new WeakMap<Sheet, LabElement[]>();
  #options: ViewOptions = {};
  #failure: unknown;
  #language: Language | undefined;
  #t: Messages = english;
  #renderRequested = false;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [styles.styleSheet as CSSStyleSheet];
  }

  /** The student's work as plain JSON, which `open` takes back. */
  get attempt(): Attempt | undefined {
    return this.session?.attempt;
  }

  /** Shows an exercise, or why it cannot be shown. */
  open(json: unknown, saved?: unknown, options: ViewOptions = {}): void {
    try {
      const report = (event?: SessionEvent, task?: number): void => this.#report(event, task);
      const session = new Session(readExercise(json), saved, report, options.reviewing);
      this.fail(undefined);
      [this.session, this.#options] = [session, options];
      if (this.isConnected) session.start();
    } catch (error) {
      this.fail(error);
    }
  }

  /** Shows an error in place of the exercise. */
  fail(error: unknown): void {
    this.session?.stop();
    [this.session, this.#failure] = [undefined, error];
    this.refresh();
  }

  connectedCallback(): void {
    this.#surroundings.watch();
    this.adapt();
    if (!this.session?.sheet) this.session?.start();
  }

  disconnectedCallback(): void {
    this.#surroundings.unwatch();
    this.session?.stop();
  }

  readonly refresh = (): void => {
    if (this.#renderRequested) return;
    this.#renderRequested = true;
    queueMicrotask(() => {
      this.#renderRequested = false;
      if (!this.#language) return;
      const content = keyed(this.session, this.#content());
      const { scheme, probe } = this.#surroundings;
      render(html`<div class="lab ${scheme}" lang=${this.#language}>${content}</div>${probe}`, this.#root);
    });
  };

  /** Follows the language and the colours around it. */
  async adapt(): Promise<void> {
    const wanted = (): Language => chooseLanguage(this.#surroundings.languageTag);
    const language = wanted();
    if (language !== this.#language) {
      const t = await loadMessages(catalog, language).catch(() => english);
      if (language === wanted()) [this.#language, this.#t] = [language, t];
    }
    this.refresh();
  }

  #report(event?: SessionEvent, task?: number): void {
    this.refresh();
    if (event)
      this.dispatchEvent(
        new CustomEvent(event, { bubbles: true, composed: true, detail: { ...this.session?.progress, task } }),
      );
  }

  #content(): unknown {
    const { session } = this;
    const t = this.#t;
    const failure = this.#failure ?? session?.failure;
    if (failure) return html`<p class="notice" role="alert">${t.cannotOpen} ${wordOf(failure, t)}</p>`;
    if (!session) return nothing;
    const { title, lang = nothing, variants } = session.exercise.json;
    const { heading = 2 } = this.#options;
    return html`
      ${heading === 1 ? html`<h1 class="title" lang=${lang}>${title}</h1>` : nothing}
      ${heading === 2 ? html`<h2 class="title" lang=${lang}>${title}</h2>` : nothing}
      ${variants && !session.reviewing ? this.#nameForm(session) : nothing}
      ${session.needsName ? nothing : session.sheet ? this.#article(session, session.sheet) : html`<p role="status">${t.working}</p>`}`;
  }

  #nameForm(session: Session): TemplateResult {
    const t = this.#t;
    const submit = (event: Event): void => {
      event.preventDefault();
      session.setStudent((this.#root.querySelector('#student') as HTMLInputElement).value.trim());
    };
    return html`<form class="card" @submit=${submit}>
      <div class="row">
        <label class="field"><span class="caption">${t.student}</span><input id="student" type="text" maxlength=${limits.nameLength} .value=${session.student} @change=${submit}></label>
        <button class=${session.needsName ? 'primary' : ''} @click=${submit}>${session.needsName ? t.begin : t.changeName}</button>
      </div>
      <p class="note">${t.personalNote}</p>
    </form>`;
  }

  #article(session: Session, sheet: Sheet): TemplateResult {
    const { json, setupOfTask } = sheet.exercise;
    const text = (source: string | undefined, place: number): unknown =>
      source
        ? html`<div class="prose" lang=${json.lang ?? nothing}>${prose(filled(source, sheet.numbers[place]), (this.#options.heading ?? 2) < 2 ? 'h2' : 'h3')}</div>`
        : nothing;
    const tasks = json.tasks.slice(0, session.reached).map(
      (task, index) => html`
        ${text(task.intro, setupOfTask[index])}
        ${task.figure ? this.#figure(session, sheet, setupOfTask[index]) : nothing}
        ${taskView(this.#t, session, sheet, index, () => this.#showAnswer(session, sheet, index))}`,
    );
    const { solved, total } = session.progress;
    return html`
      ${text(json.text, 0)}
      ${opensWithFigure(json) ? this.#figure(session, sheet, 0) : nothing}
      ${tasks}
      ${session.reached < total ? html`<p class="note">${this.#t.moreToCome(total - session.reached)}</p>` : nothing}
      ${solved === total && session.selfChecking ? text(json.closing, 0) : nothing}
      ${this.#options.footer?.(this.#t, session)}`;
  }

  #showAnswer(session: Session, sheet: Sheet, index: number): void {
    const place = sheet.exercise.setupOfTask[index];
    const element = this.#labs.get(sheet)?.[place];
    element?.lab.load(session.experimentAt(place, session.answerTo(index)));
    element?.scrollIntoView({ block: 'center' });
  }

  #figure(session: Session, sheet: Sheet, place: number): TemplateResult {
    const { experiment, show, locks } = sheet.setups[place];
    const labs = this.#labs.get(sheet) ?? [];
    this.#labs.set(sheet, labs);
    labs[place] ??= labFor(sheet.setups[place], session.experimentAt(place), (own) =>
      session.setExperiment(place, own),
    );
    const element = labs[place];
    if (element.lang !== this.#language) element.lang = this.#language as Language;
    const restore = (): void => element.lab.change(() => experiment, { position: experiment.view.position });
    const still = show.every((name) => name === 'status') && lockNames.every((name) => locks.names.includes(name));
    const alone = !show.some((name) => name === 'panels' || panelNames.includes(name as 'steps'));
    return html`<div class="figure ${alone ? 'alone' : ''}">${element}${still ? nothing : button(this.#t.resetFigure, restore, { kind: 'quiet' })}</div>`;
  }
}

if (!customElements.get('perceptron-exercise-view')) customElements.define('perceptron-exercise-view', ExerciseView);

declare global {
  interface HTMLElementTagNameMap {
    'perceptron-exercise-view': ExerciseView;
  }
}
