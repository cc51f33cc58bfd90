import type { Lab } from './lab.ts';
import type { Surroundings } from './surroundings.ts';

/** Any short training finishes within this. */
const offScreenMilliseconds = 1000;

/** Stops a long training while its element is off screen, and resumes it when the element is back. */
export class OffScreenPause {
  #paused: Lab['training'];
  #deadline: number | undefined;

  constructor(
    private readonly lab: Lab,
    private readonly surroundings: Surroundings,
  ) {}

  /** Call it whenever the lab has changed, which is ten times a second while it trains. */
  check(): void {
    const { training } = this.lab;
    if (this.surroundings.near || training?.state !== 'running') {
      this.#deadline = undefined;
      return;
    }
    this.#deadline ??= performance.now() + offScreenMilliseconds;
    if (performance.now() < this.#deadline) return;
    this.#paused = training;
    training.cancel();
  }

  /** A training that the user cancelled stays cancelled. */
  resume(): void {
    if (this.#paused && this.#paused === this.lab.training) this.lab.resume();
  }
}
