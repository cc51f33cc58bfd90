import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, expectStatus, expectText, labOf, openView, press, useBrowser } from '../../support/browser.mjs';
import { eachView, expectIris, post, useBlog } from '../../support/embedding/hosts.mjs';

const site = useBrowser();
const blog = useBlog();
const tag = '<perceptron-lab></perceptron-lab>';
const script = () => `<script src="${site.url}perceptron-lab.js"></script>`;
const ownScript = '<script src="/lab/perceptron-lab.js"></script>';

/** Opens every view, and with it every part that loads on demand. */
async function visitEveryView(page) {
  await expectIris(labOf(page));
  for await (const name of eachView(labOf(page)))
    assert.equal(await page.locator('[role=alert] .notice').count(), 0, name);
  await press(page, 'Edit points');
  await labOf(page).locator('[part=tools] button').nth(4).waitFor();
  await press(page, 'Share');
  await page.getByRole('dialog').getByRole('button', { name: 'Copy' }).first().waitFor();
  await page.getByRole('dialog').press('Escape');
}

test('the script and its parts load from a second origin that sends no CORS headers', async () => {
  const response = await fetch(`${site.url}perceptron-lab.js`);
  assert.equal(response.headers.get('access-control-allow-origin'), null);
  const page = await site.open('about:blank');
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto(blog.publish(post(script() + tag)));
  await visitEveryView(page);
  await labOf(page).evaluate((lab) => lab.setAttribute('lang', 'ko'));
  await expectStatus(page, /수렴했습니다/);
  const elsewhere = requested.filter((url) => !url.startsWith(site.url) && !url.endsWith('favicon.ico'));
  assert.deepEqual(elsewhere, [page.url()]);
  // The open views are still fetching their Korean, and each part's tag goes once it has loaded.
  await page.waitForFunction(() => document.scripts.length === 1);
});

test('a strict security policy is never violated', async () => {
  const page = await site.open('about:blank');
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) =>
      violations.push(`${event.violatedDirective} ${event.sample}`),
    );
  });
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  await page.goto(blog.publish(post(ownScript + tag), { 'content-security-policy': policy }));
  await visitEveryView(page);
  assert.deepEqual(await page.evaluate(() => violations), []);
});

test('parts carry the nonce of the script', async () => {
  const html = post(script().replace('<script', '<script nonce="abc"') + tag);
  const page = await site.open(
    blog.publish(html, { 'content-security-policy': "script-src 'nonce-abc' 'wasm-unsafe-eval'" }),
  );
  await expectText(await openView(page, 'Settings'), /Follow the conventions/);
});

for (const [way, attribute] of [
  ['async', 'async'],
  ['as a module', 'type="module"'],
]) {
  test(`the script finds its parts when it is loaded ${way}`, async () => {
    const page = await site.open(blog.publish(post(tag + ownScript.replace('<script', `<script ${attribute}`))));
    await expectText(await openView(page, 'Settings'), /Follow the conventions/);
  });
}

for (const [name, source] of [
  ['a post', () => blog.publish(post(script() + tag))],
  ['index.html', () => `${site.url}index.html`],
  ['embed.html', () => `${site.url}embed.html`],
]) {
  test(`${name} works in a frame with only allow-scripts`, async () => {
    const iframe = `<iframe sandbox="allow-scripts" width="1100" height="740" src="${source()}"></iframe>`;
    const page = await site.open(blog.publish(post(iframe)));
    const frame = page.frameLocator('iframe');
    // All three load their views in one way.
    await (name === 'index.html'
      ? visitEveryView(frame)
      : expectText(await openView(frame, 'Settings'), /conventions/));
    await frame.getByRole('spinbutton', { name: 'Epochs' }).first().fill('3');
    await expectStatus(frame, /after 3 epochs/);
  });
}

test('a host that has RequireJS keeps it to itself', async () => {
  // As RequireJS does, it refuses a module that it did not ask for.
  const requireJs = `<script>
    var define = () => { throw new Error('Mismatched anonymous define()'); }, require = define, requirejs = define;
    define.amd = { jQuery: true };
    var before = define;
  </script>`;
  const page = await site.open(blog.publish(post(script() + tag, requireJs)));
  await visitEveryView(page);
  assert.ok(await page.evaluate(() => define === before && require === before));
});

test('a Shift_JIS host reads the script and the Japanese dictionary alike', async () => {
  const page = await site.open('about:blank');
  // With no charset of its own, a script is read in the encoding of the page.
  await page.route('**/*.js', async (route) =>
    route.fulfill({ response: await route.fetch(), headers: { 'content-type': 'text/javascript' } }),
  );
  const html = post(`${script()}<perceptron-lab lang="ja"></perceptron-lab>`);
  await page.goto(blog.publish(html, { 'content-type': 'text/html; charset=Shift_JIS' }));
  assert.equal(await page.evaluate(() => document.characterSet), 'Shift_JIS');
  await expectIris(labOf(page));
  await expectStatus(page, /10回の更新を経て、第6エポックで収束しました/);
});

for (const [way, head, headers] of [
  ['by a security policy', '', { 'content-security-policy': "script-src 'self'" }],
  ['by the browser', '<script>delete window.WebAssembly</script>', {}],
]) {
  test(`where WebAssembly is blocked ${way}, a sentence says so and the fallback shows`, async () => {
    const html = post(`${ownScript}<perceptron-lab><p>A line between two species.</p></perceptron-lab>`, head);
    const page = await site.open(blog.publish(html, headers));
    await expectText(page.getByRole('alert'), /needs WebAssembly/);
    assert.ok(await page.getByRole('alert').isVisible());
    assert.ok(await page.getByText('A line between two species.').isVisible());
    assert.equal(await labOf(page).evaluate((lab) => lab.run), null);
    await labOf(page).evaluate((lab) => lab.setAttribute('eta', '0.5'));
  });
}

test('the content of the element shows without scripts, and only then', async () => {
  const address = blog.publish(post(`${script()}<perceptron-lab><p>A line between two species.</p></perceptron-lab>`));
  for (const javaScriptEnabled of [false, true]) {
    const page = await site.open(address, { javaScriptEnabled });
    assert.equal(await page.getByText('A line between two species.').isVisible(), !javaScriptEnabled);
  }
});

test('a part that fails to load says so, and comes at the next try', async () => {
  const page = await site.open(blog.publish(post(script() + tag)));
  await expectIris(labOf(page));
  await page.route('**/parts/**', (route) => route.abort());
  await choose(page, 'More', 'Settings');
  await expectText(page.getByRole('alert'), /could not be loaded/);
  await page.unrouteAll();
  await expectText(await openView(page, 'Settings'), /Follow the conventions/);
});
