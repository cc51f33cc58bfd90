// From dropping a file on the page to its trained figure, in Chromium. The figure counts as drawn when a pixel of it can
// be read back. Each turn has a fresh page, where the reader is yet to be fetched unless a drag came first.
import { join } from 'node:path';
import { root } from '../../tools/shell.mjs';
import { serveFolder } from '../../tools/tasks/serve.mjs';
import { launchBrowser } from '../../tools/toolchain/browser.mjs';
import { largeTable } from '../import/page.mjs';
import { figure, isWanted, shapeName, table } from './support/table.mjs';
import { median } from './support/timing.mjs';

const turns = 7;
const { url, server } = await serveFolder(join(root, 'dist'));
const browser = await launchBrowser();

/** Runs in the page. A message that posts itself again finds the longest time for which the page did not respond. */
async function dropAndTime() {
  const element = document.querySelector('perceptron-lab');
  const canvas = element.shadowRoot.querySelector('canvas');
  const { port1, port2 } = new MessageChannel();
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(window.file);
  const start = performance.now();
  let [last, longest] = [start, 0];
  canvas.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  for (let drawn = false; !drawn; ) {
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
    drawn =
      element.lab.experiment.data.name === 'points' &&
      element.lab.trained &&
      !element.shadowRoot.querySelector('.status progress');
    if (drawn) canvas.getContext('2d').getImageData(0, 0, 1, 1);
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
  return { time: last - start, longest, rows: element.lab.sample.labels.length };
}

/**
 * @param {number} rows
 * @param {boolean} dragged Whether the file is held over the figure for a second first.
 */
async function turn(rows, dragged) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'en' });
  await page.goto(`${url}index.html`);
  await page.waitForFunction(() => document.querySelector('perceptron-lab').run);
  await page.evaluate(
    (text) => Object.assign(window, { file: new File([text], 'table.csv') }).length,
    largeTable(rows),
  );
  if (dragged) {
    await page.locator('[part=figure]').evaluate((element) => {
      const dataTransfer = new DataTransfer();
      Object.defineProperty(dataTransfer, 'types', { value: ['Files'] });
      element.dispatchEvent(new DragEvent('dragover', { dataTransfer, bubbles: true, cancelable: true }));
    });
    await page.waitForTimeout(1000);
  }
  const session = await page.context().newCDPSession(page);
  const used = async () => {
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    return usedSize + backingStorageSize;
  };
  await session.send('HeapProfiler.collectGarbage');
  const before = await used();
  const result = await page.evaluate(dropAndTime);
  if (result.rows !== rows) throw new Error(`${result.rows} of ${rows} rows arrived`);
  const atEnd = (await used()) - before;
  await session.send('HeapProfiler.collectGarbage');
  const kept = (await used()) - before;
  await page.close();
  return { ...result, atEnd, kept };
}

const summary = process.env.BENCH_FASTEST ? (values) => Math.min(...values) : median;
const print = table('From drop to figure', ['CSV', 'Time', 'Longest task', 'Memory added', 'After collection']);
for (const [rows, dragged] of [
  [10_000, true],
  [10_000, false],
  [100_000, true],
]) {
  const name = shapeName({ rows, width: 5 }) + (dragged ? '' : ', with no drag first');
  if (!isWanted(name)) continue;
  const results = [];
  while (results.length < turns) results.push(await turn(rows, dragged));
  const of = (field, unit = 1) => figure(summary(results.map((result) => result[field])) / unit);
  print([name, `${of('time')} ms`, `${of('longest')} ms`, `${of('atEnd', 1e6)} MB`, `${of('kept', 1e6)} MB`]);
}
await browser.close();
server.close();
