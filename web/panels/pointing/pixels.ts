import type { Rect } from '../../figures/scene.ts';

export type Pixel = [x: number, y: number];

export const distance = ([x0, y0]: Pixel, [x1, y1]: Pixel): number => Math.hypot(x1 - x0, y1 - y0);

export const between = ([x0, y0]: Pixel, [x1, y1]: Pixel, share = 0.5): Pixel => [
  x0 + share * (x1 - x0),
  y0 + share * (y1 - y0),
];

/** The nearest place that is at least `inset` inside a rectangle. */
export const within = ({ left, right, top, bottom }: Rect, [x, y]: Pixel, inset = 0): Pixel => [
  Math.max(left + inset, Math.min(right - inset, x)),
  Math.max(top + inset, Math.min(bottom - inset, y)),
];

/** The style that puts an element at a place. */
export const placedAt = ([x, y]: Pixel): string => `left:${x}px;top:${y}px;`;
