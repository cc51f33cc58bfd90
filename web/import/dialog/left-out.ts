// What an imported table holds that the figure does not show.
import { html, nothing, type TemplateResult } from 'lit';
import { Pager } from '../../controls/pager.ts';
import { button } from '../../element/fields.ts';
import type { Lab } from '../../element/lab.ts';
import { Memo } from '../../element/memo.ts';
import type { OwnData } from '../../experiment/experiment.ts';
import { sampleOf } from '../../experiment/sample.ts';
import { loadMessages } from '../../locales/messages.ts';
import { type Translatable, word } from '../reader/notices.ts';

/** A row that is left out: the reader's reason, or else the first chosen column in which it has no number. */
type Omission = { line: number; guessed?: boolean } & (Translatable | { column: number });

function omissionsOf(data: OwnData): Omission[] {
  const { cells, width, labels, columns, lines = [] } = data;
  const chosen = new Set(data.groups.flat());
  const found: Omission[] = [...((data.skipped ?? []) as Omission[])];
  const { sourceRows } = sampleOf(data);
  for (let row = 0, used = 0; row < lines.length && sourceRows.length < labels.length; row++) {
    if (sourceRows[used] === row) used++;
    else if (chosen.has(labels[row]))
      found.push({ line: lines[row], column: columns.find((each) => Number.isNaN(cells[row * width + each])) ?? 0 });
  }
  return found.sort((a, b) => a.line - b.line);
}

/** Counts the rows that are left out under the present choice of columns, and lists them by line. `keep` brings one back. */
export async function rowsLeftOut(lab: Lab): Promise<(keep?: (line: number) => void) => unknown> {
  const { language } = lab;
  const [t, reader, setup] = await Promise.all([
    loadMessages('importing', language),
    loadMessages('reader', language),
    loadMessages('setup', language),
  ]);
  const memo = new Memo<Omission[]>();
  const pager = new Pager(lab, setup);
  return (keep) => {
    const { data } = lab.experiment;
    if (data.name !== 'points' || !data.lines) return nothing;
    const omissions = memo.get([data], () => omissionsOf(data));
    if (omissions.length === 0) return nothing;
    const item = (omission: Omission): TemplateResult => {
      const reason = 'code' in omission ? word(omission, reader) : t.noNumberIn(data.featureNames[omission.column]);
      const { line, guessed } = omission;
      const canKeep = keep && (guessed || ('code' in omission && omission.code === 'notChosen'));
      return html`<li>${t.atLine(line, reason)} ${canKeep ? button(t.keepLine(line), () => keep(line), { kind: 'quiet' }) : nothing}</li>`;
    };
    return html`<details class="note">
      <summary>${t.rowsLeftOut(omissions.length)}</summary>
      <ul>${pager.rows(omissions.length).map((index) => item(omissions[index]))}</ul>
      ${pager.render(omissions.length)}
    </details>`;
  };
}
