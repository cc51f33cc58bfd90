import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { root } from '../../tools/shell.mjs';
import { serveFolder } from '../../tools/tasks/serve.mjs';
import { launchBrowser } from '../../tools/toolchain/browser.mjs';

const site = { url: '', browser: undefined, open, openHost };
const errors = [];
let starting;

/** dist/ on a server, and a browser, which the test files of one process share. A test fails if any of its pages throws. */
export function useBrowser() {
  if (starting) return site;
  starting = Promise.all([serveFolder(join(root, 'dist')), launchBrowser()]);
  let server;
  before(async () => {
    [{ url: site.url, server }, site.browser] = await starting;
  });
  afterEach(async () => {
    await Promise.all(site.browser.contexts().map((context) => context.close()));
    assert.deepEqual(errors.splice(0), []);
  });
  after(async () => {
    await site.browser?.close();
    server?.close().closeAllConnections();
  });
  return site;
}

async function newPage(options) {
  const context = await site.browser.newContext({
    viewport: { width: 1366, height: 768 },
    locale: 'en-US',
    ...options,
  });
  const page = await context.newPage();
  page.on('pageerror', (error) => errors.push(error.stack));
  return page;
}

/** Opens a page of dist/. The options are Playwright's, for a browser context. */
async function open(path = 'index.html', options = {}) {
  const page = await newPage(options);
  if (path !== page.url()) await page.goto(new URL(path, site.url).href);
  return page;
}

/** Opens a blog post that has this body, and loads the script. */
async function openHost(body, options = {}) {
  const page = await newPage(options);
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Post</title><main><h1>Post</h1>${body}</main><script src="perceptron-lab.js"></script>`;
  await page.route('**/post.html', (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await page.goto(`${site.url}post.html`);
  return page;
}

export const labOf = (page) => page.locator('perceptron-lab').first();

/** Waits until the first element has a finished run, and returns its plain fields. */
export async function runOf(page) {
  await page.waitForFunction(() => document.querySelector('perceptron-lab')?.run);
  return JSON.parse(await labOf(page).evaluate((lab) => JSON.stringify(lab.run)));
}

export const experimentOf = (page) => labOf(page).evaluate((lab) => lab.experiment);

export async function setExperiment(page, experiment) {
  await labOf(page).evaluate((lab, json) => {
    lab.experiment = json;
  }, experiment);
}

/** Makes a page's clock run so many times as fast, so that Play takes a moment. */
export const hurry = (page, factor = 40) =>
  page.evaluate((speed) => {
    const [now, began] = [performance.now.bind(performance), performance.now()];
    performance.now = () => began + (now() - began) * speed;
  }, factor);

/** Repeats a check until it passes, for what Playwright cannot wait for itself. In the end it throws the last failure. */
export async function eventually(check) {
  for (const deadline = Date.now() + 30_000; ; await setTimeout(20)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Waits until a locator's text matches. */
export async function expectText(locator, pattern) {
  await locator
    .filter({ hasText: pattern })
    .first()
    .waitFor({ state: 'attached', timeout: 15_000 })
    .catch(async () => assert.fail(`Expected ${pattern} in: ${await locator.allTextContents()}`));
}

export const expectStatus = (page, pattern) => expectText(labOf(page).locator('[part=status] [role=status]'), pattern);
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const choose = (page, name, label) => page.getByRole('combobox', { name, exact: true }).selectOption({ label });

export const galleryButton = (page) => labOf(page).locator('[part=controls] [aria-haspopup=dialog]');

/** Chooses a data set, a way to bring in data, or an example, from the gallery. */
export async function chooseData(page, name) {
  await galleryButton(page).click();
  await press(page.getByRole('dialog'), name);
}

/** Opens a view by its English name, from the tabs or from the More menu, and returns its panel. */
export async function openView(page, name) {
  const tabs = labOf(page).locator('[part=tabs]');
  await tabs.waitFor();
  const tab = tabs.getByRole('button', { name, exact: true });
  await ((await tab.count()) > 0 ? tab.click() : choose(tabs, 'More', name));
  const panel = labOf(page).locator('[part=panel]');
  await panel.locator('*').first().waitFor();
  return panel;
}

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeSource);
  const faults = await page.evaluate(async () => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
    // Describing the elements that pass would take as long as checking them.
    const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`);
  });
  assert.deepEqual(faults, []);
}
