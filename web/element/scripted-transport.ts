import { checkOptions, checkValue } from '../api/checks.ts';
import { anyCount, aUnit, type Position, positionChecks, type Unit, withinEpoch } from '../api/navigation.ts';
import type { Lab } from './lab.ts';
import { reducesMotion } from './surroundings.ts';

/** The transport for a host's scripts. Its calls take effect in their order, each as soon as the lab is ready for it. */
export class ScriptedTransport {
  readonly #waiting: (() => void)[] = [];
  #busy = false;
  #autoplay: IntersectionObserver | undefined;

  constructor(private readonly lab: Lab) {}

  play(): void {
    this.#add(() => this.lab.timeline.play());
  }

  pause(): void {
    this.lab.timeline.pause();
    this.#add(() => this.lab.timeline.pause());
  }

  step(count: number, unit: Unit): void {
    checkValue('count', count, anyCount);
    checkValue('unit', unit, aUnit);
    this.pause();
    this.#add(() => this.lab.timeline.step(count, unit));
  }

  seek(position: Partial<Position>): void {
    const { epoch = 0, sample = 0 } = checkOptions(position, positionChecks);
    this.#add(() => {
      const { timeline, outcomes } = this.lab;
      timeline.seek(withinEpoch(outcomes[0].problem, { epoch: Math.min(epoch, timeline.length), sample }));
    });
  }

  /** Plays once, when enough of the element is in view to be watched. Without an element, it does not. */
  playInView(element: Element | undefined): void {
    this.#autoplay?.disconnect();
    if (!element) return;
    const seen = (entries: IntersectionObserverEntry[]): void => {
      if (!entries.some((entry) => entry.intersectionRatio > 0.5 || entry.intersectionRect.height > 250)) return;
      this.#autoplay?.disconnect();
      if (!reducesMotion()) this.play();
    };
    this.#autoplay = new IntersectionObserver(seen, { threshold: [0.1, 0.2, 0.3, 0.4, 0.55] });
    this.#autoplay.observe(element);
  }

  /** Call it whenever the lab has changed. */
  check(): void {
    if (this.#busy) return;
    this.#busy = true;
    while (this.#waiting.length > 0 && this.lab.trained && !this.lab.timeline.moving) this.#waiting.shift()?.();
    this.#busy = false;
  }

  #add(call: () => void): void {
    this.#waiting.push(call);
    this.check();
  }
}
