import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pack } from '../../../web/sharing/fragment.ts';
import { expectAccessible, press, useBrowser } from '../../support/browser.mjs';
import { asFile, fitsTheWidth } from '../../support/exercises/pages.mjs';

const site = useBrowser();
const exercise = {
  title: 'Matrices',
  text: String.raw`Take $x \in \mathbb{R}^2$, $\boxed{b}$ and ![this](https://example.org/a.png).

$$W = \begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}$$

| Flowers | Sepal | Petal | Setosa | Versicolor | Virginica | Length $\|w\|$ |
|---|--:|---|---|---|---|---|
| {{rows}} | 1 | 2 | 3 | 4 | 5 | 6 |`,
  tasks: [
    {
      kind: 'choice',
      text: `Which is $${Array(9).fill('w_1 x_1').join(' + ')}$?`,
      options: [
        { text: String.raw`$\begin{bmatrix} ${Array(9).fill(0.25).join('&')} \end{bmatrix}$`, correct: true },
        { text: 'Neither' },
      ],
    },
  ],
};

async function expectRendered(place) {
  const prose = place.locator('.prose').first();
  assert.equal(await prose.locator('mi', { hasText: 'ℝ' }).count(), 1);
  const [one, two, three] = await prose
    .locator('mtd')
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect()));
  assert.ok(
    one.y === two.y && one.x < two.x && one.x === three.x && one.y < three.y,
    'the matrix has rows and columns',
  );
  assert.equal(await prose.locator('td').first().textContent(), '100');
  const styleOf = (locator, name) => locator.evaluate((it, key) => getComputedStyle(it)[key], name);
  assert.equal(await styleOf(prose.locator('td').first(), 'textAlign'), 'left');
  assert.equal(await styleOf(prose.locator('td').nth(1), 'textAlign'), 'right');
  assert.equal(await styleOf(prose.locator('mrow:has(> mi:text-is("b"))').last(), 'borderTopStyle'), 'solid');
}

test('tables and matrices render under a strict security policy, with no doctype and no request to elsewhere', async () => {
  const page = await site.open('about:blank');
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'none'";
  const body = `<meta charset="utf-8"><script defer src="perceptron-lab.js"></script><perceptron-exercise exercise="${await pack(exercise)}"></perceptron-exercise>`;
  await page.route('**/post.html', (route) =>
    route.fulfill({ contentType: 'text/html', headers: { 'content-security-policy': policy }, body }),
  );
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', ({ violatedDirective }) => violations.push(violatedDirective));
  });
  await page.goto(`${site.url}post.html`);
  await page.locator('form.task').waitFor();
  await expectRendered(page);
  assert.deepEqual(await page.evaluate(() => violations), []);
});

test('wide tables and formulas stay within a phone’s page, and are accessible', async () => {
  const page = await site.open(`exercise.html#${await pack(exercise)}`, { viewport: { width: 320, height: 640 } });
  await page.locator('form.task').waitFor();
  assert.ok(await page.locator('.table').evaluate((it) => it.scrollWidth > it.clientWidth));
  assert.ok(await fitsTheWidth(page));
  await expectAccessible(page);
});

test('they render on the teacher’s printed sheet', async () => {
  const page = await site.open('teacher.html');
  await page.locator('input[type=file]').first().setInputFiles(asFile('matrices.json', exercise));
  await press(page, 'Print');
  await page.locator('.paper .table').first().waitFor();
  await page.emulateMedia({ media: 'print' });
  await expectRendered(page.locator('.paper').first());
  const overflows = await page
    .locator('.paper :is(.table, .formula)')
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).overflowX));
  assert.deepEqual(overflows, Array(4).fill('visible'), 'nothing is cut off on paper');
});
