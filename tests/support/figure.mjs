import { labOf } from './browser.mjs';

export const regionsOf = (page) => labOf(page).locator('[part=figure] canvas');

/**
 * Reads the decision-region figure back from its pixels. `box` is what its axes should span: left, right, bottom, top.
 * The frame is found in the picture, so nothing here trusts the code that drew it.
 */
export async function readFigure(page, box) {
  const canvas = regionsOf(page);
  const { width, height, ratio, base64 } = await canvas.evaluate((element) => {
    const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
    let text = '';
    for (let at = 0; at < data.length; at += 8192) text += String.fromCharCode(...data.subarray(at, at + 8192));
    return {
      width: element.width,
      height: element.height,
      ratio: element.width / element.clientWidth,
      base64: btoa(text),
    };
  });
  const bytes = Buffer.from(base64, 'base64');
  const rgb = (x, y) => [...bytes.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
  const inked = (x, y) => Math.abs(bytes[4 * (y * width + x) + 1] - bytes[4 * (width * height - 1) + 1]) > 20;
  const ruled = (count, length, isInked) => {
    const indexes = [...Array(length).keys()];
    return [...Array(count).keys()].filter((line) => indexes.filter((at) => isInked(line, at)).length > 0.65 * length);
  };
  const [columns, rows] = [ruled(width, height, inked), ruled(height, width, (y, x) => inked(x, y))];
  const [left, right, top, bottom] = [
    columns[0] + ratio,
    columns.at(-1) + 1 - ratio,
    rows[0] + ratio,
    rows.at(-1) + 1 - ratio,
  ];
  const pixel = (x, y) => [
    left + ((x - box[0]) / (box[1] - box[0])) * (right - left),
    bottom - ((y - box[2]) / (box[3] - box[2])) * (bottom - top),
  ];
  const colourAt = (x, y) => rgb(...pixel(x, y).map(Math.floor));
  return {
    colourAt,
    /** 'red' or 'blue' for those regions' own tints in the light scheme, else the colour. */
    tintAt(x, y) {
      const tints = { red: [250, 227, 227], blue: [227, 233, 249], green: [228, 242, 232] };
      const colour = colourAt(x, y);
      return (
        Object.keys(tints).find((name) => tints[name].every((part, k) => Math.abs(part - colour[k]) < 4)) ?? `${colour}`
      );
    },
    /** Where a value is in the viewport now. */
    async screenAt(x, y) {
      const now = await canvas.boundingBox();
      const [across, down] = pixel(x, y);
      return [now.x + (across * now.width) / width, now.y + (down * now.height) / height];
    },
  };
}
