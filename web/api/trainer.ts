import type { Step as CoreStep, Model } from '#core';
import { checkOptions, checkValue } from './checks.ts';
import { type Line, toLine } from './core.ts';
import { complete } from './job.ts';
import { anyCount, aUnit, type Position, positionChecks, start, type Unit } from './navigation.ts';
import { type Data, type Label, type Points, toPoints, toTwoClassPoints } from './points.ts';
import { borrow } from './pool.ts';
import { arrivalEpochs, prepare } from './problem.ts';
import { type Preparation, resolveSettings, type Settings } from './settings.ts';
import { type Run, recipeOf, resultOf } from './train.ts';
import type { Recipe } from './training.ts';

/** One sample's turn, with every number that went into it. */
export interface Step {
  /** Its index in the data, or `null` if 'random-mistake' had no mistake left to draw. */
  row: number | null;
  /** The features as the neuron saw them. */
  inputs: number[];
  target: number;
  netInput: number;
  /** The step function's output, as a target. */
  prediction: number;
  error: number;
  updated: boolean;
  before: Line;
  after: Line;
}

function appended(old: Points, added: Points, epoch: number): Points {
  const rows = old.labels.length + added.labels.length;
  const cells = new Float64Array(rows * old.width);
  const labels = new Uint8Array(rows);
  const joinsAt = new Uint32Array(rows).fill(epoch, old.labels.length);
  cells.set(old.cells);
  cells.set(added.cells, old.cells.length);
  labels.set(old.labels);
  labels.set(added.labels, old.labels.length);
  // The earliest rows count as there from the start, and must stay so beside new ones that are earlier still.
  joinsAt.set(arrivalEpochs(old.joinsAt));
  return { ...old, cells, labels, joinsAt };
}

/** A run that can be walked through, forwards and backwards. Any walk gives the weights of a straight run. */
export class Trainer<Class extends Label = Label> {
  #recipe: Recipe;
  #position = start;
  #step: CoreStep | undefined;
  readonly #start: Model;

  constructor(data: Data<Class>, settings?: Settings, preparation?: Preparation) {
    this.#recipe = recipeOf(toTwoClassPoints(data), settings, preparation);
    this.#start = borrow(this.#recipe).run.modelAfter(0, 0);
  }

  get position(): Position {
    return { ...this.#position };
  }

  /** Whether the run ends here: its epochs are used up, or the next would overflow. */
  get done(): boolean {
    const { epoch, sample } = this.#position;
    return sample === 0 && complete(borrow(this.#recipe).navigator().move(this.#position, 'epoch', 1)).epoch === epoch;
  }

  get weights(): number[] {
    return Array.from((this.#step?.answer ?? this.#start).weights);
  }

  get bias(): number {
    return (this.#step?.answer ?? this.#start).bias;
  }

  /** The step that led here, or `null` at the start. */
  get lastStep(): Step | null {
    if (!this.#step) return null;
    const { row = null, inputs, target, netInput, prediction, error, updated, before, after } = this.#step;
    const numbers = { inputs: Array.from(inputs), target, netInput, prediction, error };
    return { row, ...numbers, updated, before: toLine(before), after: toLine(after) };
  }

  /** Moves by so many samples, updates or epochs; backwards if the count is negative. */
  step(count = 1, unit: Unit = 'sample'): this {
    checkValue('count', count, anyCount);
    checkValue('unit', unit, aUnit);
    return this.seek(complete(borrow(this.#recipe).navigator().move(this.#position, unit, count)));
  }

  seek(position: Partial<Position>): this {
    const wanted = { ...start, ...checkOptions(position, positionChecks) };
    const navigator = borrow(this.#recipe).navigator();
    this.#position = complete(navigator.clamp(wanted));
    this.#step = complete(navigator.stepAt(this.#position));
    return this;
  }

  /** Adds rows with no restart. They join at the next start of an epoch, and all that came before stays as it was. */
  add(data: Data<Class>): this {
    const { points, settings } = this.#recipe;
    const epoch = this.#position.epoch + Math.sign(this.#position.sample);
    const added = toPoints(data, points);
    // Checked alone first, so that a message counts rows as the caller does.
    complete(prepare({ ...this.#recipe, points: added, encoder: borrow(this.#recipe).problem.encoder() })).delete();
    // At the end of a run, the new rows need one more epoch to be learned in.
    const extended = resolveSettings({ ...settings, epochs: Math.max(settings.epochs, epoch + 1) });
    const recipe = { ...this.#recipe, settings: extended, points: appended(points, added, epoch) };
    borrow(recipe);
    this.#recipe = recipe;
    return this;
  }

  /** The whole run, as `train` gives it. The trainer stays where it is. */
  result(): Run<Class> {
    return resultOf(borrow(this.#recipe)) as Run<Class>;
  }
}
