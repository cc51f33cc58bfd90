import { css, html, nothing, type TemplateResult } from 'lit';
import { limits } from '#core-constants';
import { editPoints } from '../../controls/edit-points.ts';
import { swatch } from '../../controls/swatch.ts';
import { button, optionsOf } from '../../element/fields.ts';
import type { Lab } from '../../element/lab.ts';
import { classNames } from '../../element/names.ts';
import type { Part, Stage } from '../../element/parts.ts';
import { addClass, cleared } from '../../experiment/edits.ts';
import { loadMessages } from '../../locales/messages.ts';
import { type Mode, PointEditor } from './point-editor.ts';

const styles = css`
  .tool-group { display: inline-flex; flex-wrap: wrap; gap: 0.1em; }
  .lede:has(.tool-group) { display: grid; align-content: end; }
  .toolbar:has(.tool-group) { gap: 0 1em; justify-content: space-between; }
`;

/** The chosen tool is kept outside the toolbar, which is made afresh when the language changes. */
const choices = new WeakMap<Lab, Pick<PointEditor, 'mode' | 'label'>>();

/** The toolbar for drawing, dragging and erasing points. */
export default async function drawingTools(lab: Lab): Promise<Part> {
  const t = await loadMessages('drawing', lab.language);
  const editor = Object.assign(new PointEditor(lab, t.keys), choices.get(lab));
  let box: Stage['plot']['box'] | null = null;
  const choose = (choice: { mode?: Mode; label?: number }): void => {
    editor.putDown();
    Object.assign(editor, choice);
    choices.set(lab, { mode: editor.mode, label: editor.label });
    lab.refresh();
  };
  const chooseClass = (label: number): void =>
    choose({ label, mode: editor.mode === 'move' || editor.mode === 'erase' ? 'add' : editor.mode });

  function classButton(name: string, label: number, count: number): TemplateResult {
    const pressed = label === Math.min(editor.label, count - 1);
    return html`<button type="button" class="quiet bare" title=${name} aria-label=${name} aria-pressed=${pressed} @click=${() => chooseClass(label)}>${swatch(label)}</button>`;
  }

  function newClass(): void {
    editPoints(lab, addClass, box);
    chooseClass(lab.experiment.data.groups.length - 1);
  }

  return {
    styles,
    tool: () => editor,
    overlay(stage) {
      if (stage.plot.exported) return [];
      box = stage.plot.box;
      return editor.overlay(stage);
    },
    render() {
      const names = classNames(lab.t, lab.experiment.data);
      return html`
        <span class="tool-group" role="group" aria-label=${t.pointClass}>
          ${names.map((name, label) => classButton(name, label, names.length))}
          ${names.length < limits.classes ? button(t.addClass, newClass, { icon: 'M8 3v10M3 8h10', bare: true, kind: 'quiet' }) : nothing}
        </span>
        <span class="tool-group modes" role="group" aria-label=${t.tool}>
          ${optionsOf(t.modes).map(([mode, name]) => button(name, () => choose({ mode }), { pressed: mode === editor.mode, kind: 'quiet' }))}
        </span>
        <span class="tool-group">
          ${button(t.clear, () => editPoints(lab, cleared, box), { kind: 'quiet', disabled: lab.sample.labels.length === 0 })}
        </span>`;
    },
  };
}
