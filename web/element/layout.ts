import { html, nothing, type TemplateResult } from 'lit';
import { type PanelName, panelNames } from '../experiment/experiment.ts';
import { controls, examplesMenu } from './controls.ts';
import { button, select } from './fields.ts';
import type { Lab } from './lab.ts';
import { MainFigure } from './main-figure.ts';
import type { Part, Parts } from './parts.ts';
import { type Status, statusOf } from './status.ts';
import { transport } from './transport.ts';

const tabsInSight = 5;
const icons = {
  pencil: 'M2.5 13.5l.8-3.3 7.5-7.5 2.5 2.5-7.5 7.5z',
  undo: 'M5.5 3l-3 3 3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10.5 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9',
};

const pieces = ['figure', 'controls', 'examples', 'share', 'status', 'tools', 'transport', 'panels'] as const;
export const showNames = [...pieces, ...(Object.keys(controls) as (keyof typeof controls)[]), ...panelNames];
type ShowName = (typeof showNames)[number];

/** Arranges what the `show` attribute asks for. Before the lab starts, it takes the same room with nothing in it. */
export class Layout {
  /** Everything, if there is no list. */
  shown: readonly string[] | undefined;
  readonly #figure: MainFigure;
  #open: Part | undefined;

  constructor(private readonly lab: Lab) {
    this.#figure = new MainFigure(lab);
  }

  /** Whether the user may bring in data, which goes with the Data menu. */
  get takesData(): boolean {
    return (this.#shows('data') || this.#shows('controls')) && !this.lab.locks.has('data');
  }

  render(parts: Parts): TemplateResult {
    const { lab } = this;
    const names = panelNames.filter((name) => this.#shows(name) || this.#shows('panels'));
    const chosen = names.includes(lab.experiment.view.panel) ? lab.experiment.view.panel : names[0];
    const name = lab.importing && this.takesData ? 'import' : chosen;
    const panel = name && lab.started ? parts.get(name) : undefined;
    if (panel !== this.#open) {
      this.#open?.toggled?.(false);
      panel?.toggled?.(true);
      this.#open = panel;
    }
    const canEdit = this.#shows('tools') && !lab.locks.has('points');
    const tools = canEdit && lab.editing && lab.started ? parts.get('tools') : undefined;
    const status = lab.started ? statusOf(lab) : { text: '', remedies: [] };
    const open = [tools, panel].filter((part) => part !== undefined);
    return html`
      ${this.#controls()}
      ${lab.sharing && lab.started ? parts.get('share')?.render() : nothing}
      ${this.#status(status)}
      <div class="body ${name ? 'with-panel' : ''} ${panel?.wide ? 'wide' : ''}">
        ${this.#shows('tools') && !panel?.wide ? this.#toolbar(canEdit, tools) : nothing}
        ${panel?.wide ? nothing : this.#figure.render(open, status.text)}
        ${!panel?.wide && lab.started && lab.sample.width > 2 ? parts.get('net-inputs')?.render() : nothing}
        ${this.#shows('transport') ? transport(lab) : nothing}
        ${names.length > 1 ? this.#tabs(names, name as PanelName) : nothing}
        ${name ? html`<div class="panel" part="panel" role="group" tabindex="0" aria-label=${name === 'import' ? lab.t.ownData : lab.t.panels[name]}>${panel?.render()}</div>` : nothing}
      </div>`;
  }

  #shows(name: ShowName): boolean {
    return !this.shown || this.shown.includes(name);
  }

  #controls(): unknown {
    const chosen = Object.entries(controls).filter(
      ([name]) => this.#shows(name as ShowName) || this.#shows('controls'),
    );
    const extras = this.#shows('examples') ? [examplesMenu(this.lab)] : [];
    const share = (): void => {
      this.lab.sharing = true;
      this.lab.refresh();
    };
    if (this.#shows('share')) extras.push(button(this.lab.t.share, share));
    if (chosen.length + extras.length === 0) return nothing;
    return html`<div class="controls ${this.#shows('status') ? '' : 'no-verdict'}" part="controls">
      ${chosen.map(([, control]) => control(this.lab))}
      ${extras.length > 0 ? html`<div class="extras">${extras}</div>` : nothing}
    </div>`;
  }

  #status({ text, remedies }: Status): TemplateResult {
    const { lab } = this;
    const working = lab.training?.state === 'running' ? lab.training : undefined;
    // A bare figure still says why it is blank, and can still be cancelled, in a note that lies over it.
    const inSight = this.#shows('status') || (lab.started && !lab.trained);
    return html`
      <div class=${this.#shows('status') ? 'status' : inSight ? 'status over' : 'unseen'} part="status" tabindex="-1">
        <p role="status" aria-live=${lab.timeline.playing ? 'off' : 'polite'}>${text}</p>
        ${working ? html`<progress aria-label=${text} value=${working.progress}></progress>` : nothing}
        ${inSight ? remedies.map(({ label, act }) => button(label, act)) : nothing}
      </div>
      <div role="alert">
        ${lab.notice ? html`<p class="notice"><span>${lab.word(lab.notice)}</span>${button(lab.t.dismiss, () => lab.notify(undefined), { kind: 'quiet' })}</p>` : nothing}
      </div>`;
  }

  #toolbar(canEdit: boolean, tools: Part | undefined): TemplateResult {
    const { lab } = this;
    const { t, undoStack } = lab;
    const toggle = (): void => {
      lab.editing = !lab.editing;
      lab.refresh();
    };
    const travel = (direction: 'past' | 'future', name: 'undo' | 'redo'): TemplateResult =>
      button(t[name], () => lab.travel(direction), {
        icon: icons[name],
        bare: true,
        kind: 'quiet',
        disabled: undoStack[direction].length === 0,
      });
    return html`<div class="toolbar" part="tools">
      ${button(t.editPoints, toggle, { icon: icons.pencil, kind: 'quiet', pressed: canEdit && lab.editing, disabled: !canEdit, bare: !!tools })}
      ${tools?.render()}
      <span class="history">${travel('past', 'undo')}${travel('future', 'redo')}</span>
    </div>`;
  }

  #tabs(names: PanelName[], current: PanelName): TemplateResult {
    const { t } = this.lab;
    const open = (panel: PanelName): void => {
      this.lab.importing = undefined;
      this.lab.setView({ panel });
    };
    const inSight = names.length > tabsInSight + 1 ? names.slice(0, tabsInSight) : names;
    const options = names.slice(inSight.length).map((name) => [name, t.panels[name]] as const);
    return html`<div class="tabs" part="tabs" role="group" aria-label=${t.views}>
      ${inSight.map((name) => button(t.panels[name], () => open(name), { pressed: name === current }))}
      ${options.length > 0 ? html`<span class="more ${names.indexOf(current) < inSight.length ? '' : 'current'}">${select({ label: t.more, prompt: t.more, bare: true, value: current, options, set: open })}</span>` : nothing}
    </div>`;
  }
}
