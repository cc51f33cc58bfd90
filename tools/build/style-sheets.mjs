import { transformSync } from 'esbuild';

/**
 * Minifies the text of a `css` template. Each `${}` waits in a placeholder, which outside any block must be a rule.
 * @param {string} template
 */
function minifySheet(template) {
  const pieces = template.split(/(\$\{[^}]*\})/);
  let depth = 0;
  const sheet = pieces.map((piece, index) => {
    if (index % 2) return depth > 0 ? `_${index}_` : `@_${index}_;`;
    depth += piece.split('{').length - piece.split('}').length;
    return piece;
  });
  const { code } = transformSync(sheet.join(''), { loader: 'css', minifyWhitespace: true, charset: 'utf8' });
  return code.trim().replace(/@_(\d+)_;|_(\d+)_/g, (_, outside, inside) => pieces[outside ?? inside]);
}

/** @param {string} script */
export const minifyStyleSheets = (script) => script.replace(/(?<=\bcss`)[^`]*/g, minifySheet);
