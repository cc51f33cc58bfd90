import { area, label, line, markers, rectangle, type Scene, type Shape, type Surface, textWidth } from './scene.ts';

/** The words and numbers of one step, ready to print. */
export interface Neuron {
  inputs: { input: string; weight: string }[];
  netInput: string;
  output: string;
  error: string;
  /** Adaline takes its error before the step function, and the perceptron after it. */
  errorBeforeStep: boolean;
  captions: { sum: string; step: string };
}

type Place = [x: number, y: number];

export function arrow([x0, y0]: Place, [x1, y1]: Place, colour: string, width = 1.2, dash?: number[]): Shape[] {
  const size = 5 + 2 * width;
  const angle = Math.atan2(y1 - y0, x1 - x0);
  const barb = (turn: number, length = size): number[] => [
    x1 - length * Math.cos(angle + turn),
    y1 - length * Math.sin(angle + turn),
  ];
  return [
    line([x0, y0, ...barb(0, size / 2)], { stroke: colour, width, dash }),
    area([[x1, y1, ...barb(0.45), ...barb(-0.45)]], { fill: colour }),
  ];
}

/** Widths of the inputs, weights, net input and output, in ems. Usual numbers fit the minimum, so playback seldom moves them. */
function columnWidths({ inputs, netInput, output }: Neuron): number[] {
  const widest = (texts: string[]): number => Math.max(...texts.map((text) => textWidth(text, 1)));
  return [
    Math.max(7, widest(inputs.map(({ input }) => input)) + 0.6),
    Math.max(8.5, widest(inputs.map(({ weight }) => weight)) * 1.2),
    Math.max(6.6, widest([netInput]) + 0.8),
    Math.max(4, widest([output]) + 0.5),
  ];
}

export function neuronScene({ width, height, theme: given }: Surface, neuron: Neuron): Scene {
  const columns = columnWidths(neuron);
  // The sum and the step function are each 2.5 ems wide.
  const em = width / columns.reduce((sum, each) => sum + each, 5);
  const theme = { ...given, fontSize: Math.min(given.fontSize, em) };
  const size = theme.fontSize;
  const radius = size * 1.25;
  const inputX = columns[0] * em;
  const sumX = inputX + (columns[1] + 1.25) * em;
  const stepX = sumX + (columns[2] + 2.5) * em;
  const errorY = height - size;
  const [top, bottom] = [size * 1.5, errorY - size * 2];
  const middle = (top + bottom) / 2;
  const tapX = neuron.errorBeforeStep ? (sumX + stepX) / 2 : (stepX + radius + width) / 2;
  const caption = { fill: theme.muted, size: size * 0.9 };
  const outline = { stroke: theme.ink, fill: theme.paper, width: 1.2 };
  const inputs = neuron.inputs.flatMap(({ input, weight }, index): Shape[] => {
    const y = top + ((bottom - top) * index) / (neuron.inputs.length - 1);
    const elbow = inputX + (sumX - radius - inputX) * 0.8;
    const angle = Math.atan2(y - middle, sumX - elbow);
    return [
      label(input, inputX - size / 2, y, theme, { align: 'end' }),
      line([inputX, y, elbow, y, sumX - radius * Math.cos(angle), middle + radius * Math.sin(angle)], {
        stroke: theme.muted,
      }),
      label(weight, (inputX + elbow) / 2, y - size * 0.7, theme, { size: size * 0.92, fill: theme.accent }),
    ];
  });
  const half = radius * 0.55;
  return [
    ...inputs,
    ...arrow([sumX + radius, middle], [stepX - radius, middle], theme.muted),
    ...arrow([stepX + radius, middle], [width - 2, middle], theme.muted),
    markers([sumX, middle], 0, radius, outline),
    label('Σ', sumX, middle + 1, theme, { size: size * 1.25 }),
    rectangle({ left: stepX - radius, right: stepX + radius, top: middle - radius, bottom: middle + radius }, outline),
    line([stepX - half, middle + half, stepX, middle + half, stepX, middle - half, stepX + half, middle - half], {
      stroke: theme.ink,
      width: 1.6,
    }),
    label(neuron.captions.sum, sumX + size * 1.1, middle - radius - size, theme, caption),
    label(neuron.captions.step, stepX, middle - radius - size, theme, caption),
    label(neuron.netInput, (sumX + stepX) / 2, middle - size * 0.8, theme),
    label(neuron.output, (stepX + radius + width) / 2 - 2, middle - size * 0.8, theme),
    markers([tapX, middle], 0, 3, { fill: theme.accent }),
    ...arrow([tapX, middle], [tapX, errorY - size * 0.9], theme.accent, 1.5, [4, 3]),
    label(neuron.error, Math.min(width - 2, tapX + textWidth(neuron.error, size) / 2), errorY, theme, {
      align: 'end',
      size: Math.min(size, width / textWidth(neuron.error, 1)),
      fill: theme.accent,
    }),
  ];
}
