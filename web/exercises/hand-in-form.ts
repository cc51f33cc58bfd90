import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../element/fields.ts';
import type { Messages } from '../messages/exercise/index.ts';
import { copyText, saveFile, selectableText } from '../sharing/download.ts';
import { pack } from '../sharing/fragment.ts';
import { limits } from './format.ts';
import { handInOf } from './hand-in.ts';
import type { Session } from './session.ts';
import { fileName } from './sources.ts';
import { studentKey } from './variants.ts';

type Result = keyof Messages['handedIn'];

/** The box at the end of an exercise, where the student saves a file or copies a code. */
export class HandInForm {
  #result: Result | undefined;
  #code: string | undefined;
  #clearing = false;

  constructor(
    private readonly refresh: () => void,
    /** Forgets the student's work. */
    private readonly clear: () => void,
  ) {}

  /** What was saved or copied is no longer the student's latest work. */
  outdate(): void {
    this.#result = this.#code = undefined;
  }

  render(t: Messages, session: Session): TemplateResult {
    const { tasks, variants } = session.exercise.json;
    const rename = (event: Event): void => session.setStudent((event.target as HTMLInputElement).value);
    const askToClear = (): void => {
      this.#clearing = !this.#clearing;
      this.refresh();
    };
    return html`<div class="card" role="group" aria-labelledby="hand-in">
      <p><b id="hand-in">${t.handIn}</b> <span class="note">${t.answered(session.answered, tasks.length)}</span></p>
      <div class="row">
        ${variants ? nothing : html`<label class="field"><span class="caption">${t.student}</span><input type="text" maxlength=${limits.nameLength} .value=${live(session.student)} @input=${rename}></label>`}
        ${button(t.saveFile, () => this.#handIn(session, 'file'), { kind: 'primary' })}
        ${button(t.copyCode, () => this.#handIn(session, 'code'))}
      </div>
      <p role="status">${this.#result ? t.handedIn[this.#result] : t.handInNote}</p>
      ${this.#code ? selectableText(t.code, this.#code) : nothing}
      <div class="row note">
        ${button(this.#clearing ? t.keepWork : t.clearWork, askToClear, { kind: this.#clearing ? undefined : 'quiet' })}
        ${this.#clearing ? button(t.reallyClear, this.clear) : nothing}
      </div>
    </div>`;
  }

  async #handIn(session: Session, way: 'file' | 'code'): Promise<void> {
    this.outdate();
    this.#result = await this.#deliver(session, way);
    this.refresh();
  }

  async #deliver(session: Session, way: 'file' | 'code'): Promise<Result> {
    if (!studentKey(session.student)) return 'nameFirst';
    const handIn = handInOf(session);
    const text = `${JSON.stringify(handIn)}\n`;
    if (new Blob([text]).size > limits.fileBytes) return 'tooLarge';
    if (way === 'file' && saveFile(fileName('json', handIn.student, handIn.exercise.title), text)) return 'saved';
    this.#code = await pack(handIn);
    if (way === 'file') return 'perhapsSaved';
    return (await copyText(this.#code)) ? 'copied' : 'copyByHand';
  }
}
