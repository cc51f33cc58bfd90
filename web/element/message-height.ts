/**
 * Keeps the messages above the figure, which have the class `held`, at their height until the pointer is released, so
 * that nothing moves under it. While points are edited they then keep that room, also once a notice has gone.
 */
export function holdMessages(press: PointerEvent): void {
  // A menu's open list swallows the release.
  if (press.button !== 0 || (press.target as Element).matches('select')) return;
  const messages = (press.currentTarget as Element).querySelectorAll<HTMLElement>('.held');
  for (const message of messages) {
    const { height } = getComputedStyle(message);
    Object.assign(message.style, { height, overflow: 'hidden' });
    if ((press.target as Element).closest('.editing .regions')) message.style.minHeight = height;
  }
  const pressed = new AbortController();
  const release = (): void => {
    pressed.abort();
    for (const { style } of messages) style.height = style.overflow = '';
  };
  for (const type of ['pointerup', 'pointercancel', 'contextmenu'])
    addEventListener(type, release, { capture: true, signal: pressed.signal });
}

/** Gives back the room that was kept while points were edited. */
export function releaseRoom(root: ParentNode): void {
  for (const { style } of root.querySelectorAll<HTMLElement>('.held')) style.minHeight = '';
}
