import { escapeMarkup } from '../figures/svg.ts';
import { type EmbedHeight, maxFrameWidth } from './heights.ts';

/** What the snippets of one experiment are made from. */
export interface Embedding {
  script: URL;
  /** None for an experiment that is too large for a link, which is then read from its file. */
  fragment: string | undefined;
  /** The name of that file. */
  file: string;
  /** `show`, `lock`, `lang` and `theme`. */
  attributes: Record<string, string>;
  embedHeight: EmbedHeight;
  title: string;
  /** Of the link that stands in for the lab where scripts do not run. */
  linkText: string;
}

const attributeText = (attributes: Record<string, string>): string =>
  Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escapeMarkup(value).replaceAll('&#38;', '&amp;')}"`)
    .join('');

export const linkTo = (page: URL, fragment?: string): string => page.href + (fragment ? `#${fragment}` : '');

/** The child reserves the lab's height until the script arrives. The opening tag has its line to itself, for Markdown. */
export function scriptSnippet({ script, fragment, file, attributes, embedHeight, linkText }: Embedding): string {
  const source: Record<string, string> = fragment ? { experiment: fragment } : { src: file };
  const link = attributeText({ href: fragment ? linkTo(new URL('index.html', script), fragment) : file });
  return `<script defer${attributeText({ src: script.href })}></script>
<perceptron-lab${attributeText({ ...source, ...attributes })}>
<div style="container-type:inline-size"><div style="height:${embedHeight.formula}"><a${link}>${escapeMarkup(linkText)}</a></div></div>
</perceptron-lab>`;
}

export function frameSnippet({ script, fragment, attributes, embedHeight, title }: Embedding): string {
  const src = linkTo(new URL(`embed.html?${new URLSearchParams(attributes)}`, script), fragment);
  const [height, style] = [String(embedHeight.frameHeight), `border:0;max-width:${maxFrameWidth}px`];
  return `<iframe${attributeText({ src, title, width: '100%', height, style, loading: 'lazy' })}></iframe>`;
}

/** The `data` field of the form that opens a new pen. */
export function codePenData(embedding: Embedding): string {
  const html = scriptSnippet(embedding);
  return JSON.stringify({ title: embedding.title, html, css: 'body { margin: 0; }', editors: '100' });
}

export function imageSnippets(image: string, description: string, link?: string): { markdown: string; html: string } {
  // Entities, unlike backslashes, mean the same in every dialect of Markdown, and nothing to a template engine.
  const alt = escapeMarkup(description).replace(/[\\[\]*_`{}$\r\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const [markdown, html] = [`![${alt}](${image})`, `<img src="${image}" alt="${alt}">`];
  if (!link) return { markdown, html };
  const target = link.replaceAll('(', '%28').replaceAll(')', '%29');
  return { markdown: `[${markdown}](${target})`, html: `<a${attributeText({ href: link })}>${html}</a>` };
}
