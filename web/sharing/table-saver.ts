import { html, nothing, type TemplateResult } from 'lit';
import type { Job } from '../api/job.ts';
import { startOrCancel } from '../controls/start-or-cancel.ts';
import type { Lab } from '../element/lab.ts';
import type { Work } from '../element/scheduler.ts';
import { loadMessages } from '../locales/messages.ts';
import { Exporter } from './exporter.ts';

/** A CSV file that is written by a job. */
export interface TableFile {
  name: string;
  rows: number;
  /** A file of more rows than this is refused. */
  mostRows?: number;
  write(): Job<string>;
}

export interface TableSaver {
  /** The button that saves or cancels, and the progress. */
  button(file: () => TableFile): TemplateResult;
  /** Why the file was refused, or its text where the browser may have dropped it. */
  aftermath(): unknown;
}

/** Saves a view's own table. */
export async function tableSaver(lab: Lab): Promise<TableSaver> {
  const t = await loadMessages('sharing', lab.language);
  const exporter = new Exporter(lab, t);
  let work: Work<string> | undefined;
  let refusal: string | undefined;
  let savedFrom: unknown;

  function save({ name, rows, mostRows = rows, write }: TableFile): void {
    exporter.clear();
    savedFrom = lab.outcomes;
    refusal = rows > mostRows ? t.tooManyRows(rows, mostRows) : undefined;
    if (!refusal) work = lab.begin(write(), (text) => exporter.save(name, text));
  }

  return {
    button: (file) => startOrCancel(lab, work, { start: t.saveTable, progress: t.saveTable }, () => save(file())),
    aftermath() {
      if (savedFrom !== lab.outcomes) return nothing;
      return refusal ? html`<p class="notice" role="alert">${refusal}</p>` : exporter.render();
    },
  };
}
