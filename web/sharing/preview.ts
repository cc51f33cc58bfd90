import type { Lab } from '../element/lab.ts';
import { Memo } from '../element/memo.ts';
import { measureRoom, type Room } from './heights.ts';

/** A second, real lab with a snippet's attributes. It shows what readers will get, and how much room that takes. */
export class Preview {
  readonly element = document.createElement('perceptron-lab');
  /** Nothing until the preview has been laid out. */
  room: Room | undefined;
  readonly #experiment = new Memo<void>();
  readonly #attributes = new Memo<void>();

  constructor(private readonly lab: Lab) {
    // A language or a panel that arrives later changes the height.
    new ResizeObserver(() => this.#measureSoon()).observe(this.element);
  }

  show(attributes: Record<string, string>): HTMLElement {
    const { element, lab } = this;
    this.#experiment.get([lab.experiment], () => void element.open(Promise.resolve(lab.experiment)));
    this.#attributes.get([JSON.stringify(attributes)], () => {
      for (const name of element.getAttributeNames()) if (!(name in attributes)) element.removeAttribute(name);
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      this.#measureSoon();
    });
    return element;
  }

  #measureSoon(): void {
    requestAnimationFrame(() => {
      if (this.element.offsetWidth === 0) return;
      this.room = measureRoom(this.element);
      this.lab.refresh();
    });
  }
}
