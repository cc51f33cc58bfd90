import { ticks } from 'd3-array';
import { type LegendLayout, layOutLegend, legend, type Swatch } from './legend.ts';
import { formatNumber } from './numbers.ts';
import { label, type Rect, rectangle, type Shape, type Surface, shortened, textWidth } from './scene.ts';

export interface Axis {
  title: string;
  from: number;
  to: number;
  /** The ticks are of (value − centre) / unit. */
  units?: { centre: number; unit: number };
  /** `powers` is for values that are logarithms to base 10. */
  ticks?: 'whole' | 'powers' | 'none';
}

/** A drawn pair of axes, and the conversions between values and pixels. */
export interface Plot extends Surface {
  rect: Rect;
  /** Left, right, bottom and top, as values. */
  box: readonly [number, number, number, number];
  x(value: number): number;
  y(value: number): number;
  valueAt(x: number, y: number): [number, number];
  /** Turns x, y, x, y, … into pixels. */
  project(values: ArrayLike<number>): Float64Array;
  /** The frame, the ticks and the titles. Draw them last. */
  frame: Shape[];
  legend: LegendLayout;
}

interface Tick {
  value: number;
  text: string;
}

function ticksOf({ from, to, units, ticks: kind }: Axis, count: number): Tick[] {
  if (kind === 'none') return [];
  const { centre, unit } = units ?? { centre: 0, unit: 1 };
  const [low, high] = [(from - centre) / unit, (to - centre) / unit];
  const all = ticks(low, high, Math.max(2, Math.min(count, kind === 'whole' ? high - low : count)));
  const whole = all.filter(Number.isInteger);
  const shown = kind === 'whole' || (kind === 'powers' && whole.length > 1) ? whole : all;
  // Enough digits that neighbouring labels differ, however narrow the range.
  const narrowness = Math.max(Math.abs(high), Math.abs(low)) / (high - low);
  const digits = Math.min(17, 3 + Math.ceil(Math.log10(Math.max(1, narrowness))));
  const asPower = (tick: number): string =>
    formatNumber(10 ** tick, Math.min(17, 2 + Math.max(0, Math.ceil(-Math.log10(high - low)))));
  return shown.map((tick) => ({
    value: tick * unit + centre,
    text: kind === 'powers' ? asPower(tick) : formatNumber(tick, digits),
  }));
}

/** Widens one axis, so that a unit is as long on both. */
function equalized(x: Axis, y: Axis, rect: Rect): [Axis, Axis] {
  const perPixel = (axis: Axis, pixels: number): number => (axis.to - axis.from) / (axis.units?.unit ?? 1) / pixels;
  const widen = (axis: Axis, factor: number): Axis => {
    const extra = ((axis.to - axis.from) * Math.max(0, factor - 1)) / 2;
    return { ...axis, from: axis.from - extra, to: axis.to + extra };
  };
  const ratio = perPixel(x, rect.right - rect.left) / perPixel(y, rect.bottom - rect.top);
  return [widen(x, 1 / ratio), widen(y, ratio)];
}

interface PlotOptions {
  equalScales?: boolean;
  indent?: number;
  /** The legend's, for which room is kept above the frame. */
  names?: string[];
}

export function plot(surface: Surface, across: Axis, up: Axis, options: PlotOptions = {}): Plot {
  const { equalScales, indent, names = [] } = options;
  const { width, height, theme } = surface;
  const size = theme.fontSize;
  const widest = (marks: Tick[]): number => Math.max(size * 1.2, ...marks.map(({ text }) => textWidth(text, size)));
  const yCount = Math.min(7, height / size / 4.5);
  const upTicks = ticksOf(up, yCount);
  const left = indent ?? size * (equalScales ? 2.8 : 2.2) + widest(upTicks);
  const layout = layOutLegend(surface, names, left);
  // On half pixels, so that the frame is sharp.
  const half = (pixels: number): number => Math.round(pixels) + 0.5;
  const rect = {
    left: half(left),
    right: half(width - size),
    top: half(Math.max(size * 0.6, layout.height + size * 0.25)),
    bottom: half(height - size * 3.3),
  };
  const [xAxis, yAxis] = equalScales ? equalized(across, up, rect) : [across, up];
  const [wide, tall] = [rect.right - rect.left, rect.bottom - rect.top];
  const x = (value: number): number => rect.left + ((value - xAxis.from) / (xAxis.to - xAxis.from)) * wide;
  const y = (value: number): number => rect.bottom - ((value - yAxis.from) / (yAxis.to - yAxis.from)) * tall;

  const xTicks = ticksOf(xAxis, Math.min(7, wide / (widest(ticksOf(xAxis, 5)) * 1.5 + size * 2)));
  const yTicks = equalScales ? ticksOf(yAxis, yCount) : upTicks;
  const tickLines = [
    ...xTicks.map(({ value }) => [x(value), rect.bottom, x(value), rect.bottom + 4]),
    ...yTicks.map(({ value }) => [rect.left - 4, y(value), rect.left, y(value)]),
  ];
  const muted = { fill: theme.muted };
  const rule = { stroke: theme.muted, opacity: 0.45 };
  const frame: Shape[] = [
    rectangle(rect, rule),
    { kind: 'path', lines: tickLines, ...rule },
    ...xTicks.map(({ value, text }) =>
      label(text, Math.min(x(value), width - textWidth(text, size) / 2), rect.bottom + size, theme, muted),
    ),
    ...yTicks.map(({ value, text }) => label(text, rect.left - 7, y(value), theme, { ...muted, align: 'end' })),
    label(shortened(xAxis.title, size, wide), rect.left + wide / 2, height - size * 0.8, theme),
    label(shortened(yAxis.title, size, tall + size), size * 0.7, rect.top + tall / 2, theme, { upright: true }),
  ];
  return {
    ...surface,
    rect,
    box: [xAxis.from, xAxis.to, yAxis.from, yAxis.to],
    x,
    y,
    valueAt: (px, py) => [
      xAxis.from + ((px - rect.left) / wide) * (xAxis.to - xAxis.from),
      yAxis.from + ((rect.bottom - py) / tall) * (yAxis.to - yAxis.from),
    ],
    project: (values) => Float64Array.from(values, (value, at) => (at % 2 ? y(value) : x(value))),
    frame,
    legend: layout,
  };
}

/** The shapes inside the plot's frame, and the legend above it. */
export function framed(at: Plot, shapes: Shape[], swatches: Swatch[] = []): Shape[] {
  return [{ kind: 'clip', rect: at.rect, shapes }, ...at.frame, ...legend(at, swatches)];
}

/** A range with some room at both ends. A single value gets a span too. */
export function padded(from: number, to: number, share = 0.1): [number, number] {
  const size = Math.max(Math.abs(from), Math.abs(to));
  const room = to - from > Math.max(size * 1e-14, 1e-300) ? (to - from) * share : size > 1e-300 ? size / 2 : 1;
  return [from - room, to + room];
}
