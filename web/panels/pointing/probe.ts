import { arrowKeys } from '../../controls/arrow-keys.ts';
import type { Stage } from '../../element/parts.ts';
import { markerRadius, pixelsOf } from '../../figures/regions.ts';
import { between, distance, type Pixel, within } from './pixels.ts';

/** What is asked about: a data point, or a place. */
export interface Question {
  at: Pixel;
  /** A value for every feature, in the data's own units. */
  cells: Float64Array;
  row?: number;
}

const fingerReach = 14;

/** The nearest row within so many pixels. It allocates nothing, since it runs at each move over 100,000 rows. */
function rowNear({ scatter, plot }: Stage, at: Pixel, reach: number): number | undefined {
  const { cells, width, labels, plotted } = scatter;
  const [across, up] = plotted;
  const [x, y] = plot.valueAt(...at);
  const [left, right, bottom, top] = plot.box;
  const perX = (plot.rect.right - plot.rect.left) / (right - left);
  const perY = (plot.rect.bottom - plot.rect.top) / (top - bottom);
  let nearest: number | undefined;
  let least = reach ** 2;
  for (let row = 0; row < labels.length; row++) {
    const dx = (cells[row * width + across] - x) * perX;
    const dy = ((up === across ? 0 : cells[row * width + up]) - y) * perY;
    if (dx * dx + dy * dy >= least) continue;
    least = dx * dx + dy * dy;
    nearest = row;
  }
  return nearest;
}

function aboutRow({ scatter, plot }: Stage, row: number): Question {
  const [x, y] = pixelsOf(scatter, plot, [row]);
  return { at: [x, y], row, cells: scatter.cells.slice(row * scatter.width, (row + 1) * scatter.width) };
}

/** The values are rounded, in the axes' units, to about a pixel. So the z that is shown is that of the values shown. */
function aboutPlace({ scatter, plot }: Stage, at: Pixel): Question {
  const cells = scatter.through.slice();
  // On a strip both axes name one column, and the horizontal one has the last word.
  for (const axis of [1, 0]) {
    const { centre, unit } = scatter.axes[axis].units ?? { centre: 0, unit: 1 };
    const power = Math.floor(Math.log10((plot.box[2 * axis + 1] - plot.box[2 * axis]) / unit / 250));
    const steps = Math.round((plot.valueAt(...at)[axis] - centre) / unit / 10 ** power);
    cells[scatter.plotted[axis]] = centre + unit * Number(`${steps}e${power}`);
  }
  return { at, cells };
}

/** Where the user is pointing in the figure. */
export class Probe {
  /** A mouse stays at its pixel when the axes move. A tap or a key stays with its values or its row. */
  #target: { hover: Pixel } | { values: number[] } | { row: number } | undefined;

  get hovering(): boolean {
    return !!this.#target && 'hover' in this.#target;
  }

  question(stage: Stage): Question | undefined {
    const target = this.#target;
    if (!target) return undefined;
    const { plot, scatter } = stage;
    let question: Question;
    if ('row' in target) question = aboutRow(stage, target.row);
    else if ('values' in target) question = aboutPlace(stage, [plot.x(target.values[0]), plot.y(target.values[1])]);
    else {
      const row = rowNear(stage, target.hover, markerRadius(plot, scatter.labels.length) + 3);
      question = row === undefined ? aboutPlace(stage, target.hover) : aboutRow(stage, row);
    }
    return distance(question.at, within(plot.rect, question.at)) < 0.5 ? question : undefined;
  }

  hover(at: Pixel): void {
    this.#target = { hover: at };
  }

  /** A second tap on the same spot dismisses the answer. */
  tap(stage: Stage, at: Pixel): void {
    const last = this.question(stage);
    const row = rowNear(stage, at, fingerReach);
    const again = last && last.row === row && distance(last.at, at) <= fingerReach;
    this.#target = again ? undefined : row === undefined ? { values: stage.plot.valueAt(...at) } : { row };
  }

  dismiss(): void {
    this.#target = undefined;
  }

  /** Returns whether the key was used. */
  key(stage: Stage, { key, shiftKey }: KeyboardEvent): boolean {
    const { rect } = stage.plot;
    const last = this.question(stage);
    const [x, y] = last?.at ?? between([rect.left, rect.top], [rect.right, rect.bottom]);
    const arrow = arrowKeys[key];
    const rows = stage.scatter.labels.length;
    if (arrow) {
      const share = shiftKey ? 0.1 : 0.02;
      const to: Pixel = [
        x + arrow[0] * share * (rect.right - rect.left),
        y + arrow[1] * share * (rect.bottom - rect.top),
      ];
      this.#target = { values: stage.plot.valueAt(...within(rect, to)) };
    } else if (key === 'Enter' && rows > 0) {
      const next = last?.row === undefined ? rowNear(stage, [x, y], Infinity) : last.row + (shiftKey ? rows - 1 : 1);
      this.#target = { row: (next ?? 0) % rows };
    } else return false;
    return true;
  }
}
