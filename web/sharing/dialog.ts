import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { button, optionsOf } from '../element/fields.ts';
import type { Lab } from '../element/lab.ts';
import type { Part } from '../element/parts.ts';
import { themeAt } from '../figures/theme.ts';
import { loadMessages, type Messages } from '../locales/messages.ts';
import { embedPage } from './embed-page.ts';
import { Exporter } from './exporter.ts';
import { filesPage } from './files-page.ts';
import { latestFragment } from './latest-fragment.ts';
import { linkPage } from './link-page.ts';
import { type NeuronPicture, neuronPicture } from './neuron-picture.ts';
import { type Picture, picturesIn } from './pictures.ts';
import { currentSite, type Site } from './site.ts';
import { styles } from './styles.ts';

/** What the dialog's pages have in common. */
export interface Sharing {
  lab: Lab;
  t: Messages<'sharing'>;
  site: Site;
  exporter: Exporter;
  /** The figures on screen. */
  pictures(): Picture[];
  neuron(): NeuronPicture | undefined;
  close(): void;
}

/** Renders one page of the dialog. An experiment that is too large for a link has no fragment. */
export type Page = (fragment: string | undefined) => unknown;
type PageName = keyof Messages<'sharing'>['pages'];

const cross = 'M3.5 3.5l9 9M12.5 3.5l-9 9';

/** The Share dialog. It keeps the user's choices from one opening to the next. */
export default async function shareDialog(lab: Lab): Promise<Part> {
  const [t, steps] = await Promise.all([loadMessages('sharing', lab.language), loadMessages('steps', lab.language)]);
  let dialog: HTMLDialogElement | undefined;
  let current: PageName = 'link';
  const exporter = new Exporter(lab, t);
  const close = (): void => dialog?.close();
  const pictures = (): Picture[] => (dialog ? picturesIn(dialog.getRootNode() as ShadowRoot, lab.t) : []);
  const neuronIn = neuronPicture(lab, steps);
  const neuron = (): NeuronPicture | undefined => dialog && neuronIn(themeAt(dialog));
  const sharing = { lab, t, site: currentSite(), exporter, pictures, neuron, close };
  const pages = { link: linkPage(sharing), embed: embedPage(sharing), files: filesPage(sharing) };
  const latest = latestFragment(lab.refresh);

  function attach(element?: Element): void {
    dialog = element as HTMLDialogElement | undefined;
    // It is not in the document until this rendering is over.
    queueMicrotask(() => {
      if (!dialog?.isConnected || dialog.open) return;
      lab.timeline.pause();
      dialog.showModal();
      dialog.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
    });
  }

  function closed(): void {
    exporter.clear();
    lab.dialogs.setModal(undefined);
  }

  function showPage(page: PageName): void {
    current = page;
    exporter.clear();
    lab.refresh();
  }

  // Keys in here are not for the lab behind, nor for its host.
  const stopKey = (event: Event): void => event.stopPropagation();
  const closeOnBackdrop = (event: Event): unknown => event.target === dialog && close();

  return {
    styles,
    render() {
      const packed = latest(lab.experiment);
      return html`<dialog class="share" aria-label=${lab.t.share} ${ref(attach)} @close=${closed} @keydown=${stopKey} @mousedown=${closeOnBackdrop}>
        <div class="top">
          <div class="tabs" role="group" aria-label=${lab.t.share}>
            ${optionsOf(t.pages).map(([page, name]) => button(name, () => showPage(page), { pressed: page === current }))}
          </div>
          ${button(t.close, close, { icon: cross, bare: true, kind: 'quiet' })}
        </div>
        <div class="sheet stack">${packed?.experiment === lab.experiment ? pages[current](packed.fragment) : nothing}${exporter.render()}</div>
      </dialog>`;
    },
  };
}
