import { html, nothing, render } from 'lit';
import { type Language, loadMessages } from '../messages/catalog.ts';
import { catalog } from '../messages/exercise/index.ts';
import { startHeader } from '../pages/header.ts';
import { pack } from '../sharing/fragment.ts';
import { Assignment } from './assignment.ts';
import { refuse } from './errors.ts';
import { fileButton, onDroppedFiles } from './file-button.ts';
import { fromAddress, fromFile, fromPacked } from './sources.ts';

/** A link must not make the page talk to another site. */
async function fromThisSite(address: string): Promise<unknown> {
  const url = new URL(address, location.href);
  return url.origin === location.origin ? fromAddress(url) : refuse((t) => t.faults.unreachable);
}

/** The page on which a student does the exercise that its address holds, or one from a file. */
export default function mount(main: HTMLElement): void {
  const assignment = new Assignment(1);
  let language: Language = 'en';

  async function draw(): Promise<void> {
    const t = await loadMessages(catalog, language);
    const opener = html`<div class="opener"><h1>${t.openTitle}</h1><p>${t.openNote}</p>${fileButton(t.openFile, openFile)}</div>`;
    render(html`${assignment.view}${assignment.view.session ? nothing : opener}`, main);
  }

  async function open(source: Promise<unknown>): Promise<void> {
    await assignment.open(source);
    setSubject(assignment.view.session?.exercise.json.title);
    await draw();
  }

  async function openFile([file]: File[]): Promise<void> {
    await open(fromFile(file));
    // In the address, it is still there after a reload.
    const json = assignment.view.session?.exercise.json;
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
