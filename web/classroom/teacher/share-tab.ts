import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../element/fields.ts';
import { Memo } from '../../element/memo.ts';
import { copyText, saveFile, selectableText } from '../../sharing/download.ts';
import { qrCode } from '../../sharing/qr.ts';
import { currentSite, embeddedReachOf } from '../../sharing/site.ts';
import type { Sheet } from '../exercises/sheet.ts';
import { fileName } from '../exercises/sources.ts';
import type { DraftEditor } from './draft-editor.ts';
import { fileTextOf, frameSnippet, linkTo, tagSnippet } from './links.ts';

/** The ways to hand an exercise out. */
export function shareTab(editor: DraftEditor): (sheet: Sheet) => unknown {
  const links = new Memo<{ ready: boolean; link?: URL; code?: TemplateResult }>();
  let copied: { text: string; done: boolean } | undefined;

  function copyable(label: string, text: string): TemplateResult {
    const { t } = editor;
    const copy = async (): Promise<void> => {
      copied = { text, done: await copyText(text) };
      editor.refresh();
    };
    return html`<div class="stack" role="group" aria-label=${label}>
      <h3>${label}</h3>
      ${selectableText(label, text)}
      <div class="row middle">${button(t.copy, copy)}<span class="note" role="status">${copied?.text === text ? (copied.done ? t.copied : t.copyByHand) : ''}</span></div>
    </div>`;
  }

  return (sheet) => {
    const { t } = editor;
    const { json } = sheet.exercise;
    const made = links.get([sheet, t], () => {
      linkTo(json).then((link) => {
        Object.assign(made, { ready: true, link, code: link && qrCode(link.href, t.qrCode) });
        editor.refresh();
      });
      return { ready: false };
    });
    if (!made.ready) return nothing;
    const { link, code } = made;
    const { script } = currentSite();
    const name = fileName('json', json.title, 'exercise');
    const reach = embeddedReachOf(new URL(location.href));
    return html`<div class="columns">
      <div class="form">
        <h2>${t.file}</h2>
        <p>${t.fileNote}</p>
        <div>${button(t.saveExercise, () => saveFile(name, fileTextOf(json)), { kind: 'primary' })}</div>
        <h2>${t.online}</h2>
        ${reach === 'public' ? nothing : html`<p class="notice">${t.reach[reach]}</p>`}
        ${link ? copyable(t.link, link.href) : html`<p>${t.tooLargeForLink}</p>`}
        ${script ? copyable(t.tag, tagSnippet(script, link, name)) : nothing}
        ${link && reach !== 'file' ? copyable(t.frame, frameSnippet(link, json.title)) : nothing}
      </div>
      ${reach === 'file' ? nothing : html`<div class="form"><h2>${t.qrCode}</h2>${code ?? html`<p>${t.tooLargeForQr}</p>`}</div>`}
    </div>`;
  };
}
