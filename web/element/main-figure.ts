import { html, nothing, type TemplateResult } from 'lit';
import type { FigureElement } from '../figures/figure-element.ts';
import { regionsScene, type Scatter, scatterPlot } from '../figures/regions.ts';
import type { Drawing } from '../figures/scene.ts';
import type { Lab } from './lab.ts';
import type { FigureEvent, FigureTool, Part, Parts, Shown, Stage } from './parts.ts';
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
    const stage = { scatter, snapshot, plot: scatterPlot(surface, scatter) };
    staged?.(stage);
    const overlay = parts.flatMap((part) => part.overlay?.(stage) ?? []);
    return regionsScene(scatter, stage.plot, snapshot, overlay);
  };
}

/**
 * Two places fix only a straight line between two classes, with both features on the axes. A lab in which a moved line
 * would lead nowhere stays a picture.
 */
export function canDragLine(lab: Lab): boolean {
  const { data, features } = lab.experiment;
  const plane = data.columns.length === 2 && data.plotted[0] !== data.plotted[1] && features.length === 0;
  const leadsOn = lab.shows('transport') || lab.shows('weights') || (lab.settings.epochs === 0 && lab.shows('status'));
  return plane && leadsOn && lab.outcomes[0]?.neurons === 1 && !lab.locks.has('init');
}

/** Whether setting the line is what the lab is for, so that its handles always show. */
export const invitesDragging = (lab: Lab): boolean => lab.panel === 'weights' || lab.settings.epochs === 0;

/** The decision-region figure. Its events go to an open part's tool, or else to the part that probes it and drags its line. */
export class MainFigure {
  #stage: Stage | undefined;
  #pointer: number | undefined;
  #tool: FigureTool | undefined;
  #loadListener: ((needed: boolean) => unknown) | undefined;
  /** That part, once it has been shown a stage, and the events that came before. */
  #listener: Part | undefined;
  #unheard: FigureEvent[] = [];

  constructor(private readonly lab: Lab) {}

  render(parts: Parts, open: Part[], status: string): TemplateResult {
    const { lab } = this;
    const tool = open.map((part) => part.tool?.()).find(Boolean);
    const draggable = canDragLine(lab);
    const responds = !tool && lab.started && (draggable || lab.shows('probe'));
    this.#tool = tool;
    this.#loadListener = responds ? (needed) => parts.get('pointing', needed) : undefined;
    // Here the line's handles show before any pointer has come.
    if (draggable && (invitesDragging(lab) || lab.expectsTouch)) this.#loadListener?.(invitesDragging(lab));
    const pointing = responds ? parts.loaded('pointing') : undefined;
    const subject = lab.started ? regionsSubject(lab, scatterOf(lab)) : '';
    const drawing = regionsDrawing(lab, pointing ? [...open, pointing] : open, (stage) => {
      // An export draws it too, at another size, but the pointer needs the screen's layout.
      if (stage.plot.exported) return;
      this.#stage = stage;
      this.#listener = pointing;
      // By then the part has been shown this stage.
      queueMicrotask(this.#passOn);
    });
    return html`<perceptron-figure class="regions ${tool ? 'with-tool' : ''}" part="figure" data-name="decision-regions" role=${tool || responds ? 'application' : 'img'} tabindex=${tool || responds ? 0 : nothing} aria-label=${[subject, status, tool?.instructions].join(' ').trim()} .drawing=${lab.started ? drawing : undefined} @pointerdown=${this} @pointermove=${this} @pointerup=${this} @pointerleave=${this} @lostpointercapture=${this} @keydown=${this} @focus=${this} @blur=${this}>${pointing?.render()}</perceptron-figure>`;
  }

  handleEvent(event: PointerEvent | KeyboardEvent): void {
    const [tool, stage, { type }] = [this.#tool, this.#stage, event];
    const figure = event.currentTarget as FigureElement;
    const place = figure.locate(event as PointerEvent);
    if (type === 'lostpointercapture') this.#pointer = undefined;
    if (this.#loadListener) {
      this.#unheard = [...this.#unheard.slice(-99), [event, ...place]];
      // A pointer that only passes over has asked for nothing, so it is not told of a failed download.
      this.#loadListener(type === 'pointerdown' || type === 'keydown');
      this.#passOn();
    }
    if (!tool || !stage) return;
    if (event instanceof KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey || !tool.key(stage, event)) return;
      event.preventDefault();
      event.stopPropagation();
    } else if (type === 'lostpointercapture') {
      tool.release(stage);
    } else if (type === 'pointermove') {
      if (event.pointerId === this.#pointer) tool.drag(stage, ...place);
    } else if (type === 'pointerdown' && event.button === 0 && this.#pointer === undefined) {
      // Capturing lets a stroke end outside the figure.
      this.#pointer = event.pointerId;
      figure.setPointerCapture(event.pointerId);
      tool.press(stage, ...place);
    }
  }

  readonly #passOn = (): void => {
    if (this.#listener) for (const event of this.#unheard.splice(0)) this.#listener.listen?.(...event);
  };
}
