import temml from 'temml';

/** An element as plain data. Only the parsers name tags and attributes, so an author's text can only ever be text. */
export interface Element {
  tag: string;
  children: Content[];
  attributes?: Record<string, string>;
  /** Apart from the attributes, since a host's security policy may forbid one named `style`. */
  style?: Record<string, string>;
}
export type Content = Element | string;

export const element = (tag: string, children: Content[], attributes?: Element['attributes']): Element => ({
  tag,
  children,
  attributes,
});

/** A node of Temml's tree: an element of MathML, a text, or an HTML span around others. */
interface TemmlNode {
  type?: string;
  text?: string;
  children?: TemmlNode[];
  classes?: string[];
  attributes?: Element['attributes'];
  style?: Element['style'];
}

function contentsOf({ type, text, children = [], classes = [], attributes, style }: TemmlNode): Content[] {
  if (text !== undefined) return [text];
  const contents = children.flatMap(contentsOf);
  if (!type) return contents;
  return [
    { ...element(type, contents, { ...attributes, ...(classes.length > 0 && { class: classes.join(' ') }) }), style },
  ];
}

/** A few macros can expand to millions of symbols, and a reference has no numbered equation to point to. */
const refusedCommand = /\\(?:[egx]?def|(?:future)?let|(?:new|renew|provide)command|(?:eq)?ref)(?![A-Za-z])/;
const textSigns: Record<string, string> = { '^': '\\textasciicircum{}', '~': '\\textasciitilde{}' };

const literal = (words: string): string => words.replace(/(?<!\\)[_&^~]/g, (sign) => textSigns[sign] ?? `\\${sign}`);

/** A number is one argument, as in x_12, and one symbol, as in 1e-5. */
const withWholeNumbers = (symbols: string): string =>
  symbols
    .replace(/(?<!\\)([_^]|\\(?:sqrt|hat|tilde|bar|vec|mathbf)) *(−?\d+(?:\.\d+)?(?:e-?\d+)?)/g, '$1{$2}')
    .replace(/(?<![\w#])\d+(?:\.\d+)?e-?\d+/g, '\\text{$&}');

/** Exercises differ from TeX where it would drop or split what was typed, or what a placeholder has filled in. */
const toStandardTex = (source: string): string =>
  source
    .split(/(\\text\{[^{}$]*\})/)
    .map((piece, index) => (index % 2 ? literal(piece) : withWholeNumbers(piece)))
    .join('')
    // There are no comments, and no parameters of macros. A # may still begin a colour.
    .replace(/\\.|%|#(?![\da-f]{3,6}\})/gi, (sign) => (sign.length > 1 ? sign : `\\${sign}`));

/** TeX as MathML, or nothing if it cannot be rendered. */
export function parseTex(source: string, displayMode = false): Element | undefined {
  if (refusedCommand.test(source)) return undefined;
  const macros = { '\\sign': '\\operatorname{sign}' };
  try {
    // Temml's `render` refuses a host page without a doctype, and its HTML has `style` attributes.
    const tree = temml.__renderToMathMLTree(toStandardTex(source), {
      displayMode,
      macros,
      maxSize: [20, 200],
      throwOnError: true,
    });
    return contentsOf(tree)[0] as Element;
  } catch {
    return undefined;
  }
}
