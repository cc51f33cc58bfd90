import { html, nothing, type TemplateResult } from 'lit';
import { button, optionsOf, segments } from '../element/fields.ts';
import { Memo } from '../element/memo.ts';
import { statusOf } from '../element/status.ts';
import type { Messages } from '../messages/sharing/index.ts';
import type { Page, Sharing } from './dialog.ts';
import { EmbedOptions } from './embed-options.ts';
import { toCanvas } from './pictures.ts';
import {
  codePenAddress,
  codePenData,
  type Embedding,
  frameSnippet,
  imageSnippets,
  linkTo,
  scriptSnippet,
} from './snippets.ts';

type Way = keyof Messages['ways'];

/** The four ways into a post, beside a preview. */
export function embedPage({ lab, t, site, outbox, preview, pictures }: Sharing): Page {
  const options = new EmbedOptions(lab, t);
  const images = new Memo<HTMLCanvasElement>();
  let way: Way = site.script ? 'script' : 'image';

  const columns = (form: unknown, shown: unknown): TemplateResult =>
    html`<div class="embed">
      <div class="stack">${form}</div>
      <div class="preview" role="group" aria-label=${t.preview}><p class="caption" aria-hidden="true">${t.preview}</p>${shown}</div>
    </div>`;

  function image(fragment?: string): unknown {
    const [picture] = pictures();
    if (!picture) return nothing;
    const page = site.folder ? new URL('index.html', site.folder) : site.page;
    const link = page && fragment && linkTo(page, fragment);
    const snippets = imageSnippets(`${picture.name}.png`, t.imageAlt(statusOf(lab).text), link);
    const form = html`
      <div>${button(t.saveImage, () => outbox.savePng(picture))}</div>
      <p class="caption">Markdown</p>${outbox.copyable('Markdown', snippets.markdown, 3)}
      <p class="caption">HTML</p>${outbox.copyable('HTML', snippets.html, 3)}
      ${link ? outbox.reachNote(page) : html`<p class="caution">${page ? t.tooLargeForLink : t.noAddress}</p>`}`;
    return columns(
      form,
      images.get([lab.experiment, lab.trained], () => toCanvas(picture)),
    );
  }

  function snippet(embedding: Embedding): TemplateResult {
    if (way === 'pen')
      return html`<form method="post" action=${codePenAddress} target="_blank" rel="noopener" accept-charset="utf-8">
        <input type="hidden" name="data" value=${codePenData(embedding)}>
        <button class="primary">${t.openPen}</button>
      </form>`;
    return outbox.copyable(t.ways[way], (way === 'script' ? scriptSnippet : frameSnippet)(embedding), 4);
  }

  function live(fragment?: string): unknown {
    const { script, folder } = site;
    if (!script || !folder) return outbox.fileInstead(t.noAddress);
    if (!fragment && way !== 'script') return html`<p>${t.tooLargeToEmbed}</p>`;
    const { attributes } = options;
    const shown = preview.show(attributes);
    const { room } = preview;
    const form = html`
      ${options.render()}
      ${room && snippet({ script, folder, fragment, attributes, room, title: t.title, linkText: t.openInLab })}
      ${fragment ? nothing : outbox.fileInstead(t.needsFile)}
      ${outbox.reachNote(script)}`;
    return columns(form, shown);
  }

  function choose(chosen: Way): void {
    way = chosen;
    lab.refresh();
  }

  return (fragment) => html`
    ${segments({ label: t.way, value: way, options: optionsOf(t.ways), set: choose })}
    <p class="note">${t.wayHints[way]}</p>
    ${way === 'image' ? image(fragment) : live(fragment)}`;
}
