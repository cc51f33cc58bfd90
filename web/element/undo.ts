import type { Experiment } from '../experiment/experiment.ts';

const maxSteps = 200;
const maxCells = 3_000_000;

/** Undo is a stack of experiments. */
export class UndoStack {
  readonly past: Experiment[] = [];
  readonly future: Experiment[] = [];
  #gesture: unknown;

  /** Changes in a row that name the same gesture, such as the moves of one drag, are undone together. */
  record(before: Experiment, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.#gesture) this.past.push(before);
    this.#gesture = gesture;
    this.future.length = 0;
    while (this.past.length > maxSteps || (this.past.length > 2 && this.#cellsHeld() > maxCells)) this.past.shift();
  }

  travel(direction: 'past' | 'future', present: Experiment): Experiment | undefined {
    const reached = this[direction].pop();
    if (reached) this[direction === 'past' ? 'future' : 'past'].push(present);
    this.#gesture = undefined;
    return reached;
  }

  #cellsHeld(): number {
    const tables = new Set(this.past.map(({ data }) => (data.name === 'points' ? data.cells : [])));
    return [...tables].reduce((sum, cells) => sum + cells.length, 0);
  }
}
