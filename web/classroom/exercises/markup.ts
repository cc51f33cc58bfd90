import { sum } from 'd3-array';
import markdownIt, { type Token } from 'markdown-it';
import { type Formula, setFormulasAside, withFormulas } from './formulas.ts';
import { type Content, type Element, element, parseTex } from './tex.ts';

// Only these rules are on, so HTML, images, entities and indented text stay as typed.
const markdown = markdownIt('zero')
  .enable(['heading', 'list', 'blockquote', 'fence', 'table', 'emphasis', 'backticks', 'link', 'escape'])
  .disable('text_join');
markdown.validateLink = (address) => /^https?:\/\//.test(address);

// CommonMark ends no emphasis between punctuation and a letter, which is where Japanese and Korean end it: **「重み」**は.
// So only spaces count here. An underscore is a subscript or a blank to fill in, and never emphasis.
markdown.inline.State = class extends markdown.inline.State {
  override scanDelims(start: number, isStar: boolean): { can_open: boolean; can_close: boolean; length: number } {
    const { length } = super.scanDelims(start, isStar);
    const touches = (at: number): boolean => isStar && at < this.posMax && /\S/.test(this.src.charAt(at));
    return { length, can_open: touches(start + length), can_close: touches(start - 1) };
  }
};

/** Wide code, formulas and tables scroll, which the keyboard must be able to do too. */
const scrolling = { tabindex: '0' };

/** A formula of so many characters fits on a phone's line. No line breaks within one, so a longer one must scroll. */
const shortFormula = 16;

const charactersIn = (content: Content): number =>
  typeof content === 'string' ? [...content].length : sum(content.children, charactersIn);

function formulaElement({ typed, tex, display }: Formula): Element {
  const math = parseTex(tex, display) ?? element('code', [typed]);
  if (!display && (math.tag === 'code' || charactersIn(math) <= shortFormula)) return math;
  return element('span', [math], { class: display ? 'formula' : 'formula inline', ...scrolling });
}

/** What a token that holds no others stands for. */
function leaf({ type, content, markup }: Token, formulas: Formula[]): Content[] {
  // A backslash escapes only the marks that exercises have.
  const text = type === 'text_special' && !/^[\\`*$[]$/.test(content) ? markup : content;
  const parts = withFormulas(text, formulas);
  const code = parts.map((part) => (typeof part === 'string' ? part : part.typed)).join('');
  if (type === 'fence') return [element('pre', [code.replace(/\n$/, '')], scrolling)];
  if (type === 'code_inline') return [element('code', [code])];
  return parts.map((part) => (typeof part === 'string' ? part : formulaElement(part)));
}

/** What an opening token makes of the contents up to its closing one. */
function branch(token: Token, contents: Content[], heading: string): Content[] {
  const { type, tag, markup, hidden } = token;
  const { href, start, style } = Object.fromEntries(token.attrs ?? []) as Record<string, string | undefined>;
  if (hidden) return contents;
  switch (type) {
    case 'heading_open':
      // A single # is a sign, as in "# of updates".
      return [markup === '#' ? element('p', ['# ', ...contents]) : element(heading, contents)];
    case 'link_open':
      return href ? [element(tag, contents, { href, target: '_blank', rel: 'noreferrer' })] : ['[', ...contents, ']()'];
    case 'table_open':
      return [element('div', [element(tag, contents)], { class: 'table', ...scrolling })];
    case 'th_open':
    case 'td_open':
      return [{ ...element(tag, contents), style: { textAlign: style?.split(':')[1] ?? 'left' } }];
    case 'ordered_list_open':
      return [element(tag, contents, { start: start ?? '1' })];
    case 'bullet_list_open':
      return [element(tag, contents, markup === '+' ? { class: 'plus' } : undefined)];
    default:
      return [element(tag, contents)];
  }
}

function parse(source: string, read: 'parse' | 'parseInline', heading: string): Content[] {
  const { text, formulas } = setFormulasAside(source);
  const open: { token?: Token; contents: Content[] }[] = [{ contents: [] }];
  for (const token of markdown[read](text, {}).flatMap((block) => block.children ?? block)) {
    if (token.nesting > 0) open.push({ token, contents: [] });
    else {
      const closed = token.nesting < 0 ? open.pop() : undefined;
      const made = closed?.token ? branch(closed.token, closed.contents, heading) : leaf(token, formulas);
      open[open.length - 1].contents.push(...made);
    }
  }
  return open[0].contents;
}

/** The markup of an exercise's texts: Markdown with formulas. Anything else, HTML included, is plain text. */
export const parseMarkup = (text: string, heading = 'h3'): Content[] => parse(text, 'parse', heading);

/** Code, formulas, emphasis and links. */
export const parseInline = (text: string): Content[] => parse(text, 'parseInline', '');

/** The TeX in a text that readers would see as it was typed: faulty formulas, and commands outside any formula. */
export function faultyFormulas(source: string): string[] {
  const { text, formulas } = setFormulasAside(source);
  const words = ({ type, content }: Token): string => (type.startsWith('text') ? content : '');
  return markdown
    .parse(text, {})
    .flatMap(({ children }) => withFormulas(children?.map(words).join('') ?? '', formulas))
    .flatMap((part) => {
      if (typeof part === 'string') return part.match(/\\[A-Za-z]+\{[^{}]*\}?/g) ?? [];
      return parseTex(part.tex, part.display) ? [] : part.typed;
    });
}
