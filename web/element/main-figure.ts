import { html, nothing, type TemplateResult } from 'lit';
import type { FigureElement } from '../figures/figure-element.ts';
import { regionsScene, type Scatter, scatterPlot } from '../figures/regions.ts';
import type { Drawing } from '../figures/scene.ts';
import type { Lab } from './lab.ts';
import type { FigureTool, Part, Shown, Stage } from './parts.ts';
import { scatterOf } from './scatter.ts';
import { sentences } from './sentences.ts';

/** What a decision-region figure shows, for those who cannot see it. */
export const regionsSubject = (lab: Lab, { axes, classNames }: Scatter): string =>
  sentences(
    lab,
    lab.t.regionsFigure(axes[0].title, axes[1].title, classNames.join(', ')),
    lab.shows('points') && lab.t.pointsListed,
  );

/** The first run's decision regions at the timeline's position. `staged` is called with their layout. */
export function regionsDrawing(lab: Lab, parts: Part[] = [], staged?: (stage: Stage) => void): Drawing {
  return (surface) => {
    if (!lab.started) return [];
    const [outcome] = lab.outcomes;
    const usual: Shown = { scatter: scatterOf(lab), snapshot: outcome && lab.timeline.snapshot(outcome) };
    const { scatter, snapshot } = parts.reduce((shown, part) => part.shown?.(shown, surface) ?? shown, usual);
    const stage = { scatter, plot: scatterPlot(surface, scatter) };
    staged?.(stage);
    const overlay = parts.flatMap((part) => part.overlay?.(stage) ?? []);
    return regionsScene(scatter, stage.plot, snapshot, overlay);
  };
}

/** The decision-region figure, which hands the pointer and the keys to whichever open part has a tool. */
export class MainFigure {
  #stage: Stage | undefined;
  #pointer: number | undefined;
  #tool: FigureTool | undefined;

  constructor(private readonly lab: Lab) {}

  render(parts: Part[], status: string): TemplateResult {
    const { lab } = this;
    const tool = parts.map((part) => part.tool?.()).find(Boolean);
    this.#tool = tool;
    const subject = lab.started ? regionsSubject(lab, scatterOf(lab)) : '';
    const drawing = regionsDrawing(lab, parts, (stage) => {
      // An export draws it too, at another size, but the pointer needs the screen's layout.
      if (!stage.plot.exported) this.#stage = stage;
    });
    return html`<perceptron-figure class="regions" part="figure" data-name="decision-regions" role=${tool ? 'application' : 'img'} tabindex=${tool ? 0 : nothing} aria-label=${[subject, status, tool?.instructions].join(' ').trim()} .drawing=${lab.started ? drawing : undefined} @pointerdown=${this} @pointermove=${this} @lostpointercapture=${this} @keydown=${this}></perceptron-figure>`;
  }

  handleEvent(event: PointerEvent | KeyboardEvent): void {
    const [tool, stage] = [this.#tool, this.#stage];
    const figure = event.currentTarget as FigureElement;
    if (event.type === 'lostpointercapture') this.#pointer = undefined;
    if (!tool || !stage) return;
    if (event instanceof KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey || !tool.key(stage, event)) return;
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'lostpointercapture') {
      tool.release(stage);
    } else if (event.type === 'pointermove') {
      if (event.pointerId === this.#pointer) tool.drag(stage, ...figure.locate(event));
    } else if (event.button === 0 && this.#pointer === undefined) {
      // Capturing lets a stroke end outside the figure.
      this.#pointer = event.pointerId;
      figure.setPointerCapture(event.pointerId);
      tool.press(stage, ...figure.locate(event));
    }
  }
}
