import { chooseLanguage, languages } from './locales/languages.ts';

/** `<perceptron-exercise>`. All its code is a part, so that a page with only labs does not load it. */
export class ExerciseElement extends HTMLElement {
  static get observedAttributes(): string[] {
    return ['exercise', 'src'];
  }

  readonly #failure = document.createElement('p');

  attributeChangedCallback(): void {
    this.#load();
  }

  #load(): void {
    import('./classroom/exercises/embed.ts').then(
      (part) => {
        this.#failure.remove();
        part.default(this);
      },
      () => this.#offerRetry(),
    );
  }

  #offerRetry(): void {
    const lang = chooseLanguage(this.closest('[lang]')?.getAttribute('lang'));
    const { missing, retry } = languages[lang];
    const button = Object.assign(document.createElement('button'), { type: 'button', textContent: retry });
    button.addEventListener('click', () => this.#load());
    this.#failure.setAttribute('role', 'alert');
    this.#failure.lang = lang;
    this.#failure.replaceChildren(missing, ' ', button);
    this.prepend(this.#failure);
  }
}
