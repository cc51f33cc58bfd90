import { html, nothing, type TemplateResult } from 'lit';
import { limits } from '#core-constants';
import { aNumber, type Check, wholeNumber } from '../../api/checks.ts';
import { choices } from '../../api/settings.ts';
import { type Options, optionsOf } from '../../element/fields.ts';
import { ruleNames } from '../../rules/rules.ts';
import { type Comparison, type Condition, comparisons, type Operand, type Quantity } from '../exercises/format.ts';
import { type Time, timeUnits } from '../exercises/lazy-run.ts';
import { aFeature, aTargetSize, type QuantityName, quantities } from '../exercises/quantities.ts';
import { wordQuantity, wordValue } from '../exercises/wording.ts';
import type { DraftEditor } from './draft-editor.ts';
import { choiceInput, numberInput } from './inputs.ts';
import { readingName } from './review.ts';
import type { Words } from './words.ts';

type When = keyof Time | 'start' | 'end';

function whenOf(quantity: Quantity): When {
  const unit = timeUnits.find((name) => quantity[name] !== undefined);
  return unit ? (quantity[unit] === 0 ? 'start' : unit) : 'end';
}

function setWhen(quantity: Quantity, when: When): void {
  const count = quantity.epoch || quantity.update || quantity.sample || 1;
  for (const unit of timeUnits) quantity[unit] = unit === when ? count : undefined;
  if (when === 'start') quantity.epoch = 0;
}

/** Drops the fields that the new quantity does not take. */
function rename(quantity: Quantity, name: QuantityName): void {
  const { timing, perFeature, perPoints } = quantities[name];
  quantity.quantity = name;
  if (!perFeature) quantity.feature = undefined;
  if (!perPoints) quantity.points = undefined;
  if (!timing) setWhen(quantity, 'end');
  if (timing === 'step' && !quantity.update && !quantity.sample) setWhen(quantity, 'sample');
}

/** The variations that the form offers, as JSON. A file may have any other. */
function variationOptions(t: Words): Options<string> {
  const option = (settings: object, text: string): [string, string] => [JSON.stringify({ settings }), text];
  return [
    ['{}', t.asSetUp],
    option({ standardize: true }, t.standardized),
    option({ standardize: false }, t.notStandardized),
    ...ruleNames.map((rule) => option({ rule }, t.lab.rules[rule])),
    ...choices.textbook.map((textbook) => option({ textbook }, t.setup.choices.textbook[textbook])),
  ];
}

function details(editor: DraftEditor, quantity: Quantity): TemplateResult {
  const { t } = editor;
  const { timing, perFeature, perPoints } = quantities[quantity.quantity];
  const when = whenOf(quantity);
  const count = (label: string, name: 'feature' | 'points' | keyof Time, check: Check): TemplateResult =>
    numberInput(editor, label, quantity[name] ?? (name === 'points' ? 10 : 1), check, (value) => {
      quantity[name] = value;
    });
  const vary = (json: string): void => {
    quantity.with = json === '{}' ? undefined : JSON.parse(json);
  };
  const whens = optionsOf(t.whens).filter(([name]) => timing !== 'step' || name === 'update' || name === 'sample');
  return html`
    ${perFeature ? count(t.feature, 'feature', aFeature) : nothing}
    ${perPoints ? count('N', 'points', aTargetSize) : nothing}
    ${timing ? choiceInput(editor, { label: t.when, value: when, options: whens, set: (to) => setWhen(quantity, to) }) : nothing}
    ${when === 'start' || when === 'end' ? nothing : count(t.units[when], when, wholeNumber(1, limits.epochs))}
    ${choiceInput(editor, { label: t.variation, value: JSON.stringify(quantity.with ?? {}), prompt: t.asInFile, options: variationOptions(t), set: vary })}`;
}

function reading(editor: DraftEditor, task: number, quantity: Quantity): string {
  const value = editor.review.readings.get(readingName(task, quantity));
  return value === undefined ? '…' : wordValue(editor.t.exercise, quantity, value);
}

/** The fields of one number that the core computes, with its present value. */
export function operandFields(
  editor: DraftEditor,
  task: number,
  operand: Operand,
  set: (operand: Operand) => void,
): TemplateResult {
  const { t } = editor;
  const choose = (name: QuantityName | 'fixed'): Operand => {
    if (name === 'fixed') return 0;
    const quantity: Quantity = typeof operand === 'object' ? operand : { quantity: name };
    rename(quantity, name);
    return quantity;
  };
  const picker = choiceInput<QuantityName | 'fixed'>(editor, {
    label: t.quantity,
    value: typeof operand === 'object' ? operand.quantity : 'fixed',
    options: [...optionsOf(t.exercise.quantities), ['fixed', t.fixedNumber]],
    set: (name) => set(choose(name)),
  });
  return typeof operand === 'object'
    ? html`${picker}${details(editor, operand)}<span class="reading">= ${reading(editor, task, operand)}</span>`
    : html`${picker}${numberInput(editor, t.value, Number(operand), aNumber, set)}`;
}

function boundFields(editor: DraftEditor, condition: Condition, comparison: Comparison): TemplateResult {
  const { t } = editor;
  const bound = condition[comparison] as Operand;
  const set = (value: Operand): void => {
    condition[comparison] = value;
  };
  if (quantities[condition.quantity].type === 'truth' && comparison === 'is' && typeof bound !== 'object') {
    const options: Options<boolean> = [true, false].map((value) => [value, value ? t.exercise.yes : t.exercise.no]);
    return choiceInput(editor, { label: t.mustBe, value: Boolean(bound), options, set });
  }
  const compare = (other: Comparison): void => {
    condition[comparison] = undefined;
    condition[other] = bound;
  };
  return html`
    ${choiceInput(editor, { label: t.mustBe, value: comparison, options: optionsOf(t.comparisons), set: compare })}
    ${typeof bound === 'object' ? html`<span class="reading">${wordQuantity(t.exercise, bound)}</span>` : numberInput(editor, t.value, Number(bound), aNumber, set)}`;
}

export function conditionFields(editor: DraftEditor, task: number, condition: Condition): TemplateResult {
  const choose = (name: QuantityName): void => {
    const truth = quantities[name].type === 'truth';
    if (truth !== (quantities[condition.quantity].type === 'truth'))
      for (const each of comparisons) condition[each] = each === 'is' ? truth || 0 : undefined;
    rename(condition, name);
  };
  const { t } = editor;
  return html`
    ${choiceInput(editor, { label: t.quantity, value: condition.quantity, options: optionsOf(t.exercise.quantities), set: choose })}
    ${details(editor, condition)}
    ${comparisons.filter((each) => condition[each] !== undefined).map((each) => boundFields(editor, condition, each))}
    <span class="reading">${t.now(reading(editor, task, condition))}</span>`;
}
