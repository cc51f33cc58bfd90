import assert from 'node:assert/strict';
import { chooseData, eventually, labOf } from '../browser.mjs';

export async function secondTab(first, url = first.url(), script = undefined) {
  const page = await first.context().newPage();
  if (script) await page.addInitScript(script);
  await page.goto(url);
  return page;
}

export const expectValue = (field, value) => eventually(async () => assert.equal(await field.inputValue(), value));

export const labShown = (page) => labOf(page).locator('.lab:not(.waiting)').waitFor();

/** Follows one of the header's links. */
export async function follow(page, name) {
  await Promise.all([
    page.waitForEvent('load'),
    page.locator('header').getByRole('link', { name, exact: true }).click(),
  ]);
  if (name === 'Lab') await labShown(page);
}

/** Brings out the drawing tools, on a blank sheet or on the points that are there. */
export async function startDrawing(page, blank = true) {
  await labShown(page);
  if (blank) await chooseData(page, 'Draw your own');
  await page
    .getByRole('button', { name: 'Edit points' })
    .evaluate((button) => button.ariaPressed === 'true' || button.click());
  await labOf(page).locator('[part=figure][role=application]').waitFor();
}

/** Clicks at a share of the figure's width and height, and returns that place on the page. */
export async function drawPoint(page, across, down) {
  const { x, y, width, height } = await labOf(page).locator('[part=figure]').boundingBox();
  const at = { x: x + across * width, y: y + down * height };
  await page.mouse.click(at.x, at.y);
  return at;
}
