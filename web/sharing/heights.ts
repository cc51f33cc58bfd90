import { heightsOf, leastFigureHeight } from './frame.ts';

/** The height to reserve for a lab before any script has run. */
export interface EmbedHeight {
  /** Its height as CSS, in terms of its container's width. */
  formula: string;
  /** One height for an iframe. embed.html stretches the figure to fill it. */
  frameHeight: number;
}

/** An iframe stays below the width at which the panel moves beside the figure, and the lab's height halves. */
export const maxFrameWidth = 860;
const [narrowest, phone, column, widest] = [280, 320, 680, 1400];

/** Lays a lab out at many widths. Nothing is painted in between, so it can be one that is on screen. */
export function measureHeight(element: HTMLElement): EmbedHeight {
  const at = (width: number): { figure: number; rest: number } => {
    element.style.width = `${width}px`;
    const { whole, figure } = heightsOf(element);
    return { figure, rest: whole - figure };
  };

  /** The figure grows smoothly. The rest jumps wherever a row wraps, and each jump becomes one term. */
  function jumps(from: number, low: number, to: number, high: number): string {
    if (Math.abs(high - low) <= 2) return '';
    if (to - from === 1)
      return ` ${high > low ? '+' : '-'} clamp(0px,(100cqw - ${from}px)*999,${Math.abs(high - low)}px)`;
    const middle = Math.floor((from + to) / 2);
    const { rest } = at(middle);
    return jumps(from, low, middle, rest) + jumps(middle, rest, to, high);
  }

  const [least, between, most] = [narrowest, 500, widest].map(at);
  const figure = `clamp(${least.figure}px,${between.figure / 5}cqw,${most.figure}px)`;
  const formula = `calc(${figure} + ${least.rest}px${jumps(narrowest, least.rest, widest, most.rest)})`;
  const usual = at(column);
  const frameHeight = Math.max(usual.figure + usual.rest, at(phone).rest + leastFigureHeight) + 2;
  element.style.width = '';
  return { formula, frameHeight };
}
