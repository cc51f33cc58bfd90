import { start } from '../api/navigation.ts';
import type { Lab } from '../element/lab.ts';
import type { LabElement } from '../element/lab-element.ts';
import { undoByKey } from '../element/undo-keys.ts';

// The site's own pages send keys to a lab that does not have the focus. An embed never does.

/** Large type and marks, from the page's CSS, and the presenter's keys. */
export const isProjecting = (): boolean => document.documentElement.hasAttribute('data-projector');

/** Every lab in a document or shadow root, also within other elements' shadow roots. */
function labsIn(root: ParentNode): LabElement[] {
  return [...root.querySelectorAll('*')].flatMap((element) => {
    if (element.localName === 'perceptron-lab') return [element as LabElement];
    return element.shadowRoot ? labsIn(element.shadowRoot) : [];
  });
}

function heightInSight(element: Element): number {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

function labInSight(): Lab | undefined {
  const [element] = labsIn(document).sort((a, b) => heightInSight(b) - heightInSight(a));
  return element && heightInSight(element) > 0 ? element.lab : undefined;
}

function undoFromBackground(event: KeyboardEvent): void {
  const onBackground = event.target === document.body && (event.ctrlKey || event.metaKey) && !event.defaultPrevented;
  const lab = onBackground && labInSight();
  if (lab) undoByKey(lab, event);
}

/** Whether the focus was last moved by a pointer, so that the user is not operating the focused control by keyboard. */
let pointed = false;

/** Whether the focused element has its own use for a key. A presenter's remote sends Page Up and Page Down. */
function keepsKey(focused: Element, key: string): boolean {
  if (focused.closest('dialog')) return true;
  if (key.startsWith('Page')) return false;
  if (focused.matches(':read-write')) return true;
  if (key === ' ')
    return !pointed && focused.matches('input:not([type=range]), select, button, summary, [role=application]');
  // A click on the figure, to show a point, leaves the arrows with the presenter.
  if (pointed && focused.closest('.regions:not(.with-tool)')) return false;
  if (focused.matches('[role=application]')) return key !== 'Home';
  return focused.matches(pointed ? '[type=range], [type=radio]' : 'input, select');
}

function handlePresenterKey(event: KeyboardEvent): void {
  const { key } = event;
  if (key === 'Tab') pointed = false;
  const count = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[key];
  if (!isProjecting() || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!(count || key === 'Home' || key === ' ') || keepsKey(event.composedPath()[0] as Element, key)) return;
  const timeline = labInSight()?.timeline;
  if (!timeline) return;
  event.preventDefault();
  event.stopPropagation();
  if (count) {
    timeline.pause();
    timeline.step(count);
  } else if (key === 'Home') timeline.seek(start);
  else if (timeline.playing) timeline.pause();
  else timeline.play();
}

export function listenToKeys(): void {
  addEventListener('keydown', undoFromBackground);
  // While capturing, since a lab keeps the keys of its controls from the page.
  addEventListener('keydown', handlePresenterKey, true);
  addEventListener('pointerdown', () => {
    pointed = true;
  });
}
