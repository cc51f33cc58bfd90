import { core } from '../../api/core.ts';
import { start } from '../../api/navigation.ts';
import { arrowKeys } from '../../controls/arrow-keys.ts';
import type { Lab } from '../../element/lab.ts';
import type { FigureTool, Stage } from '../../element/parts.ts';
import { equationOf } from '../../element/scatter.ts';
import { boundaries, regionOutlines } from '../../figures/regions.ts';
import { line, markers, type Shape } from '../../figures/scene.ts';

const handleReach = 24;

/** Only a straight line between two classes, with both features on the axes, can be set by two handles. */
export function canDragLine({ experiment: { data, features }, outcomes, locks }: Lab): boolean {
  const plane = data.columns.length === 2 && data.plotted[0] !== data.plotted[1] && features.length === 0;
  return plane && outcomes[0]?.neurons === 1 && !locks.has('init');
}

/** Sets the starting weights by dragging the line, or one of two handles on it. */
export class LineDragger implements FigureTool {
  #drag: { handles: number[]; from: number[]; grabbed: number[]; now: number[] } | undefined;

  constructor(
    private readonly lab: Lab,
    readonly instructions: string,
  ) {}

  press(stage: Stage, x: number, y: number): void {
    const handles = this.#handles(stage);
    const near = [0, 1].filter(
      (handle) => Math.hypot(handles[2 * handle] - x, handles[2 * handle + 1] - y) < handleReach,
    );
    this.#drag = { handles, now: handles, from: [x, y], grabbed: near.length > 0 ? [near[0]] : [0, 1] };
  }

  drag(stage: Stage, x: number, y: number): void {
    const drag = this.#drag;
    if (!drag) return;
    drag.now = drag.handles.map((value, at) =>
      drag.grabbed.includes(at >> 1) ? value + [x, y][at % 2] - drag.from[at % 2] : value,
    );
    this.#setLine(stage, drag.now, drag);
  }

  release(): void {
    this.#drag = undefined;
    this.lab.refresh();
  }

  key(stage: Stage, { key, shiftKey }: KeyboardEvent): boolean {
    const arrow = arrowKeys[key];
    if (!arrow) return false;
    const moved = this.#handles(stage).map((value, at) => value + (shiftKey && at < 2 ? -6 : 6) * arrow[at % 2]);
    this.#setLine(stage, moved, 'line by keys');
    return true;
  }

  overlay(stage: Stage): Shape[] {
    const { theme } = stage.plot;
    const handles = this.#drag?.now ?? this.#handles(stage);
    return [
      line(handles, { stroke: theme.ink, width: 2 }),
      markers(handles, 0, 8, { fill: theme.paper, stroke: theme.ink, width: 2 }),
    ];
  }

  /** On the boundary, with the high class to the left of the way from the first to the second. */
  #handles({ scatter, plot }: Stage): number[] {
    const { classifier } = this.lab.timeline.snapshot(this.lab.outcomes[0]);
    const { left, right, top, bottom } = plot.rect;
    const [visible] = boundaries(regionOutlines(scatter, plot, classifier), plot, {}).lines;
    const [x0, y0, x1, y1] = visible ? Array.from(visible) : [left, (top + bottom) / 2, right, (top + bottom) / 2];
    const [first, second] = [0.25, 0.75].map((share) => [x0 + share * (x1 - x0), y0 + share * (y1 - y0)]);
    const [from, to] = [this.#inData({ scatter, plot }, first), this.#inData({ scatter, plot }, second)];
    const [w1, w2] = equationOf(this.lab)?.terms.weights ?? [];
    return (to[0] - from[0]) * w2 - (to[1] - from[1]) * w1 < 0 ? [...second, ...first] : [...first, ...second];
  }

  #inData({ scatter, plot }: Stage, [x, y]: number[]): number[] {
    const values = plot.valueAt(x, y);
    return scatter.plotted[0] === 0 ? values : values.reverse();
  }

  #setLine(stage: Stage, handles: number[], gesture: unknown): void {
    const { lab } = this;
    const [outcome] = lab.outcomes;
    const classifier = { ...lab.timeline.snapshot(outcome).classifier, cut: outcome.cut };
    const cells = Float64Array.from([...this.#inData(stage, handles), ...this.#inData(stage, handles.slice(2))]);
    const init = core().modelThrough(classifier, { cells, width: 2 }, lab.settings.useBias);
    lab.timeline.pause();
    lab.changeSettings({ init }, { gesture, position: start });
  }
}
