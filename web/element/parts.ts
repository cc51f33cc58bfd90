import type { CSSResult } from 'lit';
import type { PanelName } from '../experiment/experiment.ts';
import type { Plot } from '../figures/axes.ts';
import type { Scatter } from '../figures/regions.ts';
import type { Shape } from '../figures/scene.ts';
import { progressPanel } from '../panels/progress/progress.ts';
import type { Lab } from './lab.ts';
import { loadFailure } from './notice.ts';

/** The decision-region figure as it was last drawn. */
export interface Stage {
  scatter: Scatter;
  plot: Plot;
}

/** Takes the pointer and the keys on the decision-region figure. Places are in its pixels. */
export interface FigureTool {
  /** Tells a screen reader how to use the keys. */
  instructions: string;
  press(stage: Stage, x: number, y: number): void;
  drag(stage: Stage, x: number, y: number): void;
  release(stage: Stage): void;
  /** Returns whether the key was used. */
  key(stage: Stage, event: KeyboardEvent): boolean;
}

/** A piece of the interface that is loaded when first wanted. It is made afresh when the language changes. */
export interface Part {
  /** Called whenever anything in the lab has changed. */
  render(): unknown;
  /** Joins the element's own style sheet, so scope it by a class. */
  styles?: CSSResult;
  /** More shapes for the decision-region figure, while this part is open. */
  overlay?(stage: Stage): Shape[];
  tool?(): FigureTool | undefined;
  /** A wide panel takes the figure's place too. */
  wide?: boolean;
  /** Called when a panel is opened or left. */
  toggled?(open: boolean): void;
}

export type PartFactory = (lab: Lab) => Part | Promise<Part>;
export type PartName = PanelName | 'tools' | 'share' | 'import' | 'net-inputs';

const loaders: Record<Exclude<PartName, 'progress'>, () => Promise<{ default: PartFactory }>> = {
  tools: () => import('../panels/drawing/drawing-tools.ts'),
  share: () => import('../sharing/dialog.ts'),
  import: () => import('../import/dialog/panel.ts'),
  'net-inputs': () => import('../panels/net-inputs/net-inputs.ts'),
  steps: () => import('../panels/steps/steps.ts'),
  why: () => import('../panels/why/why.ts'),
  dataset: () => import('../panels/dataset/dataset.ts'),
  settings: () => import('../panels/settings/settings.ts'),
  weights: () => import('../panels/weights/weights.ts'),
  points: () => import('../panels/points/points.ts'),
  'weight-space': () => import('../panels/weight-space/weight-space.ts'),
  compare: () => import('../panels/compare/compare.ts'),
  judge: () => import('../panels/judge/judge.ts'),
  trials: () => import('../panels/trials/trials.ts'),
  'your-code': () => import('../panels/your-code/your-code.ts'),
};

/** One element's parts. */
export class Parts {
  readonly #made = new Map<PartName, Part | undefined>();
  readonly #failed = new Set<PartName>();
  readonly #failure = loadFailure(() => this.retry());

  constructor(
    private readonly lab: Lab,
    private readonly adopt: (styles: CSSResult) => void,
  ) {
    this.#made.set('progress', progressPanel(lab));
  }

  /** Nothing until it has loaded; the lab is then refreshed. */
  get(name: PartName): Part | undefined {
    // A part that failed is asked for again once its notice has gone, so that it is never missing without a word.
    const again = this.lab.notice !== this.#failure && this.#failed.delete(name);
    if (again || !this.#made.has(name)) this.#load(name as keyof typeof loaders);
    return this.#made.get(name);
  }

  /** Asks again for whichever parts failed to load and are still wanted. */
  retry(): void {
    if (this.lab.notice === this.#failure) this.lab.notify(undefined);
  }

  async #load(name: keyof typeof loaders): Promise<void> {
    const { lab } = this;
    this.#made.set(name, undefined);
    try {
      const part = await (await loaders[name]()).default(lab);
      if (part.styles) this.adopt(part.styles);
      this.#made.set(name, part);
      lab.refresh();
    } catch {
      this.#failed.add(name);
      lab.notify(this.#failure);
    }
  }
}
