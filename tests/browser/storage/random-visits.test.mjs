import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { eventually, experimentOf, press, useBrowser } from '../../support/browser.mjs';
import { answers } from '../../support/course/answers.mjs';
import { linkTo, taskOf } from '../../support/exercises/pages.mjs';
import { drawPoint, expectValue, follow, labShown, secondTab, startDrawing } from '../../support/storage/pages.mjs';

const site = useBrowser();
const essays = { title: 'Essays', tasks: ['a', 'b', 'c'].map((text) => ({ kind: 'text', text })) };
const titleOf = (page) => page.getByLabel('Title', { exact: true });
const pageNameOf = (page) => /(\w*)(\.html)?$/.exec(new URL(page.url()).pathname)[1];

/** For each page: a piece of work, which is written down in `known`, and a check that all of `known` is on the page. */
const pages = {
  exercise: {
    async work(page, known, n) {
      known.essays[n % 3] = `Thought ${n}`;
      await taskOf(page, 1 + (n % 3))
        .getByRole('textbox')
        .fill(`Thought ${n}`);
    },
    async check(page, known) {
      for (const [at, text] of known.essays.entries())
        await expectValue(taskOf(page, at + 1).getByRole('textbox'), text);
    },
  },
  lessons: {
    async work(page, known, n) {
      const task = 2 + (n % 2);
      known.lesson[task - 2] = `${n}`;
      await taskOf(page, task).getByRole('textbox').fill(`${n}`);
    },
    async check(page, known) {
      if (!page.url().endsWith('#iris')) await page.evaluate(() => location.replace('#iris'));
      for (const [at, text] of known.lesson.entries())
        await expectValue(taskOf(page, at + 2).getByRole('textbox'), text);
    },
  },
  teacher: {
    async work(page, known, n) {
      if (n % 2) await press(page, 'New exercise');
      known.titles.delete(await titleOf(page).inputValue());
      const title = `Draft ${known.steps}`;
      known.titles.add(title);
      await titleOf(page).fill(title);
    },
    async check(page, known) {
      const titles = async () => {
        const listed = await page.getByRole('combobox', { name: 'Earlier drafts' }).locator('option').allTextContents();
        const all = [await titleOf(page).inputValue(), ...listed.map((text) => text.split(' · ')[0].trim())];
        return new Set(all.filter((title) => title.startsWith('Draft')));
      };
      await eventually(async () => assert.deepEqual(await titles(), known.titles));
    },
  },
  // Each entry in a tab's history has its own experiment.
  index: {
    async work(page, _, n, tab) {
      await startDrawing(page, tab.entries.at(-1).points === 0);
      await drawPoint(page, 0.2 + (n % 25) / 40, 0.3 + Math.floor(n / 25) / 100);
      tab.lastPoints = ++tab.entries.at(-1).points;
    },
    async check(page, _, tab) {
      await labShown(page);
      const entry = tab.entries.at(-1);
      // An entry in which nothing was done shows what the tab showed last.
      tab.lastPoints = entry.points ||= tab.lastPoints;
      assert.equal((await experimentOf(page)).data.X?.length ?? 0, entry.points);
    },
  },
};

const links = { index: 'Lab', lessons: 'Lessons', teacher: 'For teachers' };
const moves = [
  'work',
  'work',
  'work',
  'work and reload',
  'other tab',
  'other tab',
  'link',
  'link',
  'exercise',
  'back',
  'close',
];

test('no answer, draft or point is lost in random visits', async () => {
  const first = await site.open('lessons.html#iris');
  await taskOf(first, 1).getByRole('radio').nth(answers.iris[0].pick).check();
  await taskOf(first, 1).locator('button.primary').click();
  await taskOf(first, 2).getByRole('textbox').fill('0');
  await taskOf(first, 2).locator('button.primary').click();
  const known = { essays: ['', '', ''], lesson: ['0', ''], titles: new Set(), steps: 0 };
  const exercise = site.url + (await linkTo(essays));
  const tabOf = (page) => ({ page, entries: [{ points: 0 }], lastPoints: 0 });
  const tabs = [tabOf(first), tabOf(await secondTab(first, exercise))];
  const worked = new Set();

  // 50 is the lesson's right answer, after which its field takes no other.
  const steps = fc.sample(fc.tuple(fc.constantFrom(...moves), fc.integer({ min: 51, max: 999 })), {
    seed: 1,
    numRuns: 70,
    unbiased: true,
  });
  for (const [move, n] of steps) {
    const [tab] = tabs;
    const { page } = tab;
    const here = pageNameOf(page);
    known.steps++;
    if (move.startsWith('work')) {
      await pages[here].work(page, known, n, tab);
      worked.add(here);
      if (move.endsWith('reload')) await page.reload();
    } else if (move === 'other tab') {
      tabs.reverse();
      await tabs[0].page.bringToFront();
    } else if (move === 'close') {
      tabs[0] = tabOf(
        await secondTab(
          page,
          tabs[1].page
            .url()
            .replace(/#(?!iris).*/, '')
            .replace(/.*exercise.html/, exercise),
        ),
      );
      await page.close();
    } else if (move === 'back') {
      if (tab.entries.length > 1 && tab.entries.pop()) await page.goBack();
    } else if (move === 'link' || here !== 'exercise') {
      const others = Object.keys(links).filter((name) => name !== here);
      await (move === 'link' ? follow(page, links[others[n % others.length]]) : page.goto(exercise));
      tab.entries.push({ points: 0 });
    }
    await pages[pageNameOf(tabs[0].page)].check(tabs[0].page, known, tabs[0]).catch((error) => {
      throw new Error(`After step ${known.steps}, ${move} on ${here}: ${error.message}`);
    });
  }
  assert.deepEqual([...worked].sort(), Object.keys(pages).sort());
});
