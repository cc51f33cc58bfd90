import type { Run as CoreRun, Destination, Problem, Step } from '#core';
import { oneOf, wholeNumber } from './checks.ts';
import type { Job } from './job.ts';

/** A moment in a run: so many whole epochs, and then so many samples of the next. */
export interface Position {
  epoch: number;
  sample: number;
}

export const units = ['sample', 'update', 'epoch'] as const;
export type Unit = (typeof units)[number];

const anIndex = wholeNumber(0, Number.MAX_SAFE_INTEGER);
/** @internal */
export const anyCount = wholeNumber(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
/** @internal */
export const aUnit = oneOf(units);
/** @internal */
export const positionChecks = { epoch: anIndex, sample: anIndex };

export const start: Position = { epoch: 0, sample: 0 };
/** @internal */
export const noLimit = 2 ** 32 - 1;

/** @internal A position beyond the samples of its epoch is that epoch's end. */
export const withinEpoch = (problem: Problem, position: Position): Position =>
  position.sample < problem.rowsInEpoch(position.epoch) ? position : { epoch: position.epoch + 1, sample: 0 };

/** Finds places along one neuron's run, and trains it only as far as it must. */
export class Navigator {
  constructor(
    private readonly problem: Problem,
    private readonly run: CoreRun,
    private readonly neuron = 0,
  ) {}

  /** The nearest position that the run has. */
  *clamp({ epoch, sample }: Position): Job<Position> {
    if (!(yield* this.has(epoch))) return { epoch: this.run.epochsOf(this.neuron), sample: 0 };
    return withinEpoch(this.problem, { epoch, sample });
  }

  /** The step that ends at a position of the run. There is none at the start. */
  *stepAt({ epoch, sample }: Position): Job<Step | undefined> {
    if (sample > 0) return yield* this.goTo({ epoch, samples: sample, updates: noLimit });
    return epoch > 0 ? yield* this.goTo({ epoch: epoch - 1, samples: noLimit, updates: noLimit }) : undefined;
  }

  /** Moves by so many units, backwards if the count is negative, and stops at either end. */
  *move(wantedFrom: Position, unit: Unit, count: number): Job<Position> {
    const from = yield* this.clamp(wantedFrom);
    if (count === 0) return from;
    if (unit === 'update') return yield* this.moveByUpdates(from, count);
    if (unit === 'epoch') {
      const epoch = from.epoch + count + (count < 0 && from.sample > 0 ? 1 : 0);
      return yield* this.clamp({ epoch: Math.max(0, epoch), sample: 0 });
    }
    const reached = yield* this.carry(from.epoch, from.sample + count, (epoch) => this.problem.rowsInEpoch(epoch));
    return reached.sample > 0 ? yield* this.clamp(reached) : start;
  }

  private *moveByUpdates(from: Position, count: number): Job<Position> {
    const last = yield* this.stepAt(from);
    const made = from.sample > 0 && last ? last.updates : 0;
    // Between two updates, the first move backwards goes to the one just passed.
    const wanted = made + count + (count < 0 && !last?.updated ? 1 : 0);
    const { epoch, sample: updates } = yield* this.carry(from.epoch, wanted, (each) =>
      this.run.updatesInEpoch(each, this.neuron),
    );
    if (updates <= 0) return start;
    if (!(yield* this.has(epoch))) return { epoch, sample: 0 };
    return (yield* this.goTo({ epoch, samples: noLimit, updates })).position;
  }

  /** Carries a count from one epoch to the next until it lies between 1 and that epoch's length, or the run ends. */
  private *carry(fromEpoch: number, count: number, lengthOf: (epoch: number) => number): Job<Position> {
    let [epoch, sample] = [fromEpoch, count];
    while (sample <= 0 && epoch > 0) sample += lengthOf(--epoch);
    while (sample > 0 && (yield* this.has(epoch)) && sample > lengthOf(epoch)) sample -= lengthOf(epoch++);
    return { epoch, sample };
  }

  private *has(epoch: number): Job<boolean> {
    while (this.run.epochsOf(this.neuron) <= epoch && !this.run.advanceSlice()) yield 0;
    return epoch < this.run.epochsOf(this.neuron);
  }

  /** The step that ends within an epoch that the run has, after so many samples or updates, whichever is first. */
  *goTo(destination: Omit<Destination, 'neuron'>): Job<Step> {
    for (;;) {
      const step = this.run.approach({ ...destination, neuron: this.neuron });
      if (step) return step;
      yield 0;
    }
  }
}
