import { paintScene } from './canvas.ts';
import type { Drawing } from './scene.ts';
import { themeAt } from './theme.ts';

/** `<perceptron-figure>`: a canvas that keeps one drawing sharp at whatever size CSS gives it. */
export class FigureElement extends HTMLElement {
  /** Whether new drawings wait for a task of their own. Usually they are painted in the same one, as printing needs. */
  declare static paintsLater: boolean | undefined;
  readonly canvas = document.createElement('canvas');
  /** Whether the canvas has yet to show the drawing. */
  waiting = false;
  #drawing: Drawing | undefined;
  #size = { width: 0, height: 0 };
  readonly #observer = new ResizeObserver(([{ contentRect }]) => {
    this.#size = { width: contentRect.width, height: contentRect.height };
    this.#paint();
  });

  get drawing(): Drawing | undefined {
    return this.#drawing;
  }

  set drawing(drawing: Drawing | undefined) {
    this.#drawing = drawing;
    this.repaint();
  }

  repaint(): void {
    if (this.waiting) return;
    this.waiting = true;
    const paint = (): void => {
      this.waiting = false;
      this.#paint();
    };
    queueMicrotask(() => (FigureElement.paintsLater ? setTimeout(paint) : paint()));
  }

  connectedCallback(): void {
    this.prepend(this.canvas);
    this.#observer.observe(this);
    // Zooming changes the pixel ratio, and may leave the size in CSS pixels as it was.
    addEventListener('resize', this.#paint);
  }

  disconnectedCallback(): void {
    this.#observer.disconnect();
    removeEventListener('resize', this.#paint);
    this.canvas.width = 0; // Frees the pixels now, not at the next garbage collection.
  }

  /** Where a pointer is, in the scene's pixels, whatever the scrolling, zoom or CSS scaling. */
  locate(event: MouseEvent): [number, number] {
    const { left, top, width, height } = this.getBoundingClientRect();
    return [((event.clientX - left) * this.#size.width) / width, ((event.clientY - top) * this.#size.height) / height];
  }

  readonly #paint = (): void => {
    const { width, height } = this.#size;
    if (!this.#drawing || !this.isConnected || width < 1 || height < 1) return;
    const pixels = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
    if (pixels.width !== this.canvas.width || pixels.height !== this.canvas.height) Object.assign(this.canvas, pixels);
    const theme = themeAt(this);
    paintScene(this.canvas, this.#drawing({ width, height, theme }), theme, pixels.width / width);
  };
}
