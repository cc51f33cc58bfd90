import { type MarkersShape, markerOutlines, type Paint } from './scene.ts';

export type Context = CanvasRenderingContext2D;

export function fillAndStroke(context: Context, { fill, stroke }: Paint): void {
  if (fill) context.fill('evenodd');
  if (stroke) context.stroke();
}

export function usePaint(context: Context, paint: Paint): void {
  context.globalAlpha = paint.opacity ?? 1;
  if (paint.fill) context.fillStyle = paint.fill;
  if (!paint.stroke) return;
  context.strokeStyle = paint.stroke;
  context.lineWidth = paint.width ?? 1;
  context.lineJoin = 'round';
  context.setLineDash(paint.dash ?? []);
}

export function drawMarker(context: Context, shape: MarkersShape, x: number, y: number): void {
  const outline = markerOutlines[shape.marker];
  context.beginPath();
  if (!outline) context.arc(x, y, shape.radius, 0, 2 * Math.PI);
  else
    for (let k = 0; k < outline.length; k += 2)
      context.lineTo(x + outline[k] * shape.radius, y + outline[k + 1] * shape.radius);
  context.closePath();
  fillAndStroke(context, shape);
}
