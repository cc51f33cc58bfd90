import { html, nothing, type TemplateResult } from 'lit';
import { fileButton } from '../../controls/file-button.ts';
import { button } from '../../element/fields.ts';
import type { Messages } from '../../locales/messages.ts';
import { copyText, saveFile, selectableText } from '../../sharing/download.ts';
import { pack } from '../../sharing/fragment.ts';
import type { Assignment } from './assignment.ts';
import { wordOf } from './errors.ts';
import { limits } from './format.ts';
import { writeHandIn } from './hand-in.ts';
import { nameField } from './name-form.ts';
import type { Session } from './session.ts';
import { fileName, fromFile, fromPacked } from './sources.ts';
import { studentKey } from './variants.ts';
import type { ExerciseView } from './view.ts';

type Result = keyof Messages<'exercise'>['handedIn'];

/** The box at the end of an exercise, where the student saves a file or copies a code, or opens one again. */
export class HandInForm {
  #result: Result | undefined;
  #code: string | undefined;
  #clearing = false;
  /** Why a saved hand-in did not open. */
  #fault: unknown;

  constructor(
    private readonly view: ExerciseView,
    private readonly assignment: Assignment,
  ) {}

  /** Whether the student has the work as it stands in a file or a code. */
  get delivered(): boolean {
    return this.#result === 'saved' || this.#code !== undefined;
  }

  /** What was saved or copied is no longer the student's latest work. */
  outdate(): void {
    this.#result = this.#code = this.#fault = undefined;
    this.#clearing = false;
  }

  render(t: Messages<'exercise'>, session: Session): TemplateResult {
    const { assignment } = this;
    const { tasks, variants } = session.exercise.json;
    const askToClear = (): void => {
      this.#clearing = !this.#clearing;
      this.view.refresh();
    };
    return html`<div class="card" role="group" aria-labelledby="hand-in">
      <p><b id="hand-in" tabindex="-1">${t.handIn}</b> <span class="note">${t.answered(session.answered, tasks.length)}</span></p>
      <div class="row">
        ${variants ? nothing : nameField(t, session, assignment.rename)}
        ${button(t.saveFile, () => this.#handIn(session, 'file'), { kind: 'primary' })}
        ${button(t.copyCode, () => this.#handIn(session, 'code'))}
      </div>
      ${variants ? nothing : assignment.offer(t)}
      <p role="status">${this.#result ? t.handedIn[this.#result] : t.handInNote}</p>
      ${this.#code ? selectableText(t.code, this.#code) : nothing}
      ${this.resumer(t)}
      <div class="row note">
        ${button(this.#clearing ? t.keepWork : t.clearWork, askToClear, { kind: this.#clearing ? undefined : 'quiet' })}
        ${this.#clearing ? button(t.reallyClear, () => assignment.clear()) : nothing}
      </div>
    </div>`;
  }

  /** Takes a hand-in's file or code, to resume from it. */
  resumer(t: Messages<'exercise'>): TemplateResult {
    const openCode = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      if (input.value.trim()) this.resume(fromPacked(input.value));
    };
    return html`<details class="resumer" ?open=${!!this.#fault}>
      <summary>${t.resume}</summary>
      <div class="row">
        ${fileButton(t.openHandIn, ([file]) => this.resume(fromFile(file)))}
        <label class="field"><span class="caption">${t.pasteCode}</span><input type="text" autocomplete="off" spellcheck="false" @input=${openCode}></label>
      </div>
      <p role="status">${this.#fault ? `${t.cannotResume} ${wordOf(this.#fault, t)}` : nothing}</p>
    </details>`;
  }

  async resume(source: Promise<unknown>): Promise<void> {
    try {
      this.assignment.resume(await source);
      this.#result = 'resumed';
    } catch (error) {
      this.#fault = error;
      this.view.focusOn('.resumer summary');
    }
    this.view.refresh();
  }

  async #handIn(session: Session, way: 'file' | 'code'): Promise<void> {
    this.outdate();
    this.#result = await this.#deliver(session, way);
    this.view.refresh();
  }

  async #deliver(session: Session, way: 'file' | 'code'): Promise<Result> {
    if (!studentKey(session.student)) return 'nameFirst';
    if (this.assignment.leftWorkBehind) return 'blank';
    session.finish();
    const handIn = writeHandIn(session.exercise, session.attempt, session.answers);
    const text = `${JSON.stringify(handIn)}\n`;
    if (new Blob([text]).size > limits.fileBytes) return 'tooLarge';
    if (way === 'file' && saveFile(fileName('json', handIn.student, handIn.exercise.title), text)) return 'saved';
    this.#code = await pack(handIn);
    if (way === 'file') return 'perhapsSaved';
    return (await copyText(this.#code)) ? 'copied' : 'copyByHand';
  }
}
