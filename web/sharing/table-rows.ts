import type { TemplateResult } from 'lit';
import { loadFailure } from '../element/notice.ts';
import type { Work } from '../element/scheduler.ts';
import type { Sharing } from './dialog.ts';
import { jobRow } from './job-row.ts';
import type { TableFile } from './table-saver.ts';

type Table = 'updates' | 'predictions';

/** The rows of the tables that views of their own can save too. */
export function tableRows({ lab, t, exporter, close }: Sharing): () => TemplateResult[] {
  const works: Partial<Record<Table, Work<string>>> = {};
  const loaders: Record<Table, () => Promise<() => TableFile>> = {
    async updates() {
      const { updatesFile } = await import('./updates-file.ts');
      return () => updatesFile(lab.experiment, lab.outcomes[0]);
    },
    async predictions() {
      const { predictionsFile } = await import('./predictions-file.ts');
      return () => predictionsFile(lab);
    },
  };

  function giveUp(notice: unknown): void {
    close();
    lab.notify(notice);
  }

  async function save(table: Table): Promise<void> {
    const file = await loaders[table]().catch(() => giveUp(loadFailure(() => save(table))));
    if (!file || !lab.trained) return;
    const { name, rows, mostRows = rows, write } = file();
    if (rows > mostRows) return giveUp(t.tooManyRows(rows, mostRows));
    works[table]?.cancel();
    works[table] = lab.begin(write(), (text) => exporter.save(name, text));
    lab.refresh();
  }

  const row = (table: Table): TemplateResult =>
    jobRow(
      { lab, t },
      { what: t[table], format: 'CSV', ready: lab.trained, work: works[table], start: () => save(table) },
    );

  return () => {
    const { data } = lab.experiment;
    const offered = { updates: lab.shows('updates'), predictions: data.name === 'points' && !!data.unlabelled };
    return (['updates', 'predictions'] as const).filter((table) => offered[table]).map(row);
  };
}
