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
