import assert from 'node:assert/strict';

export const taskOf = (page, index) => page.locator('form.task').nth(index);
export const textOf = async (locator) => (await locator.allTextContents()).join(' ').replace(/\s+/g, ' ');

/** Presses the task's button, and returns the reply once it has the expected verdict. */
export async function check(task, verdict) {
  await task.locator('button.primary').click();
  await task
    .locator(`.feedback b.${verdict}`)
    .waitFor()
    .catch(async () => assert.fail(`Expected ${verdict}: ${await textOf(task)}`));
  return textOf(task.locator('.feedback .prose'));
}

export async function typeIn(task, numbers) {
  for (const [place, number] of numbers.entries()) await task.getByRole('textbox').nth(place).fill(String(number));
}

/** Gives the right answer to a choice or a number. */
export async function solve(task, { pick, type }) {
  await (type ? typeIn(task, type) : task.getByRole('radio').nth(pick).check());
  return check(task, 'right');
}

export const savedWork = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `perceptron-lab/course/${name}`);
