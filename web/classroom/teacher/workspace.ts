import { html, nothing, type TemplateResult } from 'lit';
import { button, optionsOf } from '../../element/fields.ts';
import { menu } from '../../element/menu.ts';
import type { ExperimentJson } from '../../experiment/json.ts';
import { pageAddress } from '../../site/addresses.ts';
import { store } from '../../storage/store.ts';
import { fileButton } from '../exercises/file-button.ts';
import type { Sheet } from '../exercises/sheet.ts';
import { fromFile } from '../exercises/sources.ts';
import { followLink } from './arrival.ts';
import type { Desk } from './desk.ts';
import { isBlank, newDraft, setExperiment } from './draft.ts';
import { localTime } from './gradebook.ts';
import { MarkTab } from './mark-tab.ts';
import { previewTab } from './preview-tab.ts';
import { printTab } from './print-tab.ts';
import { shareTab } from './share-tab.ts';
import type { StoredDraft } from './stored-drafts.ts';
import type { Words } from './words.ts';
import { writeTab } from './write-tab.ts';

type Tab = keyof Words['tabs'];

/** The teacher's page: where the exercise comes from, and a tab for each thing that is done with it. */
export class Workspace {
  #tab: Tab = 'write';
  /** An experiment from the lab that waits for a decision, since there is a draft already. */
  #offered: ExperimentJson | undefined;
  #askingForLink = false;
  readonly #write: () => TemplateResult;
  readonly #marks: MarkTab;
  readonly #views: Record<Exclude<Tab, 'write'>, (sheet: Sheet) => unknown>;

  constructor(
    private readonly desk: Desk,
    private readonly focus: (selector: string) => void,
  ) {
    this.#write = writeTab(desk);
    this.#marks = new MarkTab(desk, focus);
    this.#views = {
      preview: previewTab(),
      share: shareTab(desk),
      print: printTab(desk),
      mark: (sheet) => this.#marks.render(sheet),
    };
  }

  async follow(link: string): Promise<void> {
    const { desk } = this;
    const experiment = await followLink(desk, link);
    if (experiment && isBlank(desk.draft)) desk.replace(newDraft(experiment, desk.t.language));
    else this.#offered = experiment;
    desk.refresh();
  }

  /** One file is an exercise to open, except where hand-ins are being marked: a student's file is never the key. */
  readonly takeDropped = (files: File[]): void => {
    if (files.length === 1 && !(this.#tab === 'mark' && this.desk.review.sheet)) this.desk.open(fromFile(files[0]));
    else {
      this.#tab = 'mark';
      this.#marks.addFiles(files);
    }
  };

  render(): TemplateResult {
    const { desk } = this;
    const { t } = desk;
    const tab = this.#tab;
    const goesOut = tab === 'share' || tab === 'print';
    const sheet = goesOut && desk.review.fault ? undefined : desk.sheet;
    return html`
      <div class="top screen">
        <h1>${t.heading}</h1>
        <p class="note">${t.lead} <a href=${pageAddress('exercise')}>${t.forStudents}</a></p>
        ${this.#sources()}
        ${this.#offer()}
        <div class="tabs" role="group" aria-label=${t.heading}>
          ${optionsOf(t.tabs).map(([name, text]) => button(text, () => this.#open(name), { pressed: name === tab }))}
        </div>
      </div>
      <div class="tab">${tab === 'write' ? this.#write() : sheet ? this.#views[tab](sheet) : this.#unready()}</div>
      <div class="bar screen">
        <div role="alert">
          ${store.atRisk ? html`<p class="notice">${t.notStored}</p>` : nothing}
          ${desk.notice ? html`<p class="notice"><span>${desk.word(desk.notice)}</span>${button(t.lab.dismiss, () => desk.notify(undefined), { kind: 'quiet' })}</p>` : nothing}
        </div>
        ${tab === 'write' && (desk.earlier.length > 0 || !isBlank(desk.draft)) ? this.#verdict() : nothing}
      </div>`;
  }

  #open(tab: Tab): void {
    this.#tab = tab;
    this.focus('.tabs [aria-pressed=true]');
    this.desk.notify(undefined);
  }

  #sources(): TemplateResult {
    const { desk } = this;
    const { t } = desk;
    const openExample = async (name: keyof Words['examples']): Promise<void> =>
      desk.open((await import('./examples.ts')).default[name]);
    const drafts = desk.earlier
      .filter(({ spare }) => !spare)
      .map((stored) => [stored, `${stored.draft.title || t.untitled} · ${localTime(stored.savedAt)}`] as const);
    const askForLink = (): void => {
      this.#askingForLink = !this.#askingForLink;
      this.focus('#link');
      desk.refresh();
    };
    const openLink = (event: Event): void => {
      event.preventDefault();
      this.#askingForLink = false;
      this.follow(((event.target as Element).querySelector('input') as HTMLInputElement).value.trim());
    };
    return html`
      <div class="row sources">
        ${button(t.newExercise, () => desk.replace(newDraft({}, t.language)))}
        ${menu<keyof Words['examples'] | ''>({ label: t.readyMade, prompt: t.readyMade, bare: true, value: '', options: optionsOf(t.examples), set: (name) => name && openExample(name) })}
        ${fileButton(t.openFile, ([file]) => desk.open(fromFile(file)))}
        ${button(t.openLink, askForLink, { pressed: this.#askingForLink })}
        ${drafts.length > 0 ? menu<StoredDraft | undefined>({ label: t.earlierDrafts, prompt: t.earlierDrafts, bare: true, value: undefined, options: drafts, set: (stored) => stored && desk.switchTo(stored) }) : nothing}
      </div>
      ${this.#askingForLink ? html`<form class="row" @submit=${openLink}><label class="field wide"><span class="caption">${t.linkToOpen}</span><input id="link" type="text" required></label><button class="primary">${t.open}</button></form>` : nothing}`;
  }

  #offer(): unknown {
    const { desk } = this;
    const { t } = desk;
    const experiment = this.#offered;
    if (!experiment) return nothing;
    const decide = (act?: () => void) => (): void => {
      this.#offered = undefined;
      act?.();
      this.#open('write');
    };
    return html`<div class="card row middle">
      <p>${t.offer}</p>
      ${button(
        t.startWithIt,
        decide(() => desk.replace(newDraft(experiment, t.language))),
        { kind: 'primary' },
      )}
      ${button(
        t.putInDraft,
        decide(() => desk.discard(() => setExperiment(desk.draft, experiment))),
      )}
      ${button(t.lab.dismiss, decide(), { kind: 'quiet' })}
    </div>`;
  }

  #verdict(): TemplateResult {
    const { desk } = this;
    const { t, review } = desk;
    const text = review.fault ? t.notReady(desk.word(review.fault)) : review.sheet ? t.ready : '';
    return html`<div class="row middle verdict">
      <p role="status" aria-busy=${desk.reviewing}>${text}</p>
      <span class="end">
        ${desk.earlier.length > 0 ? button(t.undo, () => desk.undo(), { kind: 'quiet' }) : nothing}
        ${button(t.toPreview, () => this.#open('preview'), { kind: 'primary', disabled: !review.sheet })}
      </span>
    </div>`;
  }

  #unready(): TemplateResult {
    const { desk } = this;
    const { t } = desk;
    if (desk.reviewing) return html`<p role="status">${t.exercise.working}</p>`;
    const blank = this.#tab === 'mark' ? t.openToMark : t.nothingYet;
    return html`<p role="status">${isBlank(desk.draft) ? blank : t.notReady(desk.word(desk.review.fault))}</p>`;
  }
}
