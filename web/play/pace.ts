import type { Position, Unit } from '../api/navigation.ts';
import type { Outcome } from '../experiment/outcome.ts';
import { traitsOf } from '../rules/rules.ts';

/** One move of the timeline, and how long it is on the screen. */
export interface Beat {
  count: number;
  unit: Unit;
  milliseconds: number;
}

/** All in milliseconds. */
export const times = {
  opening: 1200,
  zoom: 900,
  update: 1250,
  longestUpdate: 4500,
  allUpdates: 13_500,
  leastClosing: 1400,
  leastInAll: 10_500,
  shortestBeat: 125,
  shortestSentence: 450,
};
/** So many updates are told in full, however long the run. */
const toldInFull = 3;

/** When each of so many updates is over, and the inverse. A long run speeds up exponentially, and a short one slows down. */
function schedule(total: number): { timeOf(update: number): number; updateAt(time: number): number } {
  const { update: usual, allUpdates } = times;
  if (total * usual <= allUpdates) {
    const each = Math.min(times.longestUpdate, Math.max(usual, 9000 / total));
    return { timeOf: (update) => update * each, updateAt: (time) => time / each };
  }
  // The time in which the speed grows e-fold. It is found by iteration, such that the last update comes on time.
  const told = toldInFull * usual;
  let growth = usual;
  for (let turn = 0; turn < 200; turn++) growth = (allUpdates - told) / Math.log1p((total * usual - told) / growth);
  return {
    timeOf: (update) =>
      Math.min(update * usual, told + growth * Math.log1p(Math.max(0, update * usual - told) / growth)),
    updateAt: (time) => (Math.min(time, told) + growth * Math.expm1(Math.max(0, time - told) / growth)) / usual,
  };
}

/** So many steps a second, as the Steps view asks. */
export function steadyBeat(unit: Unit, speed: number, shortest: number): Beat {
  const each = (unit === 'update' ? times.update : 500) / speed;
  const count = Math.ceil(shortest / each);
  return { count, unit, milliseconds: count * each };
}

/** Spreads one neuron's run over 10 to 20 seconds. */
export class Pace {
  /** The updates that were made before each epoch, and then all of them. */
  readonly #before: number[] = [0];
  readonly #schedule: ReturnType<typeof schedule>;
  /** The time that is left, once the last update has passed. */
  #closingTime: number | undefined;

  /** With `byEpochs`, each of the timeline's epochs counts as one update. */
  constructor(
    private readonly outcome: Outcome,
    neuron: number,
    private readonly epochs: number,
    private readonly byEpochs = traitsOf(outcome.settings).fullBatch,
  ) {
    const counts = byEpochs ? new Uint8Array(epochs).fill(1) : outcome.histories[neuron].updates;
    for (const count of counts) this.#before.push(this.total + count);
    this.#schedule = schedule(this.total);
  }

  get total(): number {
    return this.#before[this.#before.length - 1];
  }

  /** How many updates have been made, given how many of them were in the epoch under way. */
  updatesAt({ epoch, sample }: Position, inEpoch = 0): number {
    return (this.#before[epoch] ?? this.total) + (sample > 0 && !this.byEpochs ? inEpoch : 0);
  }

  /** The beat that follows a position at which so many updates have been made. */
  next(position: Position, done: number, shortest = times.shortestBeat): Beat {
    if (done >= this.total) return this.#closing(position, shortest);
    const { timeOf, updateAt } = this.#schedule;
    const wanted = Math.min(this.total, Math.max(done + 1, Math.ceil(updateAt(timeOf(done) + shortest))));
    const until = (update: number): number => Math.max(shortest, timeOf(update) - timeOf(done));
    // The ends of epochs are on record, so a long stride goes to one, and needs no replay.
    const epoch = this.#before.findLastIndex((updates) => updates <= wanted);
    if (this.byEpochs || (wanted > done + 1 && epoch > position.epoch + 1))
      return { count: epoch - position.epoch, unit: 'epoch', milliseconds: until(this.#before[epoch]) };
    return { count: wanted - done, unit: 'update', milliseconds: until(wanted) };
  }

  /** The samples after the last update pass quickly. A short run has time to show some of them being checked. */
  #closing({ epoch, sample }: Position, shortest: number): Beat {
    const rows = this.outcome.problem.rowsInEpoch(epoch);
    const spent = times.opening + this.#schedule.timeOf(this.total);
    const left = Math.max(shortest, this.#closingTime ?? Math.max(times.leastClosing, times.leastInAll - spent));
    const each = left / ((this.epochs - epoch) * rows - sample);
    const samples = Math.ceil(shortest / each);
    const [unit, size] = samples > rows / 2 ? (['epoch', rows] as const) : (['sample', 1] as const);
    const count = Math.ceil(samples / size);
    const beat: Beat =
      left > times.leastClosing && !this.byEpochs
        ? { count: 1, unit: 'sample', milliseconds: Math.max(2 * shortest, each) }
        : { count, unit, milliseconds: count * size * each };
    this.#closingTime = left - beat.milliseconds;
    return beat;
  }
}
