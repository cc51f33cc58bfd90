// Formulas are set aside before Markdown is read, so that a `|`, a `*` or a line starting with `-` in one is only TeX.

export interface Formula {
  /** With its delimiters. */
  typed: string;
  tex: string;
  display: boolean;
}

/** Unicode's object replacement character. Two of them, around its index, stand in for a formula. */
const mark = '\ufffc';
const standIn = new RegExp(`${mark}(\\d+)${mark}`);

/** A character that does not end a paragraph, a list's item or a table's row. */
const inBlock = String.raw`(?:(?!\n\s*(?:\n|[-*] |\d+\. |## |\|))[^])`;

const pattern = new RegExp(
  [
    String.raw`\$\$(?<display>[^$]+)\$\$`,
    String.raw`\\\[(?<display2>(?:(?!(?<!\\)\\\[)[^$])+?)\\\]`,
    String.raw`(?<display3>\\begin\{(?<name>[A-Za-z]+\*?)\}[^$]*?\\end\{\k<name>\})`,
    // Money has a space just inside one of its dollars, or a digit after the second.
    String.raw`\$(?!\s)(?<inline>(?:(?!\$)${inBlock})+)(?<!\s)\$(?!\d)`,
    String.raw`\\\((?<inline2>(?:(?!\\\()${inBlock})+?)\\\)`,
    // Escapes, code and the addresses of links hold no formulas.
    String.raw`\\.`,
    '```[^]*?```',
    `\`(?:(?!\`)${inBlock})+\``,
    String.raw`\]\(https?://[^\s)]*`,
  ].join('|'),
  'g',
);

/** A text with a stand-in for each formula, and the formulas. */
export function setFormulasAside(source: string): { text: string; formulas: Formula[] } {
  const formulas: Formula[] = [];
  const plain = source.replace(new RegExp(`[\r${mark}]`, 'g'), '');
  let [text, done] = ['', 0];
  for (const { 0: typed, index, groups = {} } of plain.matchAll(pattern)) {
    const display = groups.display ?? groups.display2 ?? groups.display3;
    const tex = display ?? groups.inline ?? groups.inline2;
    if (!tex) continue;
    const inAside = tex.includes('\n>') && plain[plain.lastIndexOf('\n', index) + 1] === '>';
    text += plain.slice(done, index) + mark + formulas.length + mark;
    done = index + typed.length;
    formulas.push({ typed, tex: inAside ? tex.replaceAll('\n>', '\n') : tex, display: display !== undefined });
  }
  return { text: text + plain.slice(done), formulas };
}

/** The words and the formulas of a piece of such a text, in order. */
export const withFormulas = (piece: string, formulas: Formula[]): (string | Formula)[] =>
  piece
    .split(standIn)
    .map((part, index) => (index % 2 ? formulas[Number(part)] : part))
    .filter(Boolean);
