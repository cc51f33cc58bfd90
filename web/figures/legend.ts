import { label, line, markers, type Paint, type Shape, type Surface, shortened, textWidth } from './scene.ts';

/** Draws the sample of a mark around a place. */
export type Swatch = (x: number, y: number) => Shape;

export const markerSwatch =
  (marker: number, radius: number, paint: Paint): Swatch =>
  (x, y) =>
    markers([x, y], marker, radius, paint);

/** The line reaches `dx` and `dy` to each side of the place. */
export const lineSwatch =
  (dx: number, dy: number, paint: Paint): Swatch =>
  (x, y) =>
    line([x - dx, y - dy, x + dx, y + dy], paint);

/** Where each name goes, in rows above the frame. There a legend covers nothing, wherever the data lies. */
export interface LegendLayout {
  size: number;
  places: { text: string; x: number; y: number }[];
  height: number;
}

/** In units of the type's size. */
const [swatchWidth, gap, rowHeight] = [1.7, 0.7, 1.35];
const usualRows = 3;

/** A single row begins at `indent`, if it fits. */
export function layOutLegend({ width, theme }: Surface, names: string[], indent: number): LegendLayout {
  const size = Math.min(theme.fontSize, width / 34 + 2);
  const widthOf = (text: string): number => textWidth(text, size) + size * (swatchWidth + gap);
  const flow = (texts: string[]): LegendLayout => {
    const total = texts.reduce((sum, text) => sum + widthOf(text), 0);
    let [x, row] = [Math.max(0, Math.min(indent, width - total)), 0];
    const places = texts.map((text) => {
      if (x > 0 && x + widthOf(text) - size * gap > width) [x, row] = [0, row + 1];
      x += widthOf(text);
      return { text, x: x - widthOf(text), y: size * rowHeight * (row + 0.5) };
    });
    return { size, places, height: texts.length > 0 ? size * rowHeight * (row + 1) : 0 };
  };
  // Long names are shortened only where they would leave the figure too little room.
  const inColumns = (columns: number): LegendLayout =>
    flow(names.map((name) => shortened(name, size, width / columns - size * (swatchWidth + gap))));
  const whole = inColumns(1);
  return whole.height <= size * rowHeight * usualRows ? whole : inColumns(names.length > 6 ? 3 : 2);
}

/** Draws the plot's names from the `first`, one for each swatch. */
export function legend(at: Surface & { legend: LegendLayout }, swatches: Swatch[], first = 0): Shape[] {
  const { size, places } = at.legend;
  return swatches.flatMap((swatch, index) => {
    const { text, x, y } = places[first + index];
    return [swatch(x + size * 0.75, y), label(text, x + size * swatchWidth, y, at.theme, { align: 'start', size })];
  });
}
