import { html, type TemplateResult } from 'lit';
import { checkbox, type Options, optionsOf, segments } from '../element/fields.ts';
import type { Lab } from '../element/lab.ts';
import type { Messages } from '../locales/messages.ts';

/** What an embedded lab shows and locks. */
export class EmbedOptions {
  /** `view` stands for whichever panel is open. */
  readonly #shown = new Set(['controls', 'status', 'transport']);
  readonly #locked: Set<string>;
  #panel: string | undefined;
  #theme: keyof Messages<'sharing'>['themes'] = 'auto';

  constructor(
    private readonly lab: Lab,
    private readonly t: Messages<'sharing'>,
  ) {
    this.#locked = new Set(lab.locks.names);
  }

  /** Ticks `view` when the user has opened another view, unless that is the default one. */
  follow(): void {
    const { panel } = this.lab.experiment.view;
    if (panel !== this.#panel) this.#shown[panel === 'progress' ? 'delete' : 'add']('view');
    this.#panel = panel;
  }

  get attributes(): Record<string, string> {
    const { language, experiment } = this.lab;
    const shown = [...this.#shown].map((name) => (name === 'view' ? experiment.view.panel : name));
    return {
      show: shown.join(' ') || 'figure',
      ...(this.#locked.size > 0 && { lock: this.#locked.has('all') ? 'all' : [...this.#locked].join(' ') }),
      ...(this.#theme !== 'auto' && { theme: this.#theme }),
      lang: language,
    };
  }

  render(): TemplateResult {
    const { lab, t } = this;
    const { panels: allViews, ...parts } = t.shown;
    const view = t.view(lab.t.panels[lab.experiment.view.panel]);
    const { data, rule, eta, epochs, standardize } = lab.t;
    const setTheme = (theme: keyof Messages<'sharing'>['themes']): void => {
      this.#theme = theme;
      lab.refresh();
    };
    return html`
      ${this.#choices(t.show, this.#shown, optionsOf({ ...parts, view, panels: allViews }))}
      ${this.#choices(t.lock, this.#locked, optionsOf({ data, rule, eta, epochs, standardize, all: t.everything }))}
      <div class="field">
        <span class="caption" aria-hidden="true">${t.theme}</span>
        ${segments({ label: t.theme, value: this.#theme, options: optionsOf(t.themes), set: setTheme })}
      </div>`;
  }

  #choices(legend: string, chosen: Set<string>, options: Options<string>): TemplateResult {
    const choice = ([name, label]: readonly [string, string]): TemplateResult => {
      const implied = name !== 'all' && chosen.has('all');
      const set = (on: boolean): void => {
        chosen[on ? 'add' : 'delete'](name);
        this.lab.refresh();
      };
      return checkbox({ label, value: implied || chosen.has(name), disabled: implied, set });
    };
    return html`<fieldset><legend class="caption">${legend}</legend>${options.map(choice)}</fieldset>`;
  }
}
