import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromJson } from '../../../web/experiment/json.ts';
import { languages } from '../../../web/locales/languages.ts';
import { pack } from '../../../web/sharing/fragment.ts';
import { toFragment } from '../../../web/sharing/link.ts';
import { eventually, expectAccessible, expectStatus, expectText, press, useBrowser } from '../../support/browser.mjs';
import { partsLoaded, post, settle, useBlog } from '../../support/embedding/hosts.mjs';

const site = useBrowser();
const blog = useBlog();
const exercise = await pack({ title: 'Homework', tasks: [{ kind: 'text', text: 'Why?' }] });

/** Answers the first request for a script in place of the server. */
async function failOnce(page, script, response = { status: 503 }) {
  await page.route(script, (route) => route.fulfill(response), { times: 1 });
}

/** All the words that are to be seen, also in shadow roots, once nothing more is loading or training. */
async function wordsOf(page) {
  await page.waitForLoadState();
  await settle(page);
  await partsLoaded(page);
  return page.evaluate(() => {
    const wordsIn = (node) =>
      node instanceof Text
        ? node.data
        : node.checkVisibility?.({ visibilityProperty: true }) === false
          ? ''
          : [...(node.shadowRoot ?? node).childNodes].map(wordsIn).join('');
    return wordsIn(document.body);
  });
}

/** A script that several pages load is made to fail on the first of them. */
const tried = new Set();

for (const [name, fragment, sign] of [
  ['index', '', /収束しました/],
  ['lessons', '', /パーセプトロン/],
  ['teacher', '', /採点/],
  ['exercise', `#${exercise}`, /Why\?/],
  ['embed', '', /収束しました/],
]) {
  test(`whichever script of ${name}.html fails once, the page works, or says so and works at the next try`, async () => {
    const address = `${site.url}${name}.html?lang=ja${fragment}`;
    const page = await site.open('about:blank');
    const scripts = new Set();
    page.on('request', (request) => request.resourceType() === 'script' && scripts.add(request.url()));
    await page.goto(address);
    await expectText(page.locator('body'), sign);
    const whole = await wordsOf(page);
    await page.close();
    // The page's imports all come by one way, so the first stands for them.
    const own = [...scripts].filter((script) => /\/(perceptron-lab\.js|parts\/(page|ja)-)/.test(script));
    const imported = [...scripts].find((script) => !own.includes(script));
    assert.ok(own.length >= 2);

    for (const script of [...own, imported ?? []].flat()) {
      if (tried.has(script)) continue;
      tried.add(script);
      const troubled = await site.open('about:blank');
      await failOnce(troubled, script);
      await troubled.goto(address);
      const retry = troubled.getByRole('alert').getByRole('button', { name: languages.ja.retry });
      await eventually(async () => {
        if ((await retry.count()) > 0) await retry.first().click();
        assert.equal(await wordsOf(troubled), whole, script);
      });
      await troubled.context().close();
    }
  });
}

test("an import of a page's script that fails again is reported", async () => {
  const page = await site.open('about:blank');
  await page.route(/parts\/(?!page-)/, (route) => route.fulfill({ status: 503 }));
  await page.goto(`${site.url}teacher.html`);
  await expectText(page.getByRole('alert'), languages.en.missing);
  await partsLoaded(page);
  await page.unrouteAll();
  await page.getByRole('button', { name: languages.en.retry }).click();
  await page.getByRole('heading', { level: 1 }).waitFor();
});

test('an index.html that is cut short says so over the poster, and a link survives the next try', async () => {
  const page = await site.open('about:blank');
  const html = await (await fetch(`${site.url}index.html`)).text();
  await page.route(
    '**/index.html*',
    (route) => route.fulfill({ contentType: 'text/html', body: html.slice(0, -5000) }),
    { times: 2 },
  );
  await page.goto(`${site.url}index.html`);
  await expectText(page.getByRole('alert'), languages.en.missing);
  assert.ok(await page.locator('[slot=poster]').isVisible());
  await page.goto(`${site.url}index.html?again#${await toFragment(fromJson({ runs: [{ settings: { epochs: 3 } }] }))}`);
  await press(page, languages.en.retry);
  await expectStatus(page, /after 3 epochs/);
});

test('index.html fetches Play and its words ahead, and says nothing if that fails', async () => {
  const page = await site.open('about:blank');
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await failOnce(page, '**/parts/player-*');
  const failed = page.waitForResponse('**/parts/player-*');
  await page.goto(`${site.url}index.html?lang=ja`);
  await failed;
  await partsLoaded(page);
  assert.equal(await page.getByRole('alert').filter({ hasText: /\S/ }).count(), 0);
  scripts.length = 0;
  await page.locator('perceptron-lab').evaluate((element) => element.play());
  await page.waitForFunction(() => document.querySelector('perceptron-lab').lab.timeline.position.sample > 0);
  assert.deepEqual(
    scripts.map((url) => url.match(/parts\/([a-z]+)/)[1]),
    ['player'],
  );
});

test("a network's login page in place of a script is a failure too", async () => {
  const page = await site.open('about:blank');
  await failOnce(page, '**/parts/ko-*', { contentType: 'text/html', body: '<!-- Log in -->' });
  await page.goto(`${site.url}teacher.html?lang=ko`);
  await expectText(page.getByRole('alert'), languages.ko.missing);
});

test('a language that fails to come leaves the page as it was, and can be chosen again', async () => {
  const page = await site.open('lessons.html', { viewport: { width: 320, height: 600 } });
  const heading = await page.getByRole('heading', { level: 1 }).innerText();
  await page.route('**/parts/**', (route) => route.fulfill({ status: 503 }));
  await page.locator('header select').selectOption('ko');
  await expectText(page.getByRole('alert'), languages.ko.missing);
  assert.equal(await page.getByRole('heading', { level: 1 }).innerText(), heading);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await expectAccessible(page);
  await partsLoaded(page);
  await page.unrouteAll();
  await page.locator('header select').selectOption('ja');
  await expectText(page.locator('header'), /レッスン/);
  assert.equal(await page.getByRole('button', { name: languages.ko.retry }).count(), 0);
});

test('a sandboxed frame says so too', async (context) => {
  // Not from `site.open`, which would fail at the rejection: such a frame cannot keep that from the console.
  const page = await site.browser.newPage();
  context.after(() => page.close());
  await failOnce(page, '**/parts/ja-*');
  const frame = `<iframe sandbox="allow-scripts" src="${site.url}lessons.html?lang=ja"></iframe>`;
  await page.goto(blog.publish(post(frame)));
  await page.frameLocator('iframe').getByRole('button', { name: languages.ja.retry }).click();
  await expectText(page.frameLocator('iframe').locator('header'), /レッスン/);
});
