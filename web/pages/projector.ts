import { start } from '../api/navigation.ts';
import type { LabElement } from '../element/lab-element.ts';

/** Large type and marks, and keys that work wherever the focus is. The page's CSS does the first part. */
export const isProjecting = (): boolean => document.documentElement.hasAttribute('data-projector');

/** Every lab in a document or shadow root, also within other elements' shadow roots. */
function labsIn(root: ParentNode): LabElement[] {
  return [...root.querySelectorAll('*')].flatMap((element) =>
    element.localName === 'perceptron-lab'
      ? [element as LabElement]
      : element.shadowRoot
        ? labsIn(element.shadowRoot)
        : [],
  );
}

function heightInSight(element: Element): number {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

function onKey(event: KeyboardEvent): void {
  if (!isProjecting() || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  // Fields keep their keys, and a button keeps the space bar. A presenter's remote sends Page Up and Page Down.
  const focused = event.composedPath()[0] as Element;
  const ownsKey = event.key === ' ' ? 'input, select, textarea, button, summary' : 'input, select, textarea';
  if (!event.key.startsWith('Page') && focused.matches?.(ownsKey)) return;
  const [element] = labsIn(document).sort((a, b) => heightInSight(b) - heightInSight(a));
  if (!element || heightInSight(element) <= 0) return;
  const { timeline } = element.lab;
  const count = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[event.key];
  if (count) {
    timeline.pause();
    timeline.step(count);
  } else if (event.key === 'Home') timeline.seek(start);
  else if (event.key !== ' ') return;
  else if (timeline.playing) timeline.pause();
  else timeline.play();
  event.preventDefault();
}

export function setProjecting(on: boolean): void {
  document.documentElement.toggleAttribute('data-projector', on);
  addEventListener('keydown', onKey);
}
