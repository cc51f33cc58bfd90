import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lessonNames } from '../../../web/classroom/course/syllabus.ts';
import { eventually, useBrowser } from '../../support/browser.mjs';
import { figuresOf } from '../../support/course/student.mjs';

const site = useBrowser();
const viewport = { width: 375, height: 667 };

for (const language of ['en', 'ja', 'ko'])
  test(`in ${language}, every lesson opens on a phone with a figure in sight that moves`, async () => {
    const page = await site.open(`lessons.html?lang=${language}`, { viewport });
    for (const [place, name] of lessonNames.entries()) {
      await page.goto(`${site.url}lessons.html?lang=${language}#${name}`);
      await page.locator('.place', { hasText: new RegExp(`\\b${place + 1}\\b`) }).waitFor();
      const lab = figuresOf(page).first();
      await lab.locator('.lab:not(.waiting)').waitFor();
      const [figure, play] = [lab.locator('[part=figure]'), lab.locator('[part=transport] .primary')];
      const plays = (await play.count()) > 0;
      const { y, height } = await (plays ? play : figure).boundingBox();
      assert.ok(y + height <= viewport.height, `${name} ends at ${y + height}`);
      if (language !== 'en') continue;

      const state = () => lab.evaluate(({ experiment: { runs, view } }) => JSON.stringify([runs, view.position]));
      const before = await state();
      await (plays
        ? play.click()
        : lab.locator('.handle[data-grip=middle]').dragTo(figure, { targetPosition: { x: 120, y: 70 } }));
      await eventually(async () => assert.notEqual(await state(), before, name));
      assert.equal(await page.getByRole('button', { name: 'Show it as it was given' }).count(), 0, name);
    }
  });
