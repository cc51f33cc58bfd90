import { html, nothing, type TemplateResult } from 'lit';
import { wholeNumber } from '../api/checks.ts';
import { shapeChecks } from '../api/datasets.ts';
import { type Product, productNames } from '../api/settings.ts';
import { button, checkbox, numberField } from '../element/fields.ts';
import type { Lab } from '../element/lab.ts';
import { productSymbols } from '../element/names.ts';
import type { Part } from '../element/parts.ts';
import { withData, withProblem } from '../experiment/changes.ts';
import { type ExperimentData, type GeneratedData, isGenerated, maxRows } from '../experiment/experiment.ts';
import { namesOf } from '../experiment/sample.ts';
import { loadMessages } from '../messages/catalog.ts';
import { catalog } from '../messages/setup/index.ts';
import { classChoice } from './class-choice.ts';
import { columnChoice } from './column-choice.ts';
import { formStyles, newSeed } from './form.ts';

/** Which part of the data is used, the features made from it, and the axes. */
export default async function datasetPanel(lab: Lab): Promise<Part> {
  const t = await loadMessages(catalog, lab.language);

  function changeData(change: Partial<ExperimentData>, gesture?: string): void {
    const freeAxes = lab.experiment.data.name === 'points' && 'columns' in change && { box: null };
    lab.change((before) => withData(before, { ...before.data, ...change, ...freeAxes } as ExperimentData), { gesture });
  }

  function generatorOptions(data: GeneratedData): TemplateResult {
    const disabled = lab.locks.has('data');
    const checks = { ...shapeChecks, size: wholeNumber(4, maxRows) };
    const field = (name: keyof typeof checks): TemplateResult =>
      numberField(lab, {
        label: t.generator[name],
        value: data[name],
        check: checks[name],
        whole: name !== 'noise',
        disabled,
        set: (value) => changeData({ [name]: value }, `data ${name}`),
      });
    return html`<div class="row">
      ${field('size')}${field('noise')}${field('seed')}${button(t.newPoints, () => changeData({ seed: newSeed() }), { disabled })}
    </div>`;
  }

  function productField(product: Product): TemplateResult {
    const { features } = lab.experiment;
    const toggled = productNames.filter((name) => features.includes(name) !== (name === product));
    return checkbox({
      label: productSymbols[product],
      value: features.includes(product),
      disabled: lab.locks.has('features'),
      set: () => lab.change((before) => withProblem(before, { features: toggled })),
    });
  }

  return {
    styles: formStyles,
    render() {
      const { data, view } = lab.experiment;
      const { classes, featureNames, origin } = namesOf(data);
      const { standardize } = lab.settings;
      return html`<div class="stack form">
        ${isGenerated(data) ? generatorOptions(data) : nothing}
        ${classes.length > 2 ? classChoice(lab, t, (groups) => changeData({ groups })) : nothing}
        ${featureNames.length > 2 ? columnChoice(lab, t, changeData) : nothing}
        ${data.columns.length > 1 ? html`<div role="group" aria-label=${t.products}><p class="caption">${t.products}</p><div class="row">${productNames.map(productField)}</div></div>` : nothing}
        <div role="group" aria-label=${t.axes}>
          <p class="caption">${t.axes}</p>
          <div class="row">
            ${checkbox({ label: t.equalScales, value: view.equalScales, set: (equalScales) => lab.setView({ equalScales }) })}
            ${checkbox({ label: t.standardizedAxes, value: standardize && view.standardizedAxes, disabled: !standardize, set: (standardizedAxes) => lab.setView({ standardizedAxes }) })}
          </div>
        </div>
        ${origin ? html`<p class="caption">${t.credits[origin]}</p>` : nothing}
      </div>`;
    },
  };
}
