import { html, nothing, render } from 'lit';
import { isObject } from '../../api/checks.ts';
import { fileButton } from '../../controls/file-button.ts';
import type { Language } from '../../locales/languages.ts';
import { loadMessages } from '../../locales/messages.ts';
import { pack } from '../../sharing/fragment.ts';
import { startHeader } from '../../site/header.ts';
import { AssignmentView } from './assignment-view.ts';
import { onDroppedFiles } from './dropped-files.ts';
import { refuse } from './errors.ts';
import { handInFormat } from './format.ts';
import { fromAddress, fromFile, fromPacked } from './sources.ts';

/** A link must not make the page send a request to another site. */
async function fromThisSite(address: string): Promise<unknown> {
  const url = new URL(address, location.href);
  return url.origin === location.origin ? fromAddress(url) : refuse((t) => t.faults.unreachable);
}

/** The page on which a student does the exercise that its address holds, or one from a file. */
export default function mount(main: HTMLElement): void {
  const shown = new AssignmentView(1);
  let language: Language = 'en';

  async function draw(): Promise<void> {
    const t = await loadMessages('exercise', language);
    const opener = html`<div class="opener"><h1>${t.openTitle}</h1><p>${t.openNote}</p>${fileButton(t.openFile, openFile)}</div>`;
    render(html`${shown.view}${shown.view.session ? nothing : opener}`, main);
  }

  async function open(source: Promise<unknown>): Promise<void> {
    await shown.open(source);
    setSubject(shown.view.session?.exercise.json.title);
    await draw();
  }

  async function openFile([file]: File[]): Promise<void> {
    const source = fromFile(file);
    const given = await source.catch(() => undefined);
    const isExercise = isObject(given) && given.format !== handInFormat;
    // Only another exercise takes the place of the one that is open.
    if (shown.assignment && !isExercise) return shown.assignment.form.resume(source);
    await open(source);
    // In the address, it is still there after a reload.
    const json = shown.view.session?.exercise.json;
    if (json) history.replaceState(null, '', `#${await pack(json)}`);
  }

  function followAddress(): void {
    const src = new URLSearchParams(location.search).get('src');
    if (location.hash.length > 1) open(fromPacked(location.hash));
    else if (src) open(fromThisSite(src));
    else draw();
  }

  document.documentElement.toggleAttribute('data-framed', window !== top);
  const setSubject = startHeader('exercise', (spoken) => {
    language = spoken;
    if (main.firstElementChild) draw();
  });
  addEventListener('hashchange', followAddress);
  onDroppedFiles(openFile);
  followAddress();
}
