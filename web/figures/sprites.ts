import { type Context, drawMarker, usePaint } from './paint.ts';
import type { MarkersShape } from './scene.ts';

// Copying a picture of a marker is faster than filling and stroking its path. There is a picture for each quarter of a
// pixel, across and down, so no marker is further than an eighth from its place.

const phases = 4;
const mostStyles = 64;
const spritesByStyle = new Map<string, ImageBitmap[]>();
let spriteCanvas: OffscreenCanvas | undefined;

/** The marker's centre is at (x, y) of the sprite's own pixels. */
function drawSprite(shape: MarkersShape, ratio: number, side: number, x: number, y: number): ImageBitmap {
  spriteCanvas ??= new OffscreenCanvas(1, 1);
  spriteCanvas.width = spriteCanvas.height = side;
  const context = spriteCanvas.getContext('2d') as unknown as Context;
  context.setTransform(ratio, 0, 0, ratio, x, y);
  usePaint(context, shape);
  drawMarker(context, shape, 0, 0);
  return spriteCanvas.transferToImageBitmap();
}

export function paintSprites(context: Context, shape: MarkersShape, ratio: number): void {
  const { at, radius, width = 1 } = shape;
  const reach = Math.ceil((radius * 1.4 + width / 2) * ratio);
  const style = [ratio, radius, width, shape.marker, shape.fill, shape.stroke, shape.opacity, shape.dash].join();
  const sprites = spritesByStyle.get(style) ?? [];
  if (spritesByStyle.size > mostStyles) spritesByStyle.clear();
  spritesByStyle.set(style, sprites);

  context.globalAlpha = 1;
  context.resetTransform();
  for (let i = 0; i < at.length; i += 2) {
    const x = Math.round(at[i] * ratio * phases);
    const y = Math.round(at[i + 1] * ratio * phases);
    const across = x & (phases - 1);
    const down = y & (phases - 1);
    const phase = across * phases + down;
    sprites[phase] ??= drawSprite(shape, ratio, 2 * reach + 1, reach + across / phases, reach + down / phases);
    context.drawImage(sprites[phase], (x - across) / phases - reach, (y - down) / phases - reach);
  }
  context.scale(ratio, ratio);
}
