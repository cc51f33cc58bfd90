import type { Step } from '#core';
import { type Navigator, type Position, start, type Unit } from '../api/navigation.ts';
import type { Outcome, Snapshot } from '../experiment/outcome.ts';
import type { Lab } from './lab.ts';
import { Memo, perObject } from './memo.ts';
import type { Work } from './scheduler.ts';
import { thresholdOnScreen } from './threshold.ts';

interface Stepping {
  /** What the step buttons and playback move by. */
  unit: Unit;
  speed: number;
  /** Whose updates are stepped through, where the first run has a neuron for each class. */
  neuron: number;
}

type Replay = Work<(Step | undefined)[]>;

const epochsOfNeurons = (outcome: Outcome): number[] =>
  Array.from({ length: outcome.neurons }, (_, neuron) => outcome.epochs(neuron));

/** The position in the runs that the lab shows, and playback. All views share it. */
export class Timeline {
  #playing = false;
  #stepping: Stepping = { unit: 'epoch', speed: 1, neuron: 0 };
  /** Playback waits while nobody can see it. */
  #visible = true;
  #frame = 0;
  #moving: Work<Position> | undefined;
  readonly #replays = perObject<Outcome, Memo<Replay>>(() => new Memo((work) => work.cancel()));
  readonly #snapshots = perObject<Outcome, Memo<Snapshot>>(() => new Memo());

  constructor(private readonly lab: Lab) {}

  get playing(): boolean {
    return this.#playing;
  }

  get stepping(): Readonly<Stepping> {
    return this.#stepping;
  }

  /** The number of epochs in the longest run, so far. */
  get length(): number {
    return Math.max(0, ...this.lab.outcomes.map((outcome) => outcome.epochs()));
  }

  get position(): Position {
    // Trials are whole runs, and that view has no timeline.
    const position = this.lab.panel === 'trials' ? null : this.lab.experiment.view.position;
    return position && position.epoch < this.length ? position : { epoch: this.length, sample: 0 };
  }

  get atEnd(): boolean {
    return this.position.epoch === this.length;
  }

  /** The step that led each of a run's neurons here. Nothing at the start, or while a long replay is under way. */
  steps(outcome: Outcome): (Step | undefined)[] | undefined {
    if (!this.lab.trained) return undefined;
    const { epoch, sample } = this.position;
    return this.#replays(outcome).get([epoch, sample], () => this.lab.begin(outcome.stepsAt({ epoch, sample }))).value;
  }

  snapshot(outcome: Outcome): Snapshot {
    const { epoch, sample } = this.position;
    const steps = sample > 0 ? this.steps(outcome) : undefined;
    const threshold = outcome === this.lab.outcomes[0] ? thresholdOnScreen(this.lab) : null;
    const inputs = [epoch, sample, steps, threshold, ...epochsOfNeurons(outcome)];
    return this.#snapshots(outcome).get(inputs, () => outcome.snapshot({ epoch, sample }, steps, threshold));
  }

  /** `null` is the end. Playback stops. */
  seek(position: Position | null): void {
    this.pause();
    this.#moving?.cancel();
    this.#arrive(position);
  }

  /** Backwards if the count is negative. */
  step(count: number, unit = this.stepping.unit): void {
    if (!this.lab.trained || this.#moving?.state === 'running') return;
    const navigator = unit === 'update' ? this.#followedNeuron() : this.#longestRun();
    const from = this.position;
    this.#moving = this.lab.begin(navigator.move(from, unit, count), (to) => {
      // A shorter run has nothing further to show.
      this.#arrive(count > 0 && to.epoch <= from.epoch && to.sample <= from.sample ? null : to);
    });
  }

  play(): void {
    if (!this.lab.trained || this.playing || this.length === 0) return;
    if (this.atEnd) this.seek(start);
    this.#playing = true;
    this.#animate();
    this.lab.refresh();
  }

  pause(quietly = false): void {
    if (!this.playing) return;
    this.#playing = false;
    cancelAnimationFrame(this.#frame);
    this.lab.setView({}, quietly);
  }

  setStepping(change: Partial<Stepping>): void {
    this.#stepping = { ...this.#stepping, ...change };
    this.lab.refresh();
  }

  setVisible(visible: boolean): void {
    this.#visible = visible;
    if (this.playing) this.#animate();
  }

  #followedNeuron(): Navigator {
    const [outcome] = this.lab.outcomes;
    return outcome.navigator(Math.min(this.stepping.neuron, outcome.neurons - 1));
  }

  #longestRun(): Navigator {
    const longest = this.lab.outcomes.find((outcome) => outcome.epochs() === this.length) as Outcome;
    return longest.navigator(epochsOfNeurons(longest).indexOf(this.length));
  }

  #arrive(position: Position | null): void {
    const ended = !position || position.epoch >= this.length;
    if (ended) this.pause();
    this.lab.setView({ position: ended ? null : position }, this.playing);
  }

  #animate(): void {
    cancelAnimationFrame(this.#frame);
    if (!this.#visible) return;
    let [last, stepsDue] = [performance.now(), 0];
    const tick = (now: number): void => {
      // Slow enough to follow, and no run takes more than eight seconds by epochs.
      const { speed, unit } = this.stepping;
      const perSecond = speed * (unit === 'epoch' ? Math.max(2, this.length / 8) : 2);
      stepsDue += (Math.min(Math.max(0, now - last), 250) / 1000) * perSecond;
      last = now;
      this.#frame = requestAnimationFrame(tick);
      if (stepsDue >= 1) this.step(Math.floor(stepsDue));
      stepsDue %= 1;
    };
    this.#frame = requestAnimationFrame(tick);
  }
}
