import { limits } from '#core-constants';
import { complete } from '../../api/job.ts';
import { arrowKeys } from '../../controls/arrow-keys.ts';
import { editPoints, lostOutlier } from '../../controls/edit-points.ts';
import type { Lab } from '../../element/lab.ts';
import type { FigureTool, Stage } from '../../element/parts.ts';
import { withSettings } from '../../experiment/changes.ts';
import { addPoints, editable, erase, relabel, setCells } from '../../experiment/edits.ts';
import type { Box, OwnData } from '../../experiment/experiment.ts';
import { pixelsOf } from '../../figures/regions.ts';
import { line, markers, type Shape } from '../../figures/scene.ts';

export type Mode = 'add' | 'spray' | 'move' | 'erase' | 'relabel';
type Pixel = [x: number, y: number];

interface Stroke {
  from: Pixel;
  last: Pixel;
  /** The point that it holds. */
  row?: number;
  moved?: boolean;
  addsUnlessMoved?: boolean;
  /** Of the points when it began. */
  extent: Box | null;
}

const grabRadius = 12;
const brushRadius = 16;
const dragThreshold = 4;
/** A point that is added during play gets at least this many epochs. */
const epochsAfterArrival = 10;

/** Kept inside the frame, and rounded to less than a pixel, so that tables and links stay short. */
function valueAt({ plot }: Stage, [x, y]: Pixel): number[] {
  const { left, right, top, bottom } = plot.rect;
  const values = plot.valueAt(Math.max(left + 2, Math.min(right - 2, x)), Math.max(top + 2, Math.min(bottom - 2, y)));
  return values.map((value, axis) => {
    const step = Math.floor(Math.log10((plot.box[2 * axis + 1] - plot.box[2 * axis]) / 800));
    const rounded = Number(`${Math.round(value / 10 ** step)}e${step}`);
    return Math.max(-limits.magnitude, Math.min(limits.magnitude, Number.isNaN(rounded) ? value : rounded));
  });
}

/** The rows within a radius, nearest first. */
function rowsNear({ scatter, plot }: Stage, [x, y]: Pixel, radius: number): number[] {
  const rows = Uint32Array.from(scatter.labels.keys());
  const pixels = pixelsOf(scatter, plot, rows);
  const square = (row: number): number => (pixels[2 * row] - x) ** 2 + (pixels[2 * row + 1] - y) ** 2;
  return Array.from(rows.filter((row) => square(row) <= radius ** 2)).sort((a, b) => square(a) - square(b));
}

function isInside({ plot: { rect } }: Stage, [x, y]: Pixel): boolean {
  return x >= rect.left && x <= rect.right && y >= rect.top && y <= rect.bottom;
}

/** Turns strokes and keys on the figure into edits. */
export class PointEditor implements FigureTool {
  mode: Mode = 'add';
  label = 0;
  /** Where the keyboard's cursor is, as a share of the frame. It appears at the first key. */
  #cursor: Pixel | undefined;
  #stroke: Stroke | undefined;

  constructor(
    private readonly lab: Lab,
    readonly instructions: string,
  ) {}

  press(stage: Stage, x: number, y: number): void {
    this.#cursor = undefined;
    this.#begin(stage, [x, y]);
  }

  drag(stage: Stage, x: number, y: number): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    stroke.moved ||= Math.hypot(x - stroke.from[0], y - stroke.from[1]) > dragThreshold;
    const { row } = stroke;
    if (!stroke.moved) return;
    if (row !== undefined && row < stage.scatter.labels.length) {
      const [across, up] = valueAt(stage, [x, y]);
      this.#edit(stage, (data) =>
        setCells(data, row, [
          [data.plotted[1], up],
          [data.plotted[0], across],
        ]),
      );
    } else if (this.mode !== 'spray' || Math.hypot(x - stroke.last[0], y - stroke.last[1]) > brushRadius / 2) {
      this.#brush(stage, [x, y], stroke.last);
      stroke.last = [x, y];
    }
  }

  release(stage: Stage): void {
    if (this.#stroke?.addsUnlessMoved && !this.#stroke.moved) this.#add(stage, [this.#stroke.from]);
    this.putDown();
  }

  /** Ends a stroke where it is. Only now may the axes move. */
  putDown(): void {
    const stroke = this.#stroke;
    const { data } = this.lab.experiment;
    this.#stroke = undefined;
    if (stroke && data.name === 'points' && lostOutlier(stroke.extent, data))
      editPoints(this.lab, (own) => own, null, stroke);
  }

  key(stage: Stage, { key, shiftKey }: KeyboardEvent): boolean {
    const arrow = arrowKeys[key];
    const digit = '1234567890'.indexOf(key);
    if (digit >= 0 && digit < stage.scatter.classNames.length) this.label = digit;
    else if (key === 'Escape' && this.#stroke) {
      this.lab.cancelGesture(this.#stroke);
      this.#stroke = undefined;
    } else if (arrow || key === 'Enter' || key === ' ' || key === 'Delete' || key === 'Backspace') {
      const [x, y] = this.#cursor ?? [0.5, 0.5];
      const moved = (share: number, by = 0): number => Math.max(0, Math.min(1, share + by * (shiftKey ? 0.1 : 0.02)));
      this.#cursor = [moved(x, arrow?.[0]), moved(y, arrow?.[1])];
      const at = this.#cursorPixel(stage) as Pixel;
      if (arrow) this.drag(stage, ...at);
      else if (key === 'Enter' || key === ' ') this.#activate(stage, at);
      else this.#eraseNearest(stage, at);
    } else return false;
    this.lab.refresh();
    return true;
  }

  /** The keyboard's cursor. */
  overlay(stage: Stage): Shape[] {
    const at = this.#cursorPixel(stage);
    if (!at) return [];
    const [x, y] = at;
    const paint = { stroke: stage.plot.theme.ink, width: this.#stroke ? 3 : 1.5 };
    return [
      markers(at, 0, grabRadius, paint),
      line([x - 20, y, x + 20, y], paint),
      line([x, y - 20, x, y + 20], paint),
    ];
  }

  /** With the Move tool, one press picks a point up and the next puts it down. */
  #activate(stage: Stage, at: Pixel): void {
    const begins = !this.#stroke;
    if (begins) this.#begin(stage, at);
    const picksUp = begins && this.mode === 'move' && this.#stroke?.row !== undefined;
    if (!picksUp) this.release(stage);
  }

  #eraseNearest(stage: Stage, at: Pixel): void {
    const [row] = rowsNear(stage, at, grabRadius);
    this.#stroke = { from: at, last: at, extent: this.lab.sample.extent };
    if (row !== undefined) this.#edit(stage, (data) => erase(data, [row]));
    this.putDown();
  }

  #cursorPixel({ plot: { rect } }: Stage): Pixel | undefined {
    if (!this.#cursor) return undefined;
    const [across, down] = this.#cursor;
    return [rect.left + across * (rect.right - rect.left), rect.top + down * (rect.bottom - rect.top)];
  }

  #begin(stage: Stage, at: Pixel): void {
    this.#stroke = undefined;
    if (!isInside(stage, at)) return;
    const { mode } = this;
    const [row] = mode === 'add' || mode === 'move' ? rowsNear(stage, at, grabRadius) : [];
    // With the Add tool, a press on a point may be the start of a drag, so the new point waits for the release.
    const addsUnlessMoved = mode === 'add' && row !== undefined;
    this.#stroke = { from: at, last: at, row, addsUnlessMoved, extent: this.lab.sample.extent };
    if (mode === 'add' && row === undefined) {
      const count = stage.scatter.labels.length;
      this.#add(stage, [at]);
      if (this.lab.sample.labels.length > count) this.#stroke.row = count;
    } else this.#brush(stage, at, at);
  }

  #brush(stage: Stage, to: Pixel, from: Pixel): void {
    const { mode } = this;
    if (mode === 'spray') {
      const scattered = (centre: number): number => centre + (Math.random() - Math.random()) * 2 * brushRadius;
      const drops = Array.from({ length: 3 }, (): Pixel => [scattered(to[0]), scattered(to[1])]);
      const inside = drops.filter((drop) => isInside(stage, drop));
      if (inside.length > 0) this.#add(stage, inside);
    } else if (mode === 'erase' || mode === 'relabel') {
      // A quick stroke reports few places, and must still touch all that lies between them.
      const steps = Math.min(40, Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / brushRadius));
      const along = (step: number, axis: number): number => to[axis] + ((from[axis] - to[axis]) * step) / (steps || 1);
      const places = Array.from({ length: steps || 1 }, (_, step): Pixel => [along(step, 0), along(step, 1)]);
      // A click takes the one point under it, and a stroke all that it passes.
      const near = places.flatMap((place) =>
        rowsNear(stage, place, steps ? brushRadius : grabRadius).slice(0, steps ? undefined : 1),
      );
      const label = this.#label(stage);
      const rows = near.filter((row) => mode === 'erase' || stage.scatter.labels[row] !== label);
      if (rows.length > 0)
        this.#edit(stage, (data) => (mode === 'erase' ? erase(data, rows) : relabel(data, rows, label)));
    }
  }

  #label({ scatter }: Stage): number {
    return Math.min(this.label, scatter.classNames.length - 1);
  }

  #add(stage: Stage, pixels: Pixel[]): void {
    const { lab } = this;
    const coordinates = pixels.flatMap((pixel) => valueAt(stage, pixel));
    if (!lab.timeline.playing) {
      this.#edit(stage, (data) => addPoints(data, coordinates, this.#label(stage)));
      return;
    }
    // Online learning: the points join at the next epoch, and nothing before it changes.
    const { epoch, sample } = lab.timeline.position;
    const joinsAt = epoch + Math.sign(sample);
    lab.change(
      (before) => {
        const data = addPoints(editable(before.data, stage.plot.box), coordinates, this.#label(stage), joinsAt);
        const enough = Math.min(limits.epochs, joinsAt + epochsAfterArrival);
        return before.runs.reduce(
          (after, { settings }, run) =>
            complete(withSettings(after, { epochs: Math.max(settings.epochs, enough) }, run)),
          { ...before, data } as typeof before,
        );
      },
      { gesture: this.#stroke },
    );
    lab.finishChange();
  }

  #edit(stage: Stage, edit: (data: OwnData) => OwnData): void {
    editPoints(this.lab, edit, stage.plot.box, this.#stroke);
  }
}
