import { html, type TemplateResult } from 'lit';
import { fileButton } from '../../controls/file-button.ts';
import { button } from '../../element/fields.ts';
import type { Messages } from '../../locales/messages.ts';
import type { Importer } from './importer.ts';

/** A text area becomes very slow with more. */
const longestDraft = 100_000;

/** A file picker, and a text area for cells. */
export function chooser(t: Messages<'importing'>, importer: Importer): () => TemplateResult {
  let typed = '';

  /** A table that is pasted into the empty area is read at once. It stays there, in case it needs correcting. */
  function pasted(event: ClipboardEvent): void {
    const area = event.target as HTMLTextAreaElement;
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (area.selectionEnd - area.selectionStart < area.value.length || !/[\r\n]/.test(text.trim())) return;
    event.preventDefault();
    area.value = typed = text.length <= longestDraft ? text : '';
    importer.open(text);
  }

  function edited({ target }: Event): void {
    typed = (target as HTMLTextAreaElement).value;
  }

  return () => html`
    <div class="drop">
      ${fileButton(t.chooseFile, ([file]) => importer.open(file), { primary: !importer.failed })}
      <span class="note">${t.orDrop}</span>
    </div>
    <label class="field">
      <span class="caption">${t.orPaste}</span>
      <textarea rows="4" wrap="off" spellcheck="false" placeholder=${t.example} .value=${typed} @paste=${pasted} @input=${edited}></textarea>
    </label>
    <div class="row spread">${button(t.readCells, () => importer.open(typed))}</div>
    <p class="note">${t.whatItNeeds} ${t.staysHere}</p>`;
}
