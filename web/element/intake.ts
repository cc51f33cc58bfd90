import type { Lab } from './lab.ts';

/** Takes a file that is dragged, dropped or pasted, or pasted cells. It leaves anything else to the page. */
export function takeIn(lab: Lab, event: Event): void {
  const pasted = (event as ClipboardEvent).clipboardData;
  const transfer = pasted ?? (event as DragEvent).dataTransfer;
  if (pasted && (event.composedPath()[0] as Element).matches?.(':read-write')) return;
  // Cells come first, since a spreadsheet copies a picture of them too.
  const cells = pasted?.getData('text') ?? '';
  const isTable = /[\r\n]\s*\S/.test(cells);
  if (!isTable && !transfer?.types.includes('Files')) return;
  event.preventDefault();
  event.stopPropagation();
  const source = isTable ? cells : transfer?.files[0];
  // While a file is only being dragged, this fetches the reader ahead of the drop.
  import('../importing/importer.ts').then(
    (part): unknown => source && part.importerOf(lab).open(source),
    () => lab.notify(lab.t.errors.partMissing),
  );
}
