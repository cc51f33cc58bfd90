import type { Lab } from './lab.ts';
import { holdsText } from './number-entry.ts';

/** Ctrl+Z undoes, and Ctrl+Shift+Z or Ctrl+Y redoes. Text that is being typed keeps the browser's own undo. */
export function undoByKey(lab: Lab, event: KeyboardEvent): void {
  const key = event.key?.toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  if (!command || (key !== 'z' && key !== 'y') || holdsText(event.composedPath()[0] as Element)) return;
  event.preventDefault();
  event.stopPropagation();
  if (key === 'y' || event.shiftKey) lab.redo();
  else lab.undo();
}
