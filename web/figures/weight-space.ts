import { type Axis, framed, type Plot, plot } from './axes.ts';
import { markerSwatch } from './legend.ts';
import { area, type Coordinates, line, markers, type Scene, type Surface } from './scene.ts';

/** A slice of weight space. All places are x, y, x, y, … in weights. */
interface WeightMap {
  /** Where the loss is below each of some levels. */
  levels: Coordinates[][];
  solutions: Coordinates[];
  optimum?: Coordinates;
  /** From the start to now. */
  path: number[];
  words: Record<'start' | 'now' | 'optimum' | 'solutions', string>;
}

const outlines = { circle: 0, square: 1, star: 7 };
const solutionColour = '#2fae5f';
const optimumColour = '#ffc933';
const mostDots = 120;
const farthestPixel = 1e6;

/** The path in pixels. A diverging one is cut where it goes further than a canvas can draw. */
function pathPixels(at: Plot, path: number[]): Float64Array {
  const pixels = at.project(path);
  const tooFar = pixels.findIndex((pixel) => !(Math.abs(pixel) < farthestPixel));
  if (tooFar < 0) return pixels;
  const last = tooFar - (tooFar % 2);
  const [dx, dy] = [pixels[last] - pixels[last - 2], pixels[last + 1] - pixels[last - 1]];
  const share = Math.min(1, farthestPixel / Math.hypot(dx, dy));
  return Float64Array.of(...pixels.subarray(0, last), pixels[last - 2] + share * dx, pixels[last - 1] + share * dy);
}

function marksIn({ optimum, solutions }: WeightMap): (keyof WeightMap['words'])[] {
  const goal = optimum ? (['optimum'] as const) : solutions.length > 0 ? (['solutions'] as const) : [];
  return ['start', 'now', ...goal];
}

/** The loss's contours keep their true shape only on equal scales. */
export const weightSpacePlot = (surface: Surface, across: Axis, up: Axis, map: WeightMap): Plot =>
  plot(surface, across, up, { equalScales: !!map.optimum, names: marksIn(map).map((name) => map.words[name]) });

export function weightSpaceScene(at: Plot, map: WeightMap): Scene {
  const { levels, solutions, optimum, path } = map;
  const { ink, paper, accent, fontSize } = at.theme;
  const size = fontSize * 0.38;
  const marks: Record<keyof WeightMap['words'], Parameters<typeof markerSwatch>> = {
    solutions: [outlines.square, size, { fill: solutionColour, stroke: ink }],
    optimum: [outlines.star, size * 1.35, { fill: optimumColour, stroke: ink }],
    start: [outlines.circle, size, { fill: paper, stroke: ink, width: 2 }],
    now: [outlines.circle, size * 0.9, { fill: ink, stroke: paper }],
  };
  const pixels = pathPixels(at, path);
  const contours = levels.map((lines) => lines.map(at.project));
  const shapes = [
    ...contours.flatMap((lines) => [
      area(lines, { fill: accent, opacity: 0.075 }),
      area(lines, { stroke: accent, opacity: 0.45 }),
    ]),
    area(solutions.map(at.project), { fill: solutionColour, stroke: ink, opacity: 0.85 }),
    ...(optimum ? [markers(at.project(optimum), ...marks.optimum)] : []),
    line(pixels, { stroke: ink, width: path.length > 2 * mostDots ? 1 : 1.4 }),
    markers(pixels.subarray(0, 2 * mostDots), outlines.circle, 2, { fill: ink }),
    markers(pixels.subarray(0, 2), ...marks.start),
    markers(pixels.subarray(-2), ...marks.now),
  ];
  const swatches = marksIn(map).map((name) => markerSwatch(...marks[name]));
  return framed(at, shapes, swatches);
}
