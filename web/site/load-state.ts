// What guard.ts, which says that a page is not working, shares with the page's other scripts.

/** The notice's id. */
export const troubleId = 'trouble';
/** An attribute of `<html>`, which says that the page's own script has `arrived`, and then that it is `running`. */
export const pageScriptMark = 'data-scripted';
/** The name of the error with which `import()` rejects when a part does not arrive. */
export const missingScript = 'MissingScriptError';
