import { html, nothing, type TemplateResult } from 'lit';
import { button } from './fields.ts';
import type { Lab } from './lab.ts';
import type { Part } from './parts.ts';

const icons = {
  pencil: 'M2.5 13.5l.8-3.3 7.5-7.5 2.5 2.5-7.5 7.5z',
  undo: 'M5.5 3l-3 3 3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10.5 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9',
  restore: 'M2 8l6-5.5L14 8M3.8 6.8v6.7h8.4V6.8',
};

/** Edit points, and the drawing tools if they are open. */
export function editingButtons(lab: Lab, tools: Part | undefined): TemplateResult {
  const { t, canDraw } = lab;
  const toggle = (): void => lab.setEditing(!lab.editing);
  return html`
    ${button(t.editPoints, toggle, { icon: icons.pencil, kind: 'quiet', pressed: canDraw && lab.editing, disabled: !canDraw, bare: !!tools })}
    ${tools?.render()}`;
}

export function historyButtons(lab: Lab): TemplateResult {
  const step = (name: 'undo' | 'redo', steps: number): TemplateResult =>
    button(lab.t[name], () => lab[name](), { icon: icons[name], bare: true, kind: 'quiet', disabled: steps === 0 });
  return html`<span class="history">${step('undo', lab.undoSteps)}${step('redo', lab.redoSteps)}</span>`;
}

/** It overlays an empty corner of the figure, so that nothing moves when it appears. */
export function restoreButton(lab: Lab): unknown {
  if (!lab.differsFromOriginal) return nothing;
  const { restore } = lab.t;
  return html`<div class="restore" title=${restore}>${button(restore, () => lab.restore(), { icon: icons.restore, kind: 'quiet' })}</div>`;
}
