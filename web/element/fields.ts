import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Drawing } from '../figures/scene.ts';
import { type EntryHost, type NumberEntry, numberInput } from './number-entry.ts';

// The controls that every panel is built from.

export interface Field<Value> {
  label: string;
  value: Value;
  set(value: Value): void;
  disabled?: boolean;
  hint?: string;
  /** Keeps the label for screen readers alone. */
  bare?: boolean;
}

export type Options<Value> = readonly (readonly [value: Value, text: string])[];

/** The options that a dictionary names, in its order. */
export const optionsOf = <Value extends string>(names: Record<Value, string>): Options<Value> =>
  Object.entries(names) as [Value, string][];

function labelled<Value>({ label, hint, bare }: Field<Value>, control: TemplateResult): TemplateResult {
  return html`<label class="field" title=${hint ?? nothing}><span class=${bare ? 'unseen' : 'caption'}>${label}</span>${control}</label>`;
}

/** The `prompt` shows while `value` is none of the options. */
export type ListField<Value> = Field<Value> & { options: Options<Value>; prompt?: string };

/** The markup of `select` and `menu`. `browse` is called for keys, presses and the loss of focus. */
export function dropDown<Value>(
  field: ListField<Value>,
  shown: number,
  { change, browse }: { change: EventListener; browse?: EventListener },
): TemplateResult {
  const { options, prompt } = field;
  return labelled(
    field,
    html`<select aria-label=${field.label} ?disabled=${field.disabled} @change=${change} @keydown=${browse} @keypress=${browse} @pointerdown=${browse} @blur=${browse}>
      ${prompt ? html`<option hidden disabled .selected=${live(shown < 0)}>${prompt}</option>` : nothing}
      ${options.map(([option, text], index) => html`<option value=${String(option)} .selected=${live(index === shown)}>${text}</option>`)}
    </select>`,
  );
}

/** An arrow key changes it at once. Use `menu` where a choice replaces the user's work. */
export function select<Value>(field: ListField<Value>): TemplateResult {
  const { options, value, prompt } = field;
  const change = (event: Event): void =>
    field.set(options[(event.target as HTMLSelectElement).selectedIndex - (prompt ? 1 : 0)][0]);
  const chosen = options.findIndex(([option]) => option === value);
  return dropDown(field, chosen, { change });
}

/** Takes each valid number as it is typed, and explains an invalid one when the user leaves it. */
export const numberField = (host: EntryHost, field: Field<number> & NumberEntry): TemplateResult =>
  labelled(field, numberInput(host, field));

export function checkbox(field: Field<boolean>): TemplateResult {
  const toggle = (event: Event): void => field.set((event.target as HTMLInputElement).checked);
  return html`<label class="check" title=${field.hint ?? nothing}><input type="checkbox" .checked=${live(field.value)} ?disabled=${field.disabled} @change=${toggle}>${field.label}</label>`;
}

/** A row of buttons of which one is pressed. */
export function segments<Value>(field: Field<Value> & { options: Options<Value> }): TemplateResult {
  return html`<div class="segments" role="group" aria-label=${field.label}>
    ${field.options.map(([option, text]) => button(text, () => field.set(option), { pressed: option === field.value, disabled: field.disabled }))}
  </div>`;
}

interface ButtonOptions {
  disabled?: boolean;
  pressed?: boolean;
  /** The path of a 16 × 16 icon. */
  icon?: string;
  /** Shows the icon alone. */
  bare?: boolean;
  /** The part of the label that is shown, where the icon says the rest. */
  short?: string;
  kind?: 'primary' | 'quiet';
}

/** A disabled button keeps the keyboard's focus, so that stepping to the end does not lose it. */
export function button(
  label: string,
  act: () => void,
  { disabled, pressed, icon, bare, short, kind }: ButtonOptions = {},
): TemplateResult {
  const picture = icon ? html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icon}></path></svg>` : nothing;
  const name = bare || short ? label : nothing;
  return html`<button type="button" class="${kind} ${bare ? 'bare' : ''}" title=${name} aria-label=${name} aria-pressed=${pressed ?? nothing} aria-disabled=${disabled || nothing} @click=${() => disabled || act()}>${picture}${bare ? nothing : (short ?? label)}</button>`;
}

/** `name` is for exported files. The description is the figure's text for those who cannot see it. */
export function figure(
  name: string,
  description: string,
  drawing: Drawing,
  onClick?: (event: MouseEvent) => void,
): TemplateResult {
  return html`<perceptron-figure role="img" data-name=${name} aria-label=${description} .drawing=${drawing} @click=${onClick}></perceptron-figure>`;
}
