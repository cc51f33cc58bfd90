import assert from 'node:assert/strict';

/** The text of each cell in a table's body, row by row. */
export const cellsOf = (table) =>
  table
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));

/** Opens the disclosure that holds a figure's numbers, and reads them. */
export async function openTable(panel, name) {
  await panel.getByText(name, { exact: true }).click();
  const table = panel.getByRole('table', { name, exact: true });
  await table.waitFor();
  return cellsOf(table);
}

export const numbersIn = (rows) =>
  rows.map((row) => row.map((cell) => Number(cell.replace('−', '-').replace(/,/g, ''))));

export async function expectNoSidewaysScroll(panel) {
  const excess = await panel.evaluate((element) =>
    [element, document.documentElement].map((each) => each.scrollWidth - each.clientWidth),
  );
  assert.deepEqual(excess, [0, 0]);
}
