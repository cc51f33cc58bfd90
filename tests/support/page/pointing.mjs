import { labOf } from '../browser.mjs';

export const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const irisBox = [3.3, 8, 0, 6.1];

export const figureOf = (page) => labOf(page).locator('[part=figure]');

/** The place that lies so far across and down an element, as shares of its size. */
export async function placeIn(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + across * width, y + down * height];
}

export const netInput = ({ weights, bias }, values) => values.reduce((sum, x, j) => sum + weights[j] * x, bias);
