import { css } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { parseInline, parseMarkup } from './markup.ts';
import { type Content, element } from './tex.ts';

const mathNamespace = 'http://www.w3.org/1998/Math/MathML';

/** A line may break after a formula, which would strand a comma or a Korean particle. So the two are wrapped as one. */
function tied(contents: Content[]): Content[] {
  const rest = [...contents];
  return rest.map((content, index) => {
    const next = rest[index + 1];
    if (typeof content === 'string' || content.tag !== 'math' || typeof next !== 'string') return content;
    const [tail] = next.match(/^[.,:;?!)、。）가-힣]{0,8}/) as RegExpMatchArray;
    rest[index + 1] = next.slice(tail.length);
    return tail ? element('span', [content, element('span', [tail])], { class: 'tied' }) : content;
  });
}

function toNode(content: Content): Node {
  if (typeof content === 'string') return document.createTextNode(content);
  const { tag, children, attributes = {} } = content;
  const node = tag.startsWith('m') ? document.createElementNS(mathNamespace, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...tied(children).map(toNode));
  return node;
}

/** Marked-up text for a template. `heading` is the tag that `##` makes. */
export const prose = (text: string, heading = 'h3'): unknown =>
  guard([text], () => parseMarkup(text, heading).map(toNode));

/** The same for one line, with no paragraphs. */
export const phrase = (text: string): unknown => guard([text], () => tied(parseInline(text)).map(toNode));

export const proseStyles = css`
  .prose { line-height: 1.6; }
  .prose > * { margin: 0; }
  .prose > * + * { margin-top: 0.8em; }
  .prose > :is(h2, h3) { font-size: 1.12em; font-weight: 650; }
  .prose > * + :is(h2, h3) { margin-top: 1.4em; }
  .prose :is(ul, ol) { padding-left: 1.4em; }
  .prose blockquote { padding-left: 1em; border-left: 3px solid var(--grid); color: var(--muted); font-size: 0.94em; }
  .prose :is(pre, .formula) { overflow-x: auto; overflow-y: hidden; padding: 0.3em 0; }
  .prose pre { padding: 0.7em 0.9em; border-radius: 0.4em; background: color-mix(in srgb, var(--ink) 5%, var(--paper)); }
  code, pre { font: 0.88em / 1.5 ui-monospace, monospace; }
  .tied { white-space: nowrap; }
  math { font-size: 1.08em; }
`;
