import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { experimentOf, press, runOf, setExperiment, useBrowser } from '../../support/browser.mjs';
import { irisStates } from '../../support/page/iris-updates.mjs';
import { netInput } from '../../support/page/plain-model.mjs';

const site = useBrowser();

async function openDownloads(experiment = {}) {
  const page = await site.open();
  await setExperiment(page, experiment);
  await runOf(page);
  await press(page, 'Share');
  await press(page, 'Download');
  return page;
}

async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return [download.suggestedFilename(), readFileSync(await download.path()).toString('base64')];
}

/** Runs in the page. Each frame's axes are found from the outermost flowers, and the regions' colours are read on a grid. */
async function decodeFrames(base64) {
  const decoder = new ImageDecoder({ type: 'image/gif', data: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)) });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const frames = [];
  const context = new OffscreenCanvas(720, 540).getContext('2d', { willReadFrequently: true });
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, 720, 540);
    const lean = (x, y) => data[4 * (720 * y + x) + 2] - data[4 * (720 * y + x)];
    let [left, right, top, bottom] = [720, 0, 540, 0];
    for (let y = 90; y < 540; y++)
      for (let x = 0; x < 720; x++) {
        if (Math.abs(lean(x, y)) < 110) continue;
        [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
      }
    const radius = 4;
    const grid = [];
    for (let y = 95; y < 490; y += 12)
      for (let x = 60; x < 700; x += 12) {
        const sepal = 4.3 + ((x - left - radius) / (right - left - 2 * radius)) * (7 - 4.3);
        const petal = 1 + ((bottom - radius - y) / (bottom - top - 2 * radius)) * (5.1 - 1);
        if (Math.abs(lean(x, y)) > 12 && Math.abs(lean(x, y)) < 30) grid.push([sepal, petal, lean(x, y) > 0]);
      }
    frames.push({ grid, milliseconds: image.duration / 1000 });
    image.close();
  }
  return frames;
}

test('the GIF’s frames show the run’s states in their order, and motion between them', async () => {
  const page = await openDownloads({ view: { position: { epoch: 2, sample: 0 } } });
  const [name, gif] = await save(page, /GIF/);
  assert.equal(name, 'iris-perceptron-animation.gif');
  assert.deepEqual((await experimentOf(page)).view.position, { epoch: 2, sample: 0 });
  const frames = await page.evaluate(decodeFrames, gif);
  const fits = ({ grid }, { model }) =>
    grid.length > 1000 && grid.filter(([x, y, blue]) => netInput(model, [x, y]) >= 0 !== blue).length < 12;
  let reached = 0;
  for (const frame of frames) if (reached < irisStates.length && fits(frame, irisStates[reached])) reached++;
  assert.equal(reached, irisStates.length);
  assert.ok(fits(frames.at(-1), irisStates.at(-1)));
  assert.ok(frames.filter((frame) => !irisStates.some((state) => fits(frame, state))).length > 40);
  const milliseconds = frames.reduce((sum, frame) => sum + frame.milliseconds, 0);
  assert.ok(milliseconds > 10_000 && milliseconds < 20_000, `${milliseconds} ms`);
});

test('a GIF can be cancelled, and a filmstrip has a picture for the start, each update and the end', async () => {
  const settings = { textbook: 'classic', eta: 1 };
  const page = await openDownloads({
    data: {
      X: [
        [1, 2],
        [-1, 2],
        [0, -1],
      ],
      y: [1, 0, 0],
    },
    runs: [{ settings }],
  });
  await page.getByRole('button', { name: /GIF/ }).click();
  await press(page, 'Cancel');
  const [name, png] = await save(page, /filmstrip/);
  assert.match(name, /perceptron-filmstrip\.png$/);
  const pictures = 2 + (await runOf(page)).history.updates.reduce((sum, count) => sum + count);
  const [width, height] = [16, 20].map((at) => Buffer.from(png, 'base64').readUInt32BE(at));
  assert.deepEqual([width / 540, height / 486], [4, Math.ceil(pictures / 4)]);
});
