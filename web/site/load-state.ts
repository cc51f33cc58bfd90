// What guard.ts, which says that a page is not working, shares with the page's other scripts.

/** The notice's id. */
export const troubleId = 'trouble';
/** An attribute of `<html>`, which says that the page's own script has arrived. */
export const pageScriptMark = 'data-scripted';
/** The name of the error with which `import()` rejects when a part does not arrive. */
export const missingScript = 'MissingScriptError';
/** An attribute of `<html>` in index.html. It holds the lab back until the WebAssembly is there and the address is read. */
export const openingMark = 'data-lab-opening';
/** The variable that holds the text of the WebAssembly, and the event when it is set. tools/build/site.mjs names it too. */
export const bytesVariable = 'perceptronLabCore';
