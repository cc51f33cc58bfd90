import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { History } from '#core';
import { fileButton } from '../controls/file-button.ts';
import { historiesOnScreen } from '../element/histories.ts';
import { loadFailure } from '../element/notice.ts';
import type { Outcome } from '../experiment/outcome.ts';
import type { Page, Sharing } from './dialog.ts';
import { openExperimentFile } from './file.ts';
import { filmRows } from './film-rows.ts';
import { type Picture, toCanvas, toSvg } from './pictures.ts';

/** Saves a file. `missing` takes the failure of an `import()`. */
type Write = (missing: () => never) => unknown;

const thumbnailWidth = 192;

function thumbnail({ figure: { canvas } }: Picture): HTMLCanvasElement {
  const size = { width: thumbnailWidth, height: (thumbnailWidth * canvas.height) / (canvas.width || 1) };
  const small = Object.assign(document.createElement('canvas'), size);
  const context = small.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  if (canvas.width > 0) context.drawImage(canvas, 0, 0, size.width, size.height);
  return small;
}

/** Everything that can be saved as a file, and the way to open an experiment's file. */
export function filesPage(sharing: Sharing): Page {
  const { lab, t, exporter, pictures, close } = sharing;
  const films = filmRows(sharing);

  function row(what: string, formats: Record<string, Write>, ready = true, picture?: unknown): TemplateResult {
    const save = async (write: Write): Promise<void> => {
      const missing = (): never => {
        throw loadFailure(() => save(write));
      };
      try {
        if (ready) await write(missing);
      } catch (error) {
        close();
        lab.notify(error);
      }
    };
    const choice = ([format, write]: [string, Write]): TemplateResult =>
      html`<button type="button" aria-label=${t.saveAs(what, format)} aria-disabled=${!ready || nothing} @click=${() => save(write)}>${format}</button>`;
    return html`<li>${picture}<span>${what}</span>${Object.entries(formats).map(choice)}</li>`;
  }

  function figureRow(picture: Picture, index: number): TemplateResult {
    const formats = {
      PNG: () => exporter.save(`${picture.name}.png`, toCanvas(picture)),
      SVG: () => exporter.save(`${picture.name}.svg`, toSvg(picture)),
    };
    const small = guard([picture.figure, lab.experiment, lab.trained], () => thumbnail(picture));
    return row(t.figure(index + 1), formats, true, small);
  }

  async function saveData(missing: () => never): Promise<void> {
    const { dataCsv } = await import('./tables.ts').catch(missing);
    await exporter.save('data.csv', dataCsv(lab.experiment));
  }

  async function saveHistory(missing: () => never): Promise<void> {
    const { historyCsv } = await import('./tables.ts').catch(missing);
    await exporter.save('history.csv', historyCsv(lab.experiment, lab.outcomes, historiesOnScreen(lab)));
  }

  const isCounted = ({ errors, updates }: History): boolean => errors.length === updates.length;

  function scriptRow(_: Outcome, run: number, all: readonly Outcome[]): TemplateResult {
    const save: Write = async (missing) => {
      const { pythonScript } = await import('./python/script.ts').catch(missing);
      const name = all.length > 1 ? `run_${run + 1}.py` : 'run.py';
      await exporter.save(name, pythonScript(lab.experiment, lab.outcomes[run], t.comments));
    };
    return row(all.length > 1 ? t.ofRun(t.python, run + 1) : t.python, { Python: save });
  }

  function open([file]: File[]): void {
    close();
    openExperimentFile(lab, file);
  }

  return () => html`
    <ul class="files">
      ${pictures().map(figureRow)}
      ${films()}
      ${row(t.data, { CSV: saveData })}
      ${row(t.history, { CSV: saveHistory }, lab.trained && historiesOnScreen(lab).every(isCounted))}
      ${lab.outcomes.map(scriptRow)}
      ${row(t.experiment, { JSON: () => exporter.saveExperiment() })}
    </ul>
    <div>${fileButton(t.openFile, open, { accept: '.json,application/json', disabled: lab.locks.names.length > 0 })}</div>`;
}
