import { html, noChange, nothing, svg, type TemplateResult } from 'lit';
import { Directive, directive, type PropertyPart } from 'lit/directive.js';
import { live } from 'lit/directives/live.js';
import { type Check, checkValue } from '../api/checks.ts';
import { parseNumber } from '../figures/numbers.ts';
import type { Drawing } from '../figures/scene.ts';
import type { Lab } from './lab.ts';

// The controls that every panel is built from.

interface Field<Value> {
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

function labelled(
  { label, hint, bare }: Pick<Field<never>, 'label' | 'hint' | 'bare'>,
  control: TemplateResult,
): TemplateResult {
  return html`<label class="field" title=${hint ?? nothing}><span class=${bare ? 'unseen' : 'caption'}>${label}</span>${control}</label>`;
}

/** The `prompt` shows while `value` is none of the options. */
export type ListField<Value> = Field<Value> & { options: Options<Value>; prompt?: string };

/** The markup of `select` and `menu`. `browse` hears the keys, a press and the loss of focus. */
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

/** Shows a number in an input, without disturbing what is being typed there. */
const whileTyping = directive(
  class extends Directive {
    #shown: number | undefined;

    render(value: number, _digits?: number): unknown {
      return String(value);
    }

    override update({ element }: PropertyPart, [value, digits]: [number, number?]): unknown {
      const input = element as HTMLInputElement;
      const typing = input.matches(':focus') && (value === this.#shown || parseNumber(input.value) === value);
      this.#shown = value;
      if (!typing) input.value = String(digits ? Number(value.toPrecision(digits)) : value);
      return noChange;
    }
  },
);

/** Takes each valid number as it is typed, and explains an invalid one when the user leaves it. */
export function numberField(
  lab: Pick<Lab, 'notify'>,
  field: Field<number> & { check: Check; whole?: boolean; digits?: number },
): TemplateResult {
  const typed = (event: Event): void => {
    const value = parseNumber((event.target as HTMLInputElement).value);
    if (field.check.accepts(value) && value !== field.value) field.set(value);
  };
  const left = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const value = parseNumber(input.value);
    try {
      checkValue(field.label, Number.isNaN(value) ? input.value : value, field.check);
    } catch (error) {
      input.value = String(field.value);
      lab.notify(error);
    }
  };
  return labelled(
    field,
    html`<input class="number" type=${field.whole ? 'number' : 'text'} autocomplete="off" spellcheck="false" ?disabled=${field.disabled} .value=${whileTyping(field.value, field.digits)} @input=${typed} @change=${left}>`,
  );
}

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
  kind?: 'primary' | 'quiet';
}

/** A disabled button keeps the keyboard's focus, so that stepping to the end does not throw the user out. */
export function button(
  label: string,
  act: () => void,
  { disabled, pressed, icon, bare, kind }: ButtonOptions = {},
): TemplateResult {
  const picture = icon
    ? html`<svg viewBox="0 0 16 16" aria-hidden="true">${svg`<path d=${icon}></path>`}</svg>`
    : nothing;
  const name = bare ? label : nothing;
  return html`<button type="button" class="${kind} ${bare ? 'bare' : ''}" title=${name} aria-label=${name} aria-pressed=${pressed ?? nothing} aria-disabled=${disabled || nothing} @click=${() => disabled || act()}>${picture}${bare ? nothing : label}</button>`;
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
