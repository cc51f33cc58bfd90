import { isCrowd, paintCrowds } from './crowd.ts';
import { type Context, drawMarker, finish, usePaint } from './pen.ts';
import type { MarkersShape, Scene, Shape, Theme } from './scene.ts';

function draw(context: Context, shape: Shape, theme: Theme, ratio: number): void {
  context.save();
  context.beginPath();
  if (shape.kind !== 'clip') usePaint(context, shape);
  if (shape.kind === 'clip') {
    const { left, right, top, bottom } = shape.rect;
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    drawAll(context, shape.shapes, theme, ratio);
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
  } else {
    for (let i = 0; i < shape.at.length; i += 2) drawMarker(context, shape, shape.at[i], shape.at[i + 1]);
  }
  context.restore();
}

/** Crowds that follow one another are painted together. */
function drawAll(context: Context, shapes: Shape[], theme: Theme, ratio: number): void {
  const crowds: MarkersShape[] = [];
  for (const [index, shape] of shapes.entries()) {
    if (!isCrowd(shape)) draw(context, shape, theme, ratio);
    else if (crowds.push(shape) && !isCrowd(shapes[index + 1])) paintCrowds(context, crowds.splice(0), ratio);
  }
}

/** Draws a scene over the whole canvas, which has `ratio` of its own pixels to each CSS pixel. */
export function paintScene(canvas: HTMLCanvasElement, scene: Scene, theme: Theme, ratio: number): void {
  const context = canvas.getContext('2d') as Context;
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = theme.paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(ratio, ratio);
  drawAll(context, scene, theme, ratio);
}
