let context: CanvasRenderingContext2D | undefined;

/** Paints the colour, since a computed colour may be in any CSS colour space. */
function isLight(colour: string): boolean {
  context ??= document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.clearRect(0, 0, 1, 1);
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.6 * green + 0.1 * blue > 140;
}

export const reducesMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** What an element needs to know of the page around it. */
export class Surroundings {
  /** Whether it is in or near the viewport. */
  near = false;
  /** Light text means a dark page, however the host switches its themes. */
  scheme: 'light' | 'dark' = 'light';
  /** Inherits the host's text colour, and has a transition on it, which is the only way to be told of a change. */
  readonly probe = Object.assign(document.createElement('i'), { className: 'probe' });
  readonly #observer = new IntersectionObserver(
    (entries) => {
      this.near = entries[entries.length - 1].isIntersecting;
      this.#update();
    },
    { rootMargin: '200px' },
  );

  readonly #languageObserver = new MutationObserver(() => this.changed());

  constructor(
    private readonly host: Element,
    private readonly changed: () => void,
  ) {
    this.probe.addEventListener('transitionend', () => this.#update());
  }

  /** The nearest `lang` attribute, also beyond the shadow roots that hold the element. */
  get languageTag(): string | undefined {
    for (let at: Element | undefined = this.host; at; at = (at.getRootNode() as ShadowRoot).host) {
      const tag = at.closest('[lang]')?.getAttribute('lang');
      if (tag) return tag;
    }
    return undefined;
  }

  watch(): void {
    this.#observer.observe(this.host);
    this.#languageObserver.observe(document.documentElement, { attributeFilter: ['lang'] });
    addEventListener('beforeprint', this.#print);
    // The observer reports only after a paint. An element that is in sight at once should never be laid out empty.
    queueMicrotask(() => {
      const { top, bottom } = this.host.getBoundingClientRect();
      if (self !== parent || bottom <= 0 || top >= innerHeight) return;
      this.near = true;
      this.#update();
    });
  }

  unwatch(): void {
    this.#observer.disconnect();
    this.#languageObserver.disconnect();
    removeEventListener('beforeprint', this.#print);
    this.near = false;
  }

  /** Printing shows the whole page, so every element counts as in view. */
  readonly #print = (): void => {
    const { near } = this;
    this.near = true;
    this.#update();
    this.near = near;
  };

  #update(): void {
    if (this.near) this.scheme = isLight(getComputedStyle(this.host).color) ? 'dark' : 'light';
    this.changed();
  }
}
