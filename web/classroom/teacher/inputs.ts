import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Check } from '../../api/checks.ts';
import { button, type ListField, numberField, select } from '../../element/fields.ts';
import { limits } from '../exercises/format.ts';
import type { DraftEditor } from './draft-editor.ts';

// The form's controls. Each edits the draft through the editor.

export const typedIn = (event: Event): string => (event.target as HTMLInputElement).value;

interface TextOptions {
  /** Makes it a box of at least so many lines. */
  rows?: number;
  most?: number;
  /** Whether the field stays in the draft when it is emptied. */
  needed?: boolean;
  example?: string;
}

/** A control for one text field of a part of the draft. */
export function textField<Name extends string>(
  editor: DraftEditor,
  label: string,
  [owner, name]: [Partial<Record<Name, string>>, Name],
  { rows, most = limits.textLength, needed, example }: TextOptions = {},
): TemplateResult {
  const typed = (event: Event): void =>
    editor.edit(() => {
      owner[name] = typedIn(event) || (needed ? '' : undefined);
    });
  const value = live(owner[name] ?? '');
  const control = rows
    ? html`<textarea rows=${rows} maxlength=${most} placeholder=${example ?? nothing} .value=${value} @input=${typed}></textarea>`
    : html`<input type="text" maxlength=${most} placeholder=${example ?? nothing} .value=${value} @input=${typed}>`;
  return html`<label class="field wide"><span class="caption">${label}</span>${control}</label>`;
}

export const numberInput = (
  editor: DraftEditor,
  label: string,
  value: number,
  check: Check,
  set: (value: number) => void,
): TemplateResult => numberField(editor, { label, value, check, set: (typed) => editor.edit(() => set(typed)) });

export const choiceInput = <Value>(editor: DraftEditor, field: ListField<Value>): TemplateResult =>
  select({ ...field, set: (value) => editor.edit(() => field.set(value)) });

export const removeButton = (
  editor: DraftEditor,
  label: string,
  remove: () => void,
  disabled = false,
): TemplateResult =>
  button(label, () => editor.discard(remove), { icon: 'M4 4l8 8M12 4l-8 8', bare: true, kind: 'quiet', disabled });

export const addButton = (editor: DraftEditor, label: string, add: () => void, disabled = false): TemplateResult =>
  button(label, () => editor.edit(add), { icon: 'M8 3v10M3 8h10', disabled });
