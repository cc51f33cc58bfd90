/**
 * Within a `<script>`, HTML gives these a meaning. The escape means the same in a string, a template and a pattern.
 * @param {string} code
 */
export const inlineScript = (code, attributes = '') =>
  `<script${attributes}>${code.replace(/<(?=\/?script)/gi, '\\x3c')}</script>`;

/**
 * The whole site as one file. `?page=<name>` chooses which page it writes into itself.
 * @param {object} site
 * @param {Record<string, { html: string, script: string }>} site.pages Without their shared styles and scripts.
 * @param {string} site.head The guard and the styles.
 * @param {string[]} site.scripts What all pages share, in the order in which it runs.
 * @returns {string}
 */
export function offlinePage({ pages, head, scripts }) {
  /** @param {'html' | 'script'} piece */
  const writeChosen = (piece) => {
    const texts = Object.entries(pages).map(([name, page]) => [
      name,
      piece === 'script' ? inlineScript(page.script) : page.html,
    ]);
    // In old syntax, since a browser that is too old needs a page on which to be told so.
    const chosen = `pages.get(new URLSearchParams(location.search).get('page')) || pages.get('index')`;
    return inlineScript(`{const pages = new Map(${JSON.stringify(texts)}); document.write(${chosen})}`);
  };
  return [
    '<!doctype html><html data-offline><meta charset="utf-8">',
    head,
    writeChosen('html'),
    '<noscript>This page trains a perceptron in your browser, so it needs JavaScript.</noscript>',
    inlineScript(scripts.join('')),
    writeChosen('script'),
  ].join('\n');
}
