import { css } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { parseInline, parseMarkup } from './markup.ts';
import type { Content } from './tex.ts';

const mathNamespace = 'http://www.w3.org/1998/Math/MathML';

function toNode(content: Content): Node {
  if (typeof content === 'string') return document.createTextNode(content);
  const { tag, children, attributes = {} } = content;
  const node = tag.startsWith('m') ? document.createElementNS(mathNamespace, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.map(toNode));
  return node;
}

/** Marked-up text for a template. `heading` is the tag that `##` makes. */
export const prose = (text: string, heading = 'h3'): unknown =>
  guard([text], () => parseMarkup(text, heading).map(toNode));

/** The same for one line, with no paragraphs. */
export const phrase = (text: string): unknown => guard([text], () => parseInline(text).map(toNode));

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
  math { font-size: 1.08em; }
`;
