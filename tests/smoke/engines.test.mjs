import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { root } from '../../tools/shell.mjs';
import { serveFolder } from '../../tools/tasks/serve.mjs';
import { panelNames } from '../../web/experiment/experiment.ts';
import { post, textbookUpdates, useBlog } from '../embedding/hosts.mjs';
import { engines } from './drivers.mjs';

const blog = useBlog();
const site = await serveFolder(join(root, 'dist'));
after(() => site.server.close().closeAllConnections());

for (const [name, start] of Object.entries(engines)) {
  describe(name, () => {
    let browser;
    before(async () => {
      browser = await start();
      await browser.send('SetWindowRect', { width: 1300, height: 950 });
    });
    after(() => browser?.stop());

    const open = (url) => browser.send('Navigate', { url });
    /** Calls a function in the page, with the first lab and a way to find things in it. */
    function inLab(act, ...args) {
      const script = `const lab = document.querySelector('perceptron-lab');
        return (${act})(lab, (selector) => lab.shadowRoot.querySelector(selector), ...arguments)`;
      return browser.send('ExecuteScript', { script, args, sandbox: null });
    }
    async function until(act, ...args) {
      for (let tries = 0; tries < 200; tries++, await setTimeout(100)) if (await inLab(act, ...args)) return;
      assert.fail(`Never true: ${act} ${args}`);
    }
    async function click(selector) {
      await until((_, find, wanted) => find(wanted), selector);
      const [x, y] = await inLab((_, find, wanted) => {
        const { left, top, width, height } = find(wanted).getBoundingClientRect();
        return [left + width / 2, top + height / 2].map(Math.round);
      }, selector);
      const actions = [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      await browser.send('PerformActions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    }
    const says = (text) => until((_, find, wanted) => find('[role=status]').textContent.includes(wanted), text);

    async function expectIris() {
      await until((lab) => lab.run);
      assert.deepEqual(await inLab((lab) => [...lab.run.history.updates]), textbookUpdates);
      await until((_, find) => {
        const canvas = find('[part=figure] canvas');
        const at = (down) => canvas.getContext('2d').getImageData(canvas.width * 0.9, canvas.height * down, 1, 1).data;
        return at(0.1)[2] > at(0.1)[0] && at(0.75)[0] > at(0.75)[2];
      });
    }

    async function expectEveryView() {
      await inLab(() => {
        window.errors = [];
        addEventListener('error', (event) => errors.push(event.message));
        addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
      });
      for (const panel of panelNames) {
        await inLab(
          (lab, _, view) => {
            lab.experiment = { view };
          },
          { panel },
        );
        await until((_, find) => find('[part=panel] *'));
        assert.deepEqual(await inLab((_, find) => [...errors, find('[role=alert]').textContent.trim()]), [''], panel);
      }
    }

    test('the page trains, plays and takes a drawn point', async () => {
      await open(`${site.url}index.html?lang=en`);
      await expectIris();
      await click('[part=transport] .primary');
      await until((lab) => lab.experiment.view.position?.epoch > 0);
      await says('Converged in epoch 6');
      await click('[part=tools] button');
      await click('[part=figure][tabindex]');
      await until((lab) => lab.experiment.data.X?.length === 101);
    });

    test('a post loads every part from a second origin, and follows its host into the dark', async () => {
      const body = `<script src="${site.url}perceptron-lab.js"></script><perceptron-lab lang="ja"></perceptron-lab>`;
      await open(blog.publish(post(body)));
      await expectIris();
      await says('第6エポックで収束しました');
      await inLab(() => document.body.setAttribute('style', 'color: white; background: black'));
      await until((_, find) => getComputedStyle(find('[part=lab]')).colorScheme === 'dark');
      await inLab(() => document.body.style.setProperty('--perceptron-lab-paper', '#000080'));
      await until((_, find) => find('canvas').getContext('2d').getImageData(0, 0, 1, 1).data[2] === 128);
      await expectEveryView();
    });

    test('it works under a strict security policy, and says so under one that blocks WebAssembly', async () => {
      const html = post('<script src="/lab/perceptron-lab.js"></script><perceptron-lab></perceptron-lab>');
      const under = (scripts) =>
        blog.publish(html, { 'content-security-policy': `default-src 'self'; script-src ${scripts}` });
      await open(under("'self' 'wasm-unsafe-eval'"));
      await expectIris();
      await open(under("'self'"));
      await until((_, find) => find('[role=alert]').textContent.includes('needs WebAssembly'));
    });

    test('it keeps its width in a parent that shrinks to fit', async () => {
      const parent = '<div style="width: 400px; display: grid; place-items: center"><div>';
      await open(blog.publish(post(`<script src="/lab/perceptron-lab.js"></script>${parent}<perceptron-lab>`)));
      await expectIris();
      assert.equal(await inLab((lab) => lab.offsetWidth), 400);
    });

    test('offline.html works from a file', async () => {
      await open(`${pathToFileURL(join(root, 'dist/offline.html'))}?lang=ko`);
      await expectIris();
      await says('수렴했습니다');
      await expectEveryView();
    });
  });
}
