import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, labOf, useBrowser } from '../../support/browser.mjs';
import { colourAt, eachView, expectIris, settle, viewShown } from '../../support/embedding/hosts.mjs';

const site = useBrowser();
const tag = '<perceptron-lab></perceptron-lab>';
const [white, night] = [
  [255, 255, 255, 255],
  [0x15, 0x18, 0x1d, 255],
];

async function expectPaper(page, colour) {
  const paper = `rgb(${colour.slice(0, 3).join(', ')})`;
  const frame = await labOf(page).locator('[part=lab]').elementHandle();
  await page.waitForFunction(([lab, wanted]) => getComputedStyle(lab).backgroundColor === wanted, [frame, paper]);
  await labOf(page).locator('[part=figure]').waitFor();
  await eventually(async () => assert.deepEqual(await colourAt(labOf(page), 0, 0), colour));
}

/** The size and the type of everything in the element. */
const looks = (page) =>
  labOf(page)
    .locator('[part=lab]')
    .evaluate((lab) =>
      [lab, ...lab.querySelectorAll('*:not(option, path)')].map((node) => {
        const { width, height } = node.getBoundingClientRect();
        const { font, color, letterSpacing, textTransform, direction, textAlign } = getComputedStyle(node);
        return [node.localName, width, height, font, color, letterSpacing, textTransform, direction, textAlign].join();
      }),
    );

test('the CSS of the host changes nothing inside', async () => {
  const page = await site.openHost(`<div id="column">${tag}</div><style>#column { width: 1000px }</style>`);
  await expectIris(labOf(page));
  await viewShown(labOf(page));
  const before = await looks(page);
  await page.addStyleTag({
    content: `
      html { font-size: 5px; --ink: lime; --paper: red; --grid: 12px; --accent: none; }
      * { box-sizing: content-box !important; font: italic 900 40px/3 cursive !important; color: #300 !important;
          letter-spacing: 9px !important; text-transform: uppercase !important; text-align: right !important;
          white-space: pre !important; direction: rtl !important; text-indent: 3em; transition: none !important; }
      button, select, input, canvas, svg, p, label, .lab, .frame { display: none !important; }
      perceptron-lab { display: flex; }`,
  });
  await settle(page);
  assert.deepEqual(await looks(page), before);
  await expectIris(labOf(page));
});

for (const parent of [
  'display: flex',
  'display: flex; flex-direction: column; align-items: center',
  'display: grid; place-items: center',
  'display: table',
  'float: left',
]) {
  test(`it neither collapses nor overflows in a parent with ${parent}`, async () => {
    const page = await site.openHost(`<div style="${parent}">${tag}</div>`, { viewport: { width: 400, height: 800 } });
    await expectIris(labOf(page));
    assert.equal((await labOf(page).boundingBox()).width, 384);
  });
}

test('it hides when the host hides it', async () => {
  const page = await site.openHost(tag);
  await expectIris(labOf(page));
  for (const hide of ['main { visibility: hidden }', 'main { display: none }']) {
    const style = await page.addStyleTag({ content: hide });
    assert.equal(await labOf(page).locator('[part=figure]').isVisible(), false, hide);
    await style.evaluate((element) => element.remove());
  }
  await labOf(page).evaluate((lab) => lab.toggleAttribute('hidden'));
  assert.equal(await labOf(page).isVisible(), false);
});

test('it draws once a closed <details> is opened', async () => {
  const page = await site.openHost(`<details><summary>Try it</summary>${tag}</details>`);
  await page.getByText('Try it').click();
  await expectIris(labOf(page));
});

for (const lang of ['en', 'ja', 'ko']) {
  test(`every view fits 280 px in ${lang}`, async () => {
    const page = await site.openHost(
      `<div style="width: 280px"><perceptron-lab lang="${lang}"></perceptron-lab></div>`,
    );
    await expectIris(labOf(page));
    await labOf(page).locator('[part=tools] button').first().click();
    for await (const view of eachView(labOf(page))) {
      const widths = await labOf(page).evaluate((lab) => [
        lab.scrollWidth,
        lab.shadowRoot.querySelector('.lab').scrollWidth,
      ]);
      assert.deepEqual(widths, [280, 280], view);
    }
  });
}

test('it follows the scheme of the host, not of the system, as the host switches', async () => {
  const themes = '<style>.night { color: oklch(90% 0.02 250); background: #111 }</style>';
  const page = await site.openHost(themes + tag, { colorScheme: 'dark' });
  await expectPaper(page, white);
  await page.evaluate(() => document.body.classList.add('night'));
  await expectPaper(page, night);
  await labOf(page).evaluate((lab) => lab.setAttribute('theme', 'light'));
  await expectPaper(page, white);
  await labOf(page).evaluate((lab) => lab.removeAttribute('theme'));
  await expectPaper(page, night);
  await page.evaluate(() => document.body.classList.remove('night'));
  await expectPaper(page, white);
});

test('it follows a host that follows the system', async () => {
  const page = await site.openHost(`<style>html { color-scheme: light dark }</style>${tag}`, { colorScheme: 'dark' });
  await expectPaper(page, night);
  await page.emulateMedia({ colorScheme: 'light' });
  await expectPaper(page, white);
});

test('CSS variables reach the controls and the canvas, and parts can be styled', async () => {
  const parts = ['lab', 'controls', 'status', 'tools', 'figure', 'transport', 'tabs', 'panel'];
  const page = await site.openHost(`${tag}<style>
    main { --perceptron-lab-paper: #fff8e0; --perceptron-lab-accent: #008000; --perceptron-lab-class-1: #00ff00;
      --perceptron-lab-height: 333px; --perceptron-lab-font: serif; --perceptron-lab-font-size: 17px; }
    ${parts.map((part) => `perceptron-lab::part(${part})`)} { outline: 3px dotted; }
  </style>`);
  await expectPaper(page, [255, 248, 224, 255]);
  const style = (locator, name) => locator.evaluate((node, property) => getComputedStyle(node)[property], name);
  const play = page.getByRole('button', { name: 'Play' });
  assert.equal(await style(play, 'backgroundColor'), 'rgb(0, 128, 0)');
  assert.deepEqual([await style(play, 'fontFamily'), await style(play, 'fontSize')], ['serif', '17px']);
  assert.equal((await page.locator('[part=figure]').boundingBox()).height, 333);
  const [red, green] = await colourAt(labOf(page), 0.9, 0.75);
  assert.ok(green > red + 20);
  for (const part of parts) assert.equal(await style(page.locator(`[part=${part}]`), 'outlineStyle'), 'dotted', part);

  await page.$eval('main', (main) => main.style.setProperty('--perceptron-lab-paper', '#e0f8ff'));
  await expectPaper(page, [224, 248, 255, 255]);
});
