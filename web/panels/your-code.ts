import { css, html, nothing, type TemplateResult } from 'lit';
import { type Diagnosis, diagnose } from '../diagnosis/diagnose.ts';
import { maxCharacters, type Printout, readPrintout } from '../diagnosis/printout.ts';
import { type Quantity, quantities } from '../diagnosis/readings.ts';
import { button, select } from '../element/fields.ts';
import type { Lab } from '../element/lab.ts';
import { Memo } from '../element/memo.ts';
import type { Part } from '../element/parts.ts';
import type { Work } from '../element/scheduler.ts';
import { formatPrecisely } from '../figures/numbers.ts';
import { loadMessages } from '../messages/catalog.ts';
import { catalog } from '../messages/diagnosis/index.ts';

const styles = css`
  .your-code textarea { width: 100%; height: 5.5em; padding: 0.4em 0.55em; font: 0.9em ui-monospace, monospace; resize: vertical; }
  .your-code ul { margin: 0; padding-left: 1.2em; }
  .your-code .finding { gap: 0.5em; justify-items: start; }
`;

/** What the student has entered outlives the panel, which is made afresh when the language changes. */
const entries = new WeakMap<Lab, { pasted: string; printout: Printout; quantity?: Quantity }>();

/** "Why does my code disagree?": compares what a student's program printed with the lab's run. */
export default async function yourCodePanel(lab: Lab): Promise<Part> {
  const t = await loadMessages(catalog, lab.language);
  const diagnosis = new Memo<Work<Diagnosis | undefined>>((work) => work.cancel());
  const entry = entries.get(lab) ?? { pasted: '', printout: readPrintout('') };
  entries.set(lab, entry);

  function paste(event: Event): void {
    entry.pasted = (event.target as HTMLTextAreaElement).value;
    entry.printout = readPrintout(entry.pasted.length > maxCharacters ? '' : entry.pasted);
    lab.refresh();
  }

  function chooseQuantity(chosen: Quantity | undefined): void {
    entry.quantity = chosen;
    lab.refresh();
  }

  function explained({ reading, difference, explanation }: Diagnosis): TemplateResult {
    const what = t.quantities[reading.quantity];
    if (!difference) {
      const mixedUp = reading.quantity === 'errors' ? html`<p>${t.errorsAreNotUpdates}</p>` : nothing;
      return html`<strong>${t.agrees}</strong><p>${reading.quantity === 'finalWeights' ? t.sameWeights : t.sameThroughout(what, reading.rows.length)}</p>${mixedUp}`;
    }
    const { epoch, theirs, ours } = difference;
    const conventions = explanation?.conventions.map((name) => html`<li>${t.conventions[name]}</li>`);
    return html`
      <strong>${reading.quantity === 'finalWeights' ? t.finalWeightsDiffer(epoch) : t.firstDiffers(what, epoch)}</strong>
      <dl><dt>${t.yours}</dt><dd>${theirs.join(', ')}</dd><dt>${t.ours}</dt><dd>${ours.map(formatPrecisely).join(', ') || t.overflow}</dd></dl>
      ${explanation ? html`<p>${t.explainedBy}</p><ul>${conventions}</ul>` : html`<p>${t.unexplained}</p>`}
      ${explanation && lab.locks.names.length === 0 ? button(t.showMine, () => lab.change(() => explanation.experiment)) : nothing}`;
  }

  function finding(): unknown {
    const [outcome] = lab.outcomes;
    const { pasted, printout, quantity } = entry;
    if (outcome?.training.runs.length !== 1) return html`<p>${t.needsTwoClasses}</p>`;
    if (pasted.length > maxCharacters) return html`<p>${t.tooLong(maxCharacters)}</p>`;
    if (printout.rows.length === 0) return pasted.trim() ? html`<p>${t.noNumbers}</p>` : nothing;
    const work = diagnosis.get([outcome, printout, quantity], () =>
      lab.begin(diagnose(lab.experiment, printout, quantity)),
    );
    const cancel = (): void => {
      work.cancel();
      lab.refresh();
    };
    if (work.state === 'running')
      return html`<progress aria-label=${t.searching} value=${work.progress}></progress>${button(lab.t.cancel, cancel)}`;
    if (work.state !== 'done') return nothing;
    return html`${work.value ? explained(work.value) : html`<p>${t.wrongShape}</p>`}${printout.abridged ? html`<p class="note">${t.abridged}</p>` : nothing}`;
  }

  return {
    styles,
    render() {
      const options = [[undefined, t.guess] as const, ...quantities.map((name) => [name, t.quantities[name]] as const)];
      return html`<div class="stack your-code">
        <strong>${t.title}</strong>
        <label class="field">
          <span class="note">${t.instructions}</span>
          <textarea spellcheck="false" placeholder="[2, 2, 3, 1, 0, 0, 0, 0, 0, 0]" .value=${entry.pasted} @input=${paste}></textarea>
        </label>
        <div class="row">${select({ label: t.theseAre, value: entry.quantity, options, set: chooseQuantity })}</div>
        <div class="stack finding" aria-live="polite">${finding()}</div>
      </div>`;
    },
  };
}
