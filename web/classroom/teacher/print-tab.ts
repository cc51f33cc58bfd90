import { html, nothing, type TemplateResult } from 'lit';
import type { Job } from '../../api/job.ts';
import { button, optionsOf, segments } from '../../element/fields.ts';
import { Memo } from '../../element/memo.ts';
import { toJson } from '../../experiment/json.ts';
import { qrCode } from '../../sharing/qr.ts';
import { reachOf } from '../../sharing/site.ts';
import { varied } from '../exercises/figure.ts';
import { mark } from '../exercises/marking.ts';
import { prepare, type Sheet } from '../exercises/sheet.ts';
import { startWork } from '../exercises/start-work.ts';
import { studentKey } from '../exercises/variants.ts';
import type { DraftEditor } from './draft-editor.ts';
import { typedIn } from './inputs.ts';
import { linkTo } from './links.ts';
import { classKey, type Paper, worksheet } from './paper.ts';
import { type Picture, pictureOf } from './paper-figure.ts';
import type { Words } from './words.ts';

const maxNames = 300;
/** A longer link makes squares too fine for an office printer, at the size that a worksheet has room for. */
const maxPrintedLink = 1600;

const finished = <Result>(job: Job<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    startWork(job, (work) => {
      if (work.state === 'done') resolve(work.value as Result);
      if (work.state === 'failed') reject(work.error);
    });
  });

function* solvedNumbers(sheet: Sheet): Job<Paper['solved']> {
  const { json, setupOfTask } = sheet.exercise;
  const solved: Paper['solved'] = [];
  for (const [index, task] of json.tasks.entries()) {
    if (task.kind !== 'goal' || !task.solution) continue;
    const solution = toJson(varied(sheet.setups[setupOfTask[index]].experiment, task.solution));
    solved[index] = (yield* mark(sheet, index, solution)).numbers;
  }
  return solved;
}

interface Printing {
  names: string[];
  keyed: boolean;
  /** Set when other pages are wanted instead. */
  cancelled?: boolean;
  pages?: TemplateResult[];
}

async function pagesOf(t: Words, common: Sheet, printing: Printing): Promise<TemplateResult[]> {
  const { names, keyed } = printing;
  const picturesOf = (sheet: Sheet): Promise<Picture[]> =>
    Promise.all(sheet.setups.map(({ experiment }) => pictureOf(t, experiment)));
  const originals = await picturesOf(common);
  const original: Paper = { sheet: common, student: '', pictures: originals, originals };
  if (keyed) original.solved = await finished(solvedNumbers(common));
  const papers: Paper[] = [];
  for (const student of names) {
    if (printing.cancelled) return [];
    const sheet = await finished(prepare(common.exercise, student));
    const pictures = keyed || !sheet.original ? originals : await picturesOf(sheet);
    papers.push({ sheet, student, pictures, originals });
    // Awaiting what is already done does not let the page draw.
    if (papers.length % 5 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  if (keyed) return [...(papers.length > 0 ? [classKey(t, papers)] : []), worksheet(t, original, true)];
  const link = await linkTo(common.exercise.json);
  const code =
    link && reachOf(link) !== 'file' && link.href.length <= maxPrintedLink ? qrCode(link.href, t.qrCode) : undefined;
  return (papers.length > 0 ? papers : [original]).map((paper) => worksheet(t, paper, false, code));
}

/** Worksheets and answer keys, shown as they will print. */
export function printTab(editor: DraftEditor): (sheet: Sheet) => TemplateResult {
  const printings = new Memo<Printing>((old) => Object.assign(old, { cancelled: true }));
  let kind: keyof Words['papers'] = 'worksheet';
  let list = '';

  return (sheet) => {
    const { t } = editor;
    const { variants } = sheet.exercise.json;
    const lines = variants ? list.split('\n') : [];
    const names = lines.map((name) => name.trim()).filter(studentKey);
    const printing = printings.get([sheet, t, kind, list], () => {
      const begun: Printing = { names: names.slice(0, maxNames), keyed: kind === 'key' };
      pagesOf(t, sheet, begun)
        .then((pages) => Object.assign(begun, { pages }))
        .then(editor.refresh, (error) => editor.notify(error));
      return begun;
    });
    const choose = (chosen: typeof kind): void => {
      kind = chosen;
      editor.refresh();
    };
    const typed = (event: Event): void => {
      list = typedIn(event);
      editor.refresh();
    };
    return html`
      <div class="form screen">
        <div class="row middle">
          ${segments({ label: t.tabs.print, value: kind, options: optionsOf(t.papers), set: choose })}
          ${button(t.print, () => print(), { kind: 'primary', disabled: !printing.pages })}
        </div>
        ${variants ? html`<label class="field wide"><span class="caption">${t.classList}</span><textarea rows="3" .value=${list} @input=${typed}></textarea></label>` : nothing}
        ${names.length > maxNames ? html`<p class="notice" role="alert">${t.tooManyNames(maxNames)}</p>` : nothing}
      </div>
      ${printing.pages ?? html`<p role="status">${t.exercise.working}</p>`}`;
  };
}
