import { html, nothing, render } from 'lit';
import { chooseLanguage, type Language, languages } from '../locales/languages.ts';
import { loadMessages } from '../locales/messages.ts';
import { type PageName, pageAddress, setParameter } from './addresses.ts';
import { isProjecting, listenToKeys } from './keys.ts';
import { troubleId } from './load-state.ts';

/**
 * Fills the page's `<header>` with the site's name, its links, the language switch and the projector switch.
 * `onLanguage` is called with the first language and with every later one. Labs on the page follow by themselves.
 * Returns a function that puts a subject, such as a lesson's title, in front of the document's title.
 */
export function startHeader(page: PageName, onLanguage?: (language: Language) => void): (subject?: string) => void {
  const header = document.querySelector('header') as HTMLElement;
  const parameters = new URLSearchParams(location.search);
  let language = chooseLanguage(parameters.get('lang'));
  let drawn = false;
  let subject: string | undefined;

  async function draw(): Promise<void> {
    const t = await loadMessages('site', language);
    document.title =
      page === 'index' ? t.name : `${subject ?? (page === 'exercise' ? t.exercise : t.pages[page])} · ${t.name}`;
    if (!drawn) header.replaceChildren(); // Removes the static header of the page's HTML.
    drawn = true;
    const link = ([name, text]: [string, string]): unknown =>
      html`<a href=${pageAddress(name as PageName)} data-page=${name} aria-current=${name === page ? 'page' : nothing}>${text}</a>`;
    const option = ([code, { name }]: [string, { name: string }]): unknown =>
      html`<option value=${code} lang=${code} ?selected=${code === language}>${name}</option>`;
    render(
      html`
        ${page === 'index' ? html`<h1 class="name">${t.name}</h1>` : html`<a class="name" href=${pageAddress('index')}>${t.name}</a>`}
        <p>${isProjecting() ? t.projectorKeys : page === 'index' ? t.tagline : nothing}</p>
        ${page === 'index' && !isProjecting() ? html`<a class="begin" href=${pageAddress('lessons', 'line')}>${t.firstLesson}</a>` : nothing}
        <nav>
          ${Object.entries(t.pages)
            .slice(page === 'index' ? 1 : 0)
            .map(link)}
          <button type="button" aria-pressed=${isProjecting()} @click=${toggleProjector}>${t.projector}</button>
          <select aria-label=${t.language} @change=${switchLanguage}>${Object.entries(languages).map(option)}</select>
        </nav>`,
      header,
    );
  }

  function applyLanguage(): void {
    document.documentElement.lang = language;
    onLanguage?.(language);
    draw();
  }

  function switchLanguage(event: Event): void {
    language = (event.target as HTMLSelectElement).value as Language;
    setParameter('lang', language);
    document.getElementById(troubleId)?.remove(); // If it was a dictionary that failed, this is a new try.
    applyLanguage();
  }

  function toggleProjector(): void {
    setParameter('projector', document.documentElement.toggleAttribute('data-projector') ? '' : null);
    draw();
  }

  listenToKeys();
  document.documentElement.toggleAttribute('data-projector', parameters.has('projector'));
  applyLanguage();
  return (given) => {
    subject = given;
    draw();
  };
}
