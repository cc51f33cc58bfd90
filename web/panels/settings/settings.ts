import { html, nothing, type TemplateResult } from 'lit';
import { type choices, settingChecks, type Weights } from '../../api/settings.ts';
import { formStyles, newSeed } from '../../controls/form.ts';
import { menu } from '../../controls/menu.ts';
import { weightFields } from '../../controls/weight-fields.ts';
import { button, checkbox, numberField, optionsOf, select } from '../../element/fields.ts';
import type { Lab } from '../../element/lab.ts';
import type { Part } from '../../element/parts.ts';
import { settingField } from '../../element/setting-field.ts';
import { inputCount } from '../../experiment/experiment.ts';
import { loadMessages } from '../../locales/messages.ts';
import { reads, traitsOf } from '../../rules/rules.ts';

/** The settings that the first screen leaves out. */
export default async function settingsPanel(lab: Lab): Promise<Part> {
  const t = await loadMessages('setup', lab.language);

  function choice(name: Exclude<keyof typeof choices, 'rule' | 'init'>, accepted?: readonly string[]): unknown {
    const options = optionsOf<string>(t.choices[name]).filter(([option]) => accepted?.includes(option) ?? true);
    // A textbook replaces typed weights.
    return (name === 'textbook' ? menu : select)<unknown>({ ...settingField(lab, name, t.settings[name]), options });
  }

  const count = (name: 'seed' | 'batchSize'): TemplateResult =>
    numberField(lab, { ...settingField(lab, name, t.settings[name]), check: settingChecks[name], whole: true });

  function startingWeights(): TemplateResult {
    const { init } = lab.settings;
    const current = (): Weights =>
      lab.outcomes[0]?.modelAfter(0) ?? { weights: new Float64Array(inputCount(lab.experiment)), bias: 0 };
    return html`
      ${menu<keyof typeof t.choices.init>({
        label: t.settings.init,
        value: typeof init === 'string' ? init : 'given',
        options: optionsOf(t.choices.init),
        disabled: lab.locks.has('init'),
        set: (name) => lab.changeSettings({ init: name === 'given' ? current() : name }),
      })}
      ${typeof init === 'string' ? nothing : weightFields(lab, init, (given, gesture) => lab.changeSettings({ init: given }, { gesture }))}`;
  }

  return {
    styles: formStyles,
    render() {
      const { settings, locks } = lab;
      return html`<div class="stack form">
        <div class="row">${choice('textbook')}</div>
        <div class="row">${startingWeights()}</div>
        <div class="row">
          ${reads(settings, 'order') ? choice('order', traitsOf(settings).orders) : nothing}
          ${reads(settings, 'batchSize') ? count('batchSize') : nothing}
        </div>
        <div class="row">
          ${count('seed')}
          ${button(t.newSeed, () => lab.changeSettings({ seed: newSeed() }), { disabled: locks.has('seed') })}
        </div>
        <div class="row">
          ${choice('labels')}
          ${reads(settings, 'update') ? choice('update') : nothing}
          ${reads(settings, 'loss') ? choice('loss') : nothing}
        </div>
        ${checkbox(settingField(lab, 'useBias', t.settings.useBias))}
      </div>`;
    },
  };
}
