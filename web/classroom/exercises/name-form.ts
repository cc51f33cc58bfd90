import { html, type TemplateResult } from 'lit';
import type { Messages } from '../../locales/messages.ts';
import { limits } from './format.ts';
import type { Session } from './session.ts';

type Rename = (student: string) => void;

/** A name counts once it is finished: each keystroke would otherwise be another student. */
export const nameField = (t: Messages<'exercise'>, { student }: Session, rename: Rename): TemplateResult =>
  html`<label class="field"><span class="caption">${t.student}</span><input id="student" type="text" maxlength=${limits.nameLength} .value=${student} @change=${(event: Event) => rename((event.target as HTMLInputElement).value)}></label>`;

/** Asks for the name from which a personal variant is drawn. */
export function nameForm(t: Messages<'exercise'>, session: Session, rename: Rename, more?: unknown): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    rename((event.target as HTMLElement).closest('form')?.student.value);
  };
  return html`<div class="card">
    <form class="row" @submit=${submit}>
      ${nameField(t, session, rename)}
      <button class=${session.needsName ? 'primary' : ''} @click=${submit}>${session.needsName ? t.begin : t.changeName}</button>
    </form>
    <p class="note">${t.personalNote}</p>
    ${more}
  </div>`;
}
