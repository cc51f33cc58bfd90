/**
 * Keeps the notice, the status and the toolbar, which have the class `held`, at their height until the pointer is released, so
 * that nothing moves under it. While points are edited they never shrink, even once a notice has gone.
 */
export function freezeMessages(press: PointerEvent): void {
  // A menu's open list receives the release, so the page never would.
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

/** Lets the messages shrink again, once points are no longer edited. */
export function unfreezeMessages(root: ParentNode): void {
  for (const { style } of root.querySelectorAll<HTMLElement>('.held')) style.minHeight = '';
}
