const prefix = 'perceptron-lab:';
/** A drag changes an experiment many times a second. */
const pauseMilliseconds = 200;

/** One JSON value in the browser's local storage. Nothing here throws: `working` says whether a reload is safe. */
export class Shelf {
  working = true;
  #pending: (() => unknown) | undefined;

  constructor(
    private readonly name: string,
    /** Called when `working` changes. */
    private readonly report: () => void,
  ) {}

  /** Nothing, if there is no value or it is damaged. */
  read(): unknown {
    try {
      return JSON.parse(localStorage.getItem(prefix + this.name) ?? 'null') ?? undefined;
    } catch (error) {
      this.working = error instanceof SyntaxError;
      return undefined;
    }
  }

  /** Stores what `value` returns in a moment, or as the page goes. */
  write(value: () => unknown): void {
    if (!this.#pending) {
      setTimeout(this.flush, pauseMilliseconds);
      addEventListener('pagehide', this.flush);
    }
    this.#pending = value;
  }

  readonly flush = (): void => {
    const [value, worked] = [this.#pending, this.working];
    if (!value) return;
    this.#pending = undefined;
    removeEventListener('pagehide', this.flush);
    try {
      localStorage.setItem(prefix + this.name, JSON.stringify(value()));
      this.working = true;
    } catch {
      this.working = false;
    }
    if (worked !== this.working) this.report();
  };
}
