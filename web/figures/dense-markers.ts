import { type Context, drawMarker, usePaint } from './paint.ts';
import type { MarkersShape, Shape } from './scene.ts';

// Thousands of markers are written straight into pixels, which is far faster than a path for each. They have no outlines.

export const isDense = (shape?: Shape): boolean => shape?.kind === 'markers' && shape.at.length > 800;

/** One colour, and how much of each pixel of the canvas it covers. */
interface Mask {
  width: number;
  cover: Uint8Array;
  /** Red, green and blue, as in a pixel of an image. */
  colour: number;
}

const newContext = (options?: CanvasRenderingContext2DSettings): Context =>
  document.createElement('canvas').getContext('2d', options) as Context;
let scratch: { sprite: Context; layer: Context; image?: ImageData } | undefined;
const masks = new WeakMap<MarkersShape, Mask>();

function maskOf(sprite: Context, shape: MarkersShape, ratio: number, width: number, height: number): Mask {
  const reach = Math.ceil((shape.radius * 1.4 + 1) * ratio);
  const side = 2 * reach + 1;
  Object.assign(sprite.canvas, { width: side, height: side + 1 });
  sprite.fillStyle = shape.fill ?? shape.stroke ?? '';
  sprite.fillRect(0, side, 1, 1); // A spare pixel, which turns any CSS colour into numbers.
  sprite.setTransform(ratio, 0, 0, ratio, reach + 0.5, reach + 0.5);
  usePaint(sprite, shape);
  drawMarker(sprite, { ...shape, stroke: shape.fill ? undefined : shape.stroke }, 0, 0);
  const pixels = new Int32Array(sprite.getImageData(0, 0, side, side + 1).data.buffer);
  const touched = pixels.map((_, index) => index).filter((index) => index < side * side && pixels[index] >>> 24 > 8);
  const offsets = touched.map((index) => (Math.floor(index / side) - reach) * width + (index % side) - reach);
  const opacities = touched.map((index) => pixels[index] >>> 24);

  const cover = new Uint8Array(width * height);
  const { at } = shape;
  for (let i = 0; i < at.length; i += 2) {
    const x = Math.floor(at[i] * ratio);
    const y = Math.floor(at[i + 1] * ratio);
    if (!(x >= reach && x < width - reach && y >= reach && y < height - reach)) continue;
    const centre = y * width + x;
    for (let k = 0; k < offsets.length; k++)
      cover[centre + offsets[k]] += ((255 - cover[centre + offsets[k]]) * opacities[k]) >> 8;
  }
  return { width, cover, colour: pixels[side * side] & 0xffffff };
}

/** Paints the mask over the pixels. Red and blue are mixed in one product, and green in another. */
function composite(pixels: Int32Array, { cover, colour }: Mask): void {
  for (let i = 0; i < cover.length; i++) {
    const top = cover[i];
    if (top === 0) continue;
    const under = pixels[i];
    if (under === 0) {
      pixels[i] = (top << 24) | colour;
      continue;
    }
    const opacity = top + (((under >>> 24) * (255 - top)) >> 8);
    const share = ((top << 8) / opacity) | 0;
    const redAndBlue = (Math.imul(colour & 0xff00ff, share) + Math.imul(under & 0xff00ff, 256 - share)) >>> 8;
    const green = ((colour & 0xff00) * share + (under & 0xff00) * (256 - share)) >>> 8;
    pixels[i] = (opacity << 24) | (redAndBlue & 0xff00ff) | (green & 0xff00);
  }
}

export function paintDense(context: Context, shapes: MarkersShape[], ratio: number): void {
  scratch ??= { sprite: newContext({ willReadFrequently: true }), layer: newContext() };
  const { layer, sprite } = scratch;
  const { width, height } = context.canvas;
  if (scratch.image?.width !== width || scratch.image.height !== height) {
    Object.assign(layer.canvas, { width, height });
    scratch.image = new ImageData(width, height);
  }
  const pixels = new Int32Array(scratch.image.data.buffer).fill(0);
  for (const shape of shapes) {
    let mask = masks.get(shape);
    if (mask?.width !== width || mask.cover.length !== pixels.length)
      mask = maskOf(sprite, shape, ratio, width, height);
    masks.set(shape, mask);
    composite(pixels, mask);
  }
  layer.putImageData(scratch.image, 0, 0);
  context.save();
  context.resetTransform();
  context.globalAlpha = 1;
  context.drawImage(layer.canvas, 0, 0);
  context.restore();
}
