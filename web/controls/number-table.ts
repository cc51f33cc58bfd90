import { css, html, nothing, type TemplateResult } from 'lit';
import type { Lab } from '../element/lab.ts';
import type { Messages } from '../locales/messages.ts';
import { Pager } from './pager.ts';

export const numberTableStyles = css`
  .number-table summary { cursor: pointer; padding: 0.25em 0; font-size: 0.9em; color: var(--muted); }
  .number-table th { overflow-wrap: anywhere; }
  .number-table tbody th { font-weight: 400; }
`;

/** A figure's numbers, behind a disclosure. */
export class NumberTable {
  readonly #pager: Pager;
  #open = false;

  constructor(
    private readonly lab: Lab,
    t: Messages<'setup'>,
  ) {
    this.#pager = new Pager(lab, t);
  }

  render(title: string, headings: string[], count: number, row: (index: number) => string[]): TemplateResult {
    const toggled = (event: Event): void => {
      this.#open = (event.target as HTMLDetailsElement).open;
      this.lab.refresh();
    };
    const line = ([first, ...cells]: string[]): TemplateResult =>
      html`<tr><th scope="row">${first}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
    const table = (): TemplateResult => html`
      <table aria-label=${title}>
        <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
        <tbody>${this.#pager.rows(count).map(row).map(line)}</tbody>
      </table>
      ${this.#pager.render(count)}`;
    return html`<details class="number-table" .open=${this.#open} @toggle=${toggled}><summary>${title}</summary>${this.#open ? table() : nothing}</details>`;
  }
}
