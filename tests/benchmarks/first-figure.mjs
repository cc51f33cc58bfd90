// How long a first visitor to index.html waits, on a slow line and a slow phone.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../../tools/shell.mjs';
import { launchBrowser } from '../../tools/toolchain/browser.mjs';
import { figure, isWanted, table } from './support/table.mjs';
import { typical } from './support/timing.mjs';

const network = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const visits = 7;

/** Serves a built site, gzipped. */
async function serve(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.(html|js)$/.test(path));
  const files = new Map(
    paths.map((path) => [`/${path.replace(sep, '/')}`, gzipSync(readFileSync(join(folder, path)))]),
  );
  const server = createServer(({ url }, response) => {
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' }).end(files.get(url));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

const builds = [{ name: 'This', server: await serve(join(root, 'dist')) }];
if (process.env.BENCH_OTHER_BUILD) builds.push({ name: 'Other', server: await serve(process.env.BENCH_OTHER_BUILD) });
const browser = await launchBrowser();

/** The milliseconds until the figure is painted, and until the lab is live, and the requests and bytes that it took. */
async function visit(server, options) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  await page.addInitScript(() => {
    window.framesWithPoster = [];
    const look = () => {
      if (document.querySelector('perceptron-lab noscript')) window.framesWithPoster.push(performance.now());
      const lab = document.querySelector('perceptron-lab');
      if (lab?.run && !lab.shadowRoot.querySelector('.waiting')) window.liveAt = performance.now();
      else requestAnimationFrame(look);
    };
    look();
  });
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.emulateNetworkConditions', network);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  await page.waitForFunction(() => window.liveAt, null, { polling: 500 });
  const measures = await page.evaluate(() => {
    // The figure is in the HTML. The first paint may lack some of it, so the frame after the first whole one counts too.
    const [{ startTime }] = performance.getEntriesByName('first-contentful-paint');
    const [navigation] = performance.getEntriesByType('navigation');
    const [first, second] = window.framesWithPoster;
    const painted = startTime > first ? startTime : second;
    const resources = performance.getEntriesByType('resource').filter((entry) => entry.startTime < window.liveAt);
    const loaded = [navigation, ...resources];
    return [painted, window.liveAt, loaded.length, loaded.reduce((sum, entry) => sum + entry.encodedBodySize, 0)];
  });
  await context.close();
  return measures;
}

const print = table('index.html at 1.6 Mbit/s, 150 ms and a quarter of the CPU', [
  'Visitor',
  'Build',
  'Figure',
  'Live',
  'Requests',
  'Gzipped',
]);
for (const [name, width, height, locale] of [
  ['Laptop, English', 1366, 768, 'en'],
  ['Phone, English', 360, 740, 'en'],
  ['Phone, Japanese', 360, 740, 'ja'],
]) {
  if (!isWanted(name)) continue;
  const results = builds.map(() => []);
  // The builds take turns, so that a busy moment hits both alike.
  for (let count = 0; count < visits; count++)
    for (const [index, { server }] of builds.entries())
      results[index].push(await visit(server, { viewport: { width, height }, locale }));
  for (const [index, build] of builds.entries()) {
    const [painted, live, requests, bytes] = [0, 1, 2, 3].map((column) =>
      typical(results[index].map((result) => result[column])),
    );
    print([name, build.name, `${figure(painted)} ms`, `${figure(live)} ms`, requests, `${figure(bytes / 1000)} kB`]);
  }
}
await browser.close();
for (const { server } of builds) server.close();
