import { css, html, nothing, type TemplateResult } from 'lit';
import type { Rect } from '../../figures/scene.ts';
import type { Messages } from '../../locales/messages.ts';
import { bearing, type Grip, type Handles } from './line-dragger.ts';
import { between, distance, placedAt, within } from './pixels.ts';

export const handleStyles = css`
  /* The element is the target, which is larger than what is drawn. */
  .handle { position: absolute; display: grid; place-items: center; width: 28px; height: 28px; translate: -50% -50%; border-radius: 50%; opacity: 0; touch-action: none; }
  .handle svg { width: 19px; height: 19px; border-radius: 50%; box-shadow: 0 0 0 1px var(--edge), 0 1px 4px #0004; background: var(--paper); fill: none; stroke: var(--ink); stroke-width: 1.3; stroke-linecap: round; stroke-linejoin: round; }
  .handle.fetch { width: max-content; max-width: 80%; height: auto; min-height: 2.2em; padding: 0 0.9em; border: 1.5px dashed var(--ink); border-radius: 1.1em; font-size: 0.87em; background: var(--paper); }
  :is(.regions:hover, .regions:focus-visible, .pointing:focus-within, .pointing.inviting) .handle { opacity: 1; }
  @media (any-pointer: coarse) {
    .handle { width: 44px; height: 44px; opacity: 1; }
  }
  .pointing.playing:not(:focus-within) .handle { opacity: 0; pointer-events: none; }
  @media print { .pointing { display: none; } }
`;

const icons = {
  move: 'M8 3v10M5.8 5.2L8 3l2.2 2.2M5.8 10.8L8 13l2.2-2.2',
  turn: 'M6.5 3.5q5 4.5 0 9M6.5 6.3V3.5h2.8M6.5 9.7v2.8h2.8',
};
/** A line that only cuts a corner has room for one handle. */
const roomForThree = 70;

/** The grip of the handle that an event is on. */
export function gripOf({ target }: Event): Grip | undefined {
  const name = (target as Element | null)?.closest<HTMLElement>('.handle')?.dataset.grip;
  return name === undefined || name === 'middle' ? name : (Number(name) as Grip);
}

/** The handles on the line, or one that fetches a line which is out of sight. The middle one may take the keys. */
export function handles(
  t: Messages<'pointing'>,
  { ends, inSight }: Handles,
  frame: Rect,
  keyed: boolean,
): TemplateResult {
  const icon = (path: string, angle: number): TemplateResult =>
    html`<svg viewBox="0 0 16 16" aria-hidden="true" .style=${`rotate:${angle}rad`}><path d=${path}></path></svg>`;
  const end = (grip: 0 | 1): TemplateResult =>
    html`<div class="handle" data-grip=${grip} .style=${placedAt(ends[grip])}>${icon(icons.turn, bearing(ends[1 - grip], ends[grip]))}</div>`;
  // A line that is being moved can carry an end out of the frame.
  const framed = (grip: 0 | 1): boolean => distance(ends[grip], within(frame, ends[grip])) === 0;
  const ifKeyed = (value: unknown): unknown => (keyed ? value : nothing);
  return html`
    ${inSight && distance(...ends) > roomForThree ? ([0, 1] as const).filter(framed).map(end) : nothing}
    <div class="handle ${inSight ? '' : 'fetch'}" data-grip="middle" role=${ifKeyed('application')} tabindex=${ifKeyed(0)} aria-label=${ifKeyed(t.lineKeys)} .style=${placedAt(inSight ? between(...ends) : ends[0])}>${inSight ? icon(icons.move, bearing(...ends)) : t.fetchLine}</div>`;
}
