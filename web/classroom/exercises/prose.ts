import { css, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { parseInline, parseMarkup } from './markup.ts';
import { type Content, type Element, element } from './tex.ts';

const mathNamespace = 'http://www.w3.org/1998/Math/MathML';

const isInlineFormula = ({ tag, attributes }: Element): boolean =>
  tag === 'math' || attributes?.class === 'formula inline';

/** A line may break after a formula, which would put a comma or a Korean particle on the next. So the two are joined. */
function joinPunctuation(contents: Content[]): Content[] {
  const rest = [...contents];
  return rest.map((content, index) => {
    const next = rest[index + 1];
    if (typeof content === 'string' || !isInlineFormula(content) || typeof next !== 'string') return content;
    const [tail] = next.match(/^[.,:;?!)、。）가-힣]{0,8}/) as RegExpMatchArray;
    rest[index + 1] = next.slice(tail.length);
    return tail ? element('span', [content, element('span', [tail])], { class: 'tied' }) : content;
  });
}

function toNode(content: Content): Node {
  if (typeof content === 'string') return document.createTextNode(content);
  const { tag, children, attributes = {}, style } = content;
  const node = tag.startsWith('m') ? document.createElementNS(mathNamespace, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  Object.assign(node.style, style);
  node.append(...joinPunctuation(children).map(toNode));
  return node;
}

/** A block of marked-up text in a language, or nothing if it is empty. `heading` is the tag that `##` makes. */
export const prose = (text: string, lang?: string, heading = 'h3'): unknown =>
  text
    ? html`<div class="prose" lang=${lang ?? nothing}>${guard([text], () => parseMarkup(text, heading).map(toNode))}</div>`
    : nothing;

/** Marked-up text within a line. */
export const phrase = (text: string): unknown => guard([text], () => joinPunctuation(parseInline(text)).map(toNode));

export const proseStyles = css`
  .prose { line-height: 1.6; }
  .prose > * { margin: 0; }
  .prose > * + * { margin-top: 0.8em; }
  .prose > :is(h2, h3) { font-size: 1.12em; font-weight: 650; }
  .prose > * + :is(h2, h3) { margin-top: 1.4em; }
  .prose :is(ul, ol) { padding-left: 1.4em; }
  .prose blockquote { padding-left: 1em; border-left: 3px solid var(--grid); color: var(--muted); font-size: 0.94em; }
  .prose .plus { list-style-type: '+ '; }
  .prose :is(li, blockquote) > p + p { margin-top: 0.4em; }
  .prose pre, .prose .table, .formula { overflow-x: auto; overflow-y: hidden; padding: 0.3em 0; }
  .prose table { font-size: 0.95em; overflow-wrap: normal; }
  .prose :is(th, td) { padding-inline: 0.7em; }
  .prose th { border-bottom-color: var(--muted); }
  .prose pre { padding: 0.7em 0.9em; border-radius: 0.4em; background: color-mix(in srgb, var(--ink) 5%, var(--paper)); }
  code, pre { font: 0.88em / 1.5 ui-monospace, monospace; }
  .tied { white-space: nowrap; }
  .formula { display: block; margin: 0.5em 0; }
  .formula.inline { display: inline-flex; align-items: baseline; max-width: calc(100% - 0.4em); margin: -0.3em 0; }
  .formula.inline math { flex: none; }

  /* Brackets grow with a matrix only in a font that is made for mathematics. */
  math { font-size: 1.08em; font-family: 'Cambria Math', 'STIX Two Math', 'Latin Modern Math', 'Noto Sans Math', 'DejaVu Math TeX Gyre', math; }
  /* What Temml asks for by class, where browsers' MathML has no attribute for it. */
  .tml-left { text-align: left; text-align: -webkit-left; }
  .tml-right { text-align: right; text-align: -webkit-right; }
  .tml-sml-pad, .tml-med-pad, .tml-lrg-pad { padding-left: 0.07em; }
  .tml-vec { scale: 0.75; }
  @supports not (-moz-appearance: none) {
    .tml-overline { padding-top: 0.1em; border-top: 1px solid; }
    .tml-underline { padding-bottom: 0.1em; border-bottom: 1px solid; }
    .tml-fbox { padding: 0.2em; border: 1px solid; }
    menclose[notation*='strike'] { background: linear-gradient(to top left, #0000 47%, currentColor 0 53%, #0000 0); print-color-adjust: exact; }
  }
  /* Paper cannot scroll. A browser scales the page down to fit what is too wide for it. */
  @media print {
    .prose .table, .formula { overflow: visible; }
    .prose pre { white-space: pre-wrap; overflow-wrap: anywhere; }
  }
`;
