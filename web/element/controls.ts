import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { settingChecks } from '../api/settings.ts';
import { withData } from '../experiment/changes.ts';
import { examples } from '../experiment/examples.ts';
import { type DataName, dataNamed } from '../experiment/experiment.ts';
import { fromJson } from '../experiment/json.ts';
import { formatLimit } from '../figures/numbers.ts';
import { traitsOf } from '../rules/rules.ts';
import { checkbox, numberField, optionsOf, select } from './fields.ts';
import type { Lab } from './lab.ts';
import { menu } from './menu.ts';
import { ruleOptions } from './names.ts';
import { settingField } from './setting-field.ts';
import type { controlNames } from './shown.ts';

function dataControl(lab: Lab): unknown {
  const { t } = lab;
  const { data } = lab.experiment;
  const own = data.name === 'points' && data.labels.length > 0;
  return menu<DataName | 'file' | null>({
    label: t.data,
    value: own ? null : data.name,
    prompt: data.name === 'points' && data.origin ? t.editedCopy(t.dataNames[data.origin]) : t.ownData,
    options: optionsOf({ file: t.openData, ...t.dataNames }).filter(([name]) => name !== 'points' || lab.canDraw),
    disabled: lab.locks.has('data'),
    set(name) {
      lab.dialogs.setImportStep(name === 'file' ? 'choice' : undefined);
      if (name === 'file') return;
      lab.setEditing(name === 'points');
      lab.change((before) => withData(before, dataNamed(name as DataName), lab.locks));
    },
  });
}

function etaControl(lab: Lab): TemplateResult {
  const { t, settings } = lab;
  const field = settingField(lab, 'eta', lab.t.eta);
  const advice = lab.outcomes[0]?.advice;
  const limit = traitsOf(settings).fullBatch && advice && Number.isFinite(advice.limit) ? advice : undefined;
  // The slider covers whatever rates the data needs, and its range does not change while it is dragged.
  const middle = advice ? Math.round(Math.log10(advice.suggested)) : -2;
  const [least, most] = [Math.min(-5, middle - 2), Math.max(1, middle + 1)];
  const slide = (event: Event): void =>
    field.set(Number((10 ** (event.target as HTMLInputElement).valueAsNumber).toPrecision(2)));
  const share = limit && Math.min(1, (Math.log10(limit.limit) - least) / (most - least));
  return html`<div class="rate">
    ${numberField(lab, { ...field, check: settingChecks.eta, digits: 12 })}
    <span class="slider">
      ${limit ? html`<span class="caption">${t.etaLimit(formatLimit(limit.limit, settings.eta))}</span><i .style=${`--at:${share}`}></i>` : nothing}
      <input type="range" min=${least} max=${most} step="0.05" aria-label=${t.etaSlider} aria-valuetext=${settings.eta} ?disabled=${field.disabled} .value=${live(String(Math.log10(settings.eta)))} @input=${slide}>
    </span>
  </div>`;
}

/** The few controls of the first screen, by their names in `show`. */
export const controls: Record<(typeof controlNames)[number], (lab: Lab) => unknown> = {
  data: dataControl,
  rule: (lab) => select({ ...settingField(lab, 'rule', lab.t.rule), options: ruleOptions(lab.t) }),
  eta: etaControl,
  epochs: (lab) =>
    numberField(lab, {
      ...settingField(lab, 'epochs', lab.t.epochs),
      hint: lab.t.epochsHint,
      check: settingChecks.epochs,
      whole: true,
    }),
  standardize: (lab) =>
    checkbox({ ...settingField(lab, 'standardize', lab.t.standardize), hint: lab.t.standardizeHint }),
};

export function examplesMenu(lab: Lab): unknown {
  return menu<keyof typeof examples | null>({
    label: lab.t.examples,
    prompt: lab.t.examples,
    bare: true,
    value: null,
    options: optionsOf(lab.t.exampleNames),
    disabled: lab.locks.names.length > 0,
    set(name) {
      lab.timeline.pause();
      lab.change(({ view }) => {
        const example = fromJson(examples[name as keyof typeof examples]);
        return { ...example, view: { ...example.view, panel: view.panel } };
      });
    },
  });
}
