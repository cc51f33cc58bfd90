// What a user of the page feels, timed through the element in Chromium. A change counts as drawn when a pixel of the
// figure can be read back, so the times include painting.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../tools/shell.mjs';
import { serveFolder } from '../../tools/tasks/serve.mjs';
import { launchBrowser } from '../../tools/toolchain/browser.mjs';
import { pinnedProgram } from '../../tools/toolchain/conda.mjs';
import { figure, isWanted, table } from './support/table.mjs';
import { typical } from './support/timing.mjs';

const { url, server } = await serveFolder(join(root, 'dist'));
const browser = await launchBrowser();

/** Runs in the page. */
function addInstruments() {
  const element = document.querySelector('perceptron-lab');
  const canvas = () => element.shadowRoot.querySelector('canvas');
  const frame = () => new Promise(requestAnimationFrame);
  const busy = () => !element.run || element.shadowRoot.querySelector('progress');
  const channel = new MessageChannel();
  const task = () =>
    new Promise((resolve) => {
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(0);
    });
  /** The milliseconds until an action's whole result is drawn. */
  async function time(act, isDone = () => true) {
    const start = performance.now();
    act();
    for (let turn = 0; turn < 4; turn++) await null;
    while (busy() || !isDone()) await task();
    canvas().getContext('2d').getImageData(0, 0, 1, 1);
    return performance.now() - start;
  }
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: 'longtask' });
  window.bench = { element, canvas, frame, time, longTasks };
}

async function open(experiment) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: 'en' });
  await page.goto(`${url}index.html`);
  await page.waitForFunction(() => document.querySelector('perceptron-lab').run);
  // Playwright's first search of a page is a long task of its own, which should not count.
  await page.getByRole('button', { name: 'Play' }).hover();
  await page.evaluate(addInstruments);
  await page.evaluate((json) => bench.time(() => Object.assign(bench.element, { experiment: json })), experiment);
  await page.locator('[part=panel] *').first().waitFor();
  return page;
}

const clouds = (size, settings = {}, rest = {}) => ({
  data: { name: 'overlap', size },
  runs: [{ settings: { epochs: 50, ...settings } }],
  ...rest,
});
const print = table('The page', ['Work', 'Median', 'Frames a second', 'Longest task over 50 ms', 'Memory']);

/** `measure` answers with each turn's milliseconds, and the whole time if each turn was a frame. */
async function row(name, experiment, measure) {
  if (!isWanted(name)) return undefined;
  const page = await open(experiment);
  const { times, frames, elapsed } = await measure(page);
  const session = await page.context().newCDPSession(page);
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const longest = await page.evaluate(() => Math.max(0, ...bench.longTasks.map((entry) => entry.duration)));
  print([
    name,
    times ? `${figure(typical(times))} ms` : '',
    frames ? figure((1000 * frames) / elapsed) : '',
    longest ? `${longest} ms` : 'none',
    `${figure((usedSize + backingStorageSize) / 1e6)} MB`,
  ]);
  await page.close();
  return times && typical(times);
}

async function drag(page) {
  await page.getByRole('button', { name: 'Edit points' }).click();
  await page.getByRole('button', { name: 'Spray' }).waitFor();
  const { x, y, width, height } = await page.locator('[part=figure]').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  return page.evaluate(
    async ([centreX, centreY]) => {
      const times = [];
      const start = await bench.frame();
      for (let turn = 0; turn < 120; turn++) {
        const where = {
          pointerId: 1,
          clientX: centreX + 90 * Math.cos(turn / 9),
          clientY: centreY + 90 * Math.sin(turn / 9),
        };
        times.push(
          await bench.time(() => bench.canvas().parentElement.dispatchEvent(new PointerEvent('pointermove', where))),
        );
        await bench.frame();
      }
      const elapsed = performance.now() - start;
      if (bench.element.experiment.data.name !== 'points') throw new Error('No point was dragged');
      return { times, frames: times.length, elapsed };
    },
    [x + width / 2, y + height / 2],
  );
}

async function play(page) {
  await page.getByRole('button', { name: 'Play' }).click();
  return page.evaluate(async () => {
    const start = await bench.frame();
    for (let turn = 0; turn < 240; turn++) await bench.frame();
    return { frames: 240, elapsed: performance.now() - start };
  });
}

const jump = (page) =>
  page.evaluate(async () => {
    const { lab } = bench.element;
    const times = [];
    for (let turn = 1; turn <= 41; turn++) {
      const position = { epoch: (turn * 37) % 100, sample: 1 + ((turn * 7919) % 99_999) };
      times.push(
        await bench.time(
          () => lab.timeline.seek(position),
          () => lab.timeline.steps(lab.outcomes[0]),
        ),
      );
      await bench.frame();
    }
    return { times };
  });

/** Sets the experiment afresh, so that nothing is remembered from the turn before. */
const show = (experiment, turns) => (page) =>
  page.evaluate(
    async ([json, count]) => {
      const times = [];
      for (let turn = 0; turn < count; turn++) {
        times.push(await bench.time(() => Object.assign(bench.element, { experiment: json })));
        await bench.frame();
      }
      return { times };
    },
    [experiment, turns],
  );

const why = { view: { panel: 'why' } };
const shuffled = { rule: 'adaline-sgd' };
await row('Iris, from data to the whole page', {}, show({}, 101));
const ours = await row('Iris, from data to the figure alone', {}, async (page) => {
  await page.locator('perceptron-lab').evaluate((lab) => {
    lab.setAttribute('show', 'figure');
    lab.style.width = '710px';
  });
  return show({}, 101)(page);
});
await row('Drag one of 1,000 points: retrain and redraw', clouds(1000), drag);
await row('Drag one of 10,000 points: retrain, explain and redraw', clouds(10_000, {}, why), drag);
await row('The same with batch Adaline', clouds(10_000, { rule: 'adaline-gd' }, why), drag);
await row('The same with shuffled stochastic Adaline', clouds(10_000, shuffled, why), drag);
await row('Play 100,000 points, a new epoch each frame', clouds(100_000, { epochs: 500 }), play);
await row('Jump within ten million samples', clouds(100_000, { epochs: 100 }), jump);
await row('The same, shuffled', clouds(100_000, { ...shuffled, epochs: 100 }), jump);
for (const [name, size] of [
  ['100', 100],
  ['100,000', 100_000],
]) {
  for (const [what, rest] of [
    ['curved regions', { features: ['x1*x2', 'x1^2', 'x2^2'] }],
    ['weight space', { view: { panel: 'weight-space' } }],
  ]) {
    await row(`Train and draw ${name} points with ${what}`, clouds(size, {}, rest), show(clouds(size, {}, rest), 9));
  }
}
await browser.close();
server.close();

if (ours) {
  const theirs = Number(
    execFileSync(pinnedProgram('python', 'python'), [join(root, 'tests/benchmarks/support/plot_iris.py')]),
  );
  const beside = table('From data to drawn figure', ['Work', 'Ours', 'mlxtend', 'Ratio']);
  beside(['Iris', `${figure(ours)} ms`, `${figure(theirs)} ms`, `${figure(theirs / ours)}×`]);
}
