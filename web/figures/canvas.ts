import { type MarkersShape, markerOutlines, type Paint, type Scene, type Shape, type Theme } from './scene.ts';

type Context = CanvasRenderingContext2D;

/** Above this many, markers are stamped pixel by pixel, which is far faster than a path for each. */
const manyMarkers = 400;

function finish(context: Context, { fill, stroke }: Paint): void {
  if (fill) context.fill('evenodd');
  if (stroke) context.stroke();
}

function usePaint(context: Context, paint: Paint): void {
  context.globalAlpha = paint.opacity ?? 1;
  if (paint.fill) context.fillStyle = paint.fill;
  if (paint.stroke) context.strokeStyle = paint.stroke;
  context.lineWidth = paint.width ?? 1;
  context.lineJoin = 'round';
  context.setLineDash(paint.dash ?? []);
}

function drawMarker(context: Context, shape: MarkersShape, x: number, y: number): void {
  const outline = markerOutlines[shape.marker];
  context.beginPath();
  if (!outline) context.arc(x, y, shape.radius, 0, 2 * Math.PI);
  else
    for (let k = 0; k < outline.length; k += 2)
      context.lineTo(x + outline[k] * shape.radius, y + outline[k + 1] * shape.radius);
  context.closePath();
  finish(context, shape);
}

const scratchContext = (options?: CanvasRenderingContext2DSettings): Context =>
  document.createElement('canvas').getContext('2d', options) as Context;
let scratch: { sprite: Context; layer: Context; image?: ImageData } | undefined;

/** One marker's coverage: for each pixel that it touches, the offset from its centre and the opacity. */
function spriteOf(
  context: Context,
  shape: MarkersShape,
  ratio: number,
  rowLength: number,
): { reach: number; dots: Int32Array } {
  const reach = Math.ceil((shape.radius * 1.4 + 1) * ratio);
  const side = 2 * reach + 1;
  context.canvas.width = context.canvas.height = side;
  context.setTransform(ratio, 0, 0, ratio, reach + 0.5, reach + 0.5);
  usePaint(context, shape);
  drawMarker(context, { ...shape, stroke: shape.fill ? undefined : shape.stroke }, 0, 0);
  const { data } = context.getImageData(0, 0, side, side);
  const dots: number[] = [];
  for (let pixel = 0; pixel < side * side; pixel++) {
    const offset = (Math.floor(pixel / side) - reach) * rowLength + (pixel % side) - reach;
    if (data[4 * pixel + 3] > 8) dots.push(4 * offset + 3, data[4 * pixel + 3]);
  }
  return { reach, dots: Int32Array.from(dots) };
}

/** Accumulates the markers' opacity in a layer, and then colours the layer. */
function stampMarkers(context: Context, shape: MarkersShape, ratio: number): void {
  scratch ??= { sprite: scratchContext({ willReadFrequently: true }), layer: scratchContext() };
  const { layer } = scratch;
  const { width, height } = context.canvas;
  if (scratch.image?.width !== width || scratch.image.height !== height) {
    Object.assign(layer.canvas, { width, height });
    scratch.image = new ImageData(width, height);
  }
  const bytes = new Uint8Array(scratch.image.data.buffer).fill(0);
  const { reach, dots } = spriteOf(scratch.sprite, shape, ratio, width);
  const { at } = shape;
  for (let i = 0; i < at.length; i += 2) {
    const x = Math.floor(at[i] * ratio);
    const y = Math.floor(at[i + 1] * ratio);
    if (!(x >= reach && x < width - reach && y >= reach && y < height - reach)) continue;
    const centre = 4 * (y * width + x);
    for (let k = 0; k < dots.length; k += 2)
      bytes[centre + dots[k]] += ((255 - bytes[centre + dots[k]]) * dots[k + 1]) >> 8;
  }
  layer.putImageData(scratch.image, 0, 0);
  layer.globalCompositeOperation = 'source-in';
  layer.fillStyle = shape.fill ?? shape.stroke ?? '';
  layer.fillRect(0, 0, width, height);
  context.resetTransform();
  context.globalAlpha = 1;
  context.drawImage(layer.canvas, 0, 0);
}

function draw(context: Context, shape: Shape, theme: Theme, ratio: number): void {
  context.save();
  context.beginPath();
  if (shape.kind !== 'clip') usePaint(context, shape);
  if (shape.kind === 'clip') {
    const { left, right, top, bottom } = shape.rect;
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    for (const inner of shape.shapes) draw(context, inner, theme, ratio);
  } else if (shape.kind === 'path') {
    for (const points of shape.lines) {
      context.moveTo(points[0], points[1]);
      for (let k = 2; k < points.length; k += 2) context.lineTo(points[k], points[k + 1]);
      if (shape.closed) context.closePath();
    }
    finish(context, shape);
  } else if (shape.kind === 'text') {
    context.font = `${shape.size}px ${theme.font}`;
    context.textAlign = shape.align;
    context.textBaseline = 'middle';
    context.translate(shape.x, shape.y);
    if (shape.upright) context.rotate(-Math.PI / 2);
    context.fillText(shape.text, 0, 0);
  } else if (shape.at.length > 2 * manyMarkers) {
    stampMarkers(context, shape, ratio);
  } else {
    for (let i = 0; i < shape.at.length; i += 2) drawMarker(context, shape, shape.at[i], shape.at[i + 1]);
  }
  context.restore();
}

/** Draws a scene over the whole canvas, which has `ratio` of its own pixels to each CSS pixel. */
export function paintScene(canvas: HTMLCanvasElement, scene: Scene, theme: Theme, ratio: number): void {
  const context = canvas.getContext('2d') as Context;
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = theme.paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(ratio, ratio);
  for (const shape of scene) draw(context, shape, theme, ratio);
}
