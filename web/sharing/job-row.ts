import { html, nothing, type TemplateResult } from 'lit';
import type { Work } from '../element/scheduler.ts';
import type { Sharing } from './dialog.ts';

interface SlowFile {
  what: string;
  format: string;
  ready: boolean;
  work: Work<unknown> | undefined;
  start(button: Element): unknown;
}

/** The row of a file that may take seconds to make. It then shows its progress, and its button cancels. */
export function jobRow(
  { lab, t }: Pick<Sharing, 'lab' | 't'>,
  { what, format, ready, work, start }: SlowFile,
): TemplateResult {
  const running = work?.state === 'running';
  const act = ({ target }: Event): void => {
    if (running) work.cancel();
    else if (ready) start(target as Element);
    lab.refresh();
  };
  return html`<li>
    <span>${what}</span>
    ${running ? html`<progress aria-label=${what} value=${work.progress}></progress>` : nothing}
    <button type="button" aria-label=${running ? nothing : t.saveAs(what, format)} aria-disabled=${!ready || nothing} @click=${act}>${running ? lab.t.cancel : format}</button>
  </li>`;
}
