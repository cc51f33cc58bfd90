import { html, type TemplateResult } from 'lit';

/** A button that asks for files. Choosing the same file again counts as a new choice. */
export function fileButton(label: string, take: (files: File[]) => void, multiple = false): TemplateResult {
  const ask = (event: Event): void => ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  const chosen = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    input.value = '';
    if (files.length > 0) take(files);
  };
  return html`<button type="button" @click=${ask}>${label}</button><input type="file" hidden aria-label=${label} ?multiple=${multiple} @change=${chosen}>`;
}

/** Takes files that are dropped anywhere on the page, which the browser would otherwise leave the page to show. */
export function onDroppedFiles(take: (files: File[]) => void): void {
  const handle = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop' && event.dataTransfer.files.length > 0) take([...event.dataTransfer.files]);
  };
  addEventListener('dragover', handle, true);
  addEventListener('drop', handle, true);
}
