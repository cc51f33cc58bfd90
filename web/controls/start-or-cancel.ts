import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../element/fields.ts';
import type { Lab } from '../element/lab.ts';
import type { Work } from '../element/scheduler.ts';

/** One button that starts long work or cancels it, so that the keyboard's focus stays on it; and the work's progress. */
export function startOrCancel(
  lab: Lab,
  work: Work<unknown> | undefined,
  labels: { start: string; progress: string },
  start: () => void,
  kind?: 'primary',
): TemplateResult {
  const running = work?.state === 'running';
  const act = (): void => {
    if (running) work.cancel();
    else start();
    lab.refresh();
  };
  return html`
    ${running ? button(lab.t.cancel, act) : button(labels.start, act, { kind })}
    ${running ? html`<progress aria-label=${labels.progress} value=${work.progress}></progress>` : nothing}`;
}
