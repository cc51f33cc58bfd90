const waiting = new Set<() => void>();
let dragging = false;

function endDrag(): void {
  dragging = false;
  for (const save of waiting) {
    waiting.delete(save);
    save();
  }
}

function move({ buttons }: PointerEvent): void {
  if (buttons > 0) dragging = true;
  else endDrag();
}

addEventListener('pointermove', move, true);
for (const type of ['pointerup', 'pointercancel', 'keydown', 'visibilitychange', 'pagehide'])
  addEventListener(type, endDrag, true);

/** Saves at once, except in a drag, which changes an experiment in every frame: then as soon as it ends. */
export function saveAfterDrag(save: () => void): void {
  if (dragging) waiting.add(save);
  else save();
}
