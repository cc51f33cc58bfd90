import { html, nothing, type TemplateResult } from 'lit';
import { button, optionsOf, segments } from '../element/fields.ts';
import { Memo } from '../element/memo.ts';
import type { Messages } from '../locales/messages.ts';
import type { Page, Sharing } from './dialog.ts';
import { EmbedOptions } from './embed-options.ts';
import { LatestFragment } from './latest-fragment.ts';
import { postImageOf } from './post-image.ts';
import { embeddedReachOf, reachOf } from './site.ts';
import {
  codePenAddress,
  codePenData,
  type Embedding,
  frameSnippet,
  imageSnippets,
  linkTo,
  scriptSnippet,
} from './snippets.ts';

type Way = keyof Messages<'sharing'>['ways'];

/** The four ways to embed a lab in a post, beside a preview. */
export function embedPage({ lab, t, site, exporter, preview, pictures }: Sharing): Page {
  const options = new EmbedOptions(lab, t);
  const images = new Memo<HTMLCanvasElement>();
  const latestFragments = new Memo<LatestFragment>();
  let way: Way = site.script ? 'script' : 'image';

  const columns = (form: unknown, shown: unknown): TemplateResult =>
    html`<div class="embed">
      <div class="stack">${form}</div>
      <div class="preview" role="group" aria-label=${t.preview}><p class="caption" aria-hidden="true">${t.preview}</p>${shown}</div>
    </div>`;

  function image(fragment?: string): unknown {
    const postImage = postImageOf(lab, t, pictures());
    if (!postImage) return nothing;
    const { name, description, paint } = postImage;
    const page = site.folder ? new URL('index.html', site.folder) : site.page;
    const link = page && fragment && linkTo(page, fragment);
    const snippets = imageSnippets(`${name}.png`, description, link);
    const form = html`
      <div>${button(t.saveImage, () => exporter.savePng(name, paint()))}</div>
      <p class="caption">Markdown</p>${exporter.copyable('Markdown', snippets.markdown, 3)}
      <p class="caption">HTML</p>${exporter.copyable('HTML', snippets.html, 3)}
      ${link ? exporter.reachNote(reachOf(page)) : html`<p class="caution">${page ? t.tooLargeForLink : t.noAddress}</p>`}`;
    return columns(form, images.get([lab.experiment, lab.trained, description], paint));
  }

  function snippet(embedding: Embedding): TemplateResult {
    if (way === 'pen')
      return html`<form method="post" action=${codePenAddress} target="_blank" rel="noopener" accept-charset="utf-8">
        <input type="hidden" name="data" value=${codePenData(embedding)}>
        <button class="primary">${t.openPen}</button>
      </form>`;
    return exporter.copyable(t.ways[way], (way === 'script' ? scriptSnippet : frameSnippet)(embedding), 4);
  }

  /** The snippet of what the preview shows, which the author may have changed there. */
  function previewed(script: URL, folder: URL, attributes: Embedding['attributes']): unknown {
    const { embedHeight, experiment } = preview;
    // The last snippet stays up during a change in the preview, so that the form does not jump, but not for a new experiment.
    const packed = latestFragments.get([lab.experiment], () => new LatestFragment(lab.refresh)).latest(experiment);
    if (!packed || !embedHeight) return nothing;
    const { fragment } = packed;
    if (!fragment && way !== 'script') return html`<p>${t.tooLargeToEmbed}</p>`;
    const linkText = fragment ? t.openInLab : t.downloadFile;
    return html`
      ${snippet({ script, folder, fragment, attributes, embedHeight, title: t.title, linkText })}
      ${fragment ? nothing : exporter.fileInstead(t.needsFile, experiment)}
      ${exporter.reachNote(embeddedReachOf(script))}`;
  }

  function live(): unknown {
    const { script, folder } = site;
    if (!script || !folder) return exporter.fileInstead(t.noAddress);
    options.follow();
    const { attributes } = options;
    const shown = preview.show(attributes);
    return columns(html`${options.render()}${previewed(script, folder, attributes)}`, shown);
  }

  function choose(chosen: Way): void {
    way = chosen;
    lab.refresh();
  }

  return (fragment) => html`
    ${segments({ label: t.way, value: way, options: optionsOf(t.ways), set: choose })}
    <p class="note">${t.wayHints[way]}</p>
    ${way === 'image' ? image(fragment) : live()}`;
}
