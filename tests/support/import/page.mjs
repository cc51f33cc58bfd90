import { labOf } from '../browser.mjs';

export const panelOf = (page) => labOf(page).locator('[part=panel]');

/** Drags a file over an element and drops it. Returns whether the lab took the drop. */
export async function drop(target, content, name = 'table.csv') {
  await target.page().waitForFunction(() => document.querySelector('perceptron-lab').lab?.started);
  return target.evaluate(
    (element, [base64, fileName]) => {
      // As in a real drag, the file itself is there only at the drop.
      const dragged = Object.defineProperty(new DataTransfer(), 'types', { value: ['Files'] });
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], fileName));
      const isTaken = (type, transfer) =>
        !element.dispatchEvent(
          new DragEvent(type, { dataTransfer: transfer, bubbles: true, cancelable: true, composed: true }),
        );
      return isTaken('dragover', dragged) && isTaken('drop', dataTransfer);
    },
    [Buffer.from(content).toString('base64'), name],
  );
}

/** Drops a file on the figure, and waits until its preview or its fault shows. */
export async function open(page, content, name = 'table.csv') {
  await drop(labOf(page).locator('[part=figure]'), content, name);
  await page.waitForFunction(
    (fileName) =>
      document
        .querySelector('perceptron-lab')
        .shadowRoot.querySelector('.import:not(:has(progress)) .title')
        ?.textContent.startsWith(fileName),
    name,
  );
  return panelOf(page);
}

/** A real paste, through the clipboard. The page needs the permission `clipboard-write`. */
export async function paste(page, text) {
  await page.evaluate((cells) => navigator.clipboard.writeText(cells), text);
  await page.keyboard.press('ControlOrMeta+V');
}

/** So many rows of four numbers and a class. */
export function largeTable(rows) {
  const line = (_, i) => {
    const high = (i * 7) % 11 > 4 ? 1 : 0;
    const numbers = [7919, 104_729, 1_299_709, 15_485_863].map((step) =>
      (((i * step) % 9973) / 4000 + 2 * high).toFixed(3),
    );
    return `${numbers.join(',')},${high ? 'high' : 'low'}`;
  };
  return `a,b,c,d,class\n${Array.from({ length: rows }, line).join('\n')}\n`;
}
