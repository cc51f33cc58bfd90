import { type Content, type Element, element, parseTex } from './tex.ts';

const inlinePattern =
  /\\([\\`*$[])|`([^`]+)`|\$([^\s$](?:[^$]*[^\s$])?)\$(?!\d)|\*\*([^*]+)\*\*|\*([^\s*](?:[^*]*[^\s*])?)\*|\[([^[\]]+)\]\((https?:\/\/[^\s()]+)\)/g;

/** Code, formulas, emphasis and links. */
export function parseInline(text: string): Content[] {
  const contents: Content[] = [];
  let done = 0;
  for (const match of text.matchAll(inlinePattern)) {
    const [whole, escaped, code, tex, strong, emphasis, label, href] = match;
    contents.push(text.slice(done, match.index));
    done = match.index + whole.length;
    if (escaped) contents.push(escaped);
    else if (code) contents.push(element('code', [code]));
    else if (tex) contents.push(parseTex(tex));
    else if (href) contents.push(element('a', parseInline(label), { href, target: '_blank', rel: 'noreferrer' }));
    else contents.push(element(strong ? 'strong' : 'em', parseInline(strong ?? emphasis)));
  }
  return [...contents, text.slice(done)].filter((content) => content !== '');
}

/** Wide code and formulas scroll, which the keyboard must be able to do too. */
const scrolling = { tabindex: '0' };
const lineStarts = { ul: /^[-*] +/, ol: /^\d+\. +/, blockquote: /^> ?/ };

function parseBlock(block: string, heading: string): Element[] {
  const [first, ...rest] = block.split('\n');
  if (first.startsWith('## ')) return [element(heading, parseInline(first.slice(3)))];
  if (lineStarts.blockquote.test(first))
    return [element('blockquote', parseInline(block.replace(new RegExp(lineStarts.blockquote, 'gm'), '')))];
  for (const tag of ['ul', 'ol'] as const) {
    if (!lineStarts[tag].test(first)) continue;
    const items = block.split(new RegExp(lineStarts[tag], 'm')).slice(1);
    return [
      element(
        tag,
        items.map((item) => element('li', parseInline(item.trim()))),
      ),
    ];
  }
  const list = rest.findIndex((line) => lineStarts.ul.test(line) || line.startsWith('1. '));
  if (list < 0) return [element('p', parseInline(block))];
  return [[first, ...rest.slice(0, list)], rest.slice(list)].flatMap((lines) => parseBlock(lines.join('\n'), heading));
}

/** The markup of an exercise's texts, a small part of Markdown. Anything else, HTML included, is plain text. */
export function parseMarkup(text: string, heading = 'h3'): Element[] {
  // Splitting gives prose, code, a formula, prose, and so on.
  return text
    .replaceAll('\r', '')
    .split(/^```\w*\n([\s\S]*?)\n```$|\$\$([^$]+)\$\$/m)
    .flatMap((piece: string | undefined, index) => {
      if (piece === undefined) return [];
      if (index % 3 === 1) return [element('pre', [piece], scrolling)];
      if (index % 3 === 2) return [element('div', [parseTex(piece, true)], { class: 'formula', ...scrolling })];
      const blocks = piece.replace(/^## .*/gm, '\n$&\n').split(/\n\s*\n/);
      return blocks
        .map((block) => block.trim())
        .filter(Boolean)
        .flatMap((block) => parseBlock(block, heading));
    });
}
