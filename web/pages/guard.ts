// The first script of every page, and inside it, so that it runs when no other can. It says why the page does not work.
import { chooseLanguage, type Language, languages } from '../locales/languages.ts';
import { missingScript, openingMark, pageScriptMark, troubleId } from '../site/load-state.ts';
import { isTooOld, tooOldSentence } from './old-browser.ts';

const pageLanguage = (): Language => chooseLanguage(new URLSearchParams(location.search).get('lang'));

function createNotice(sentence: string): HTMLElement {
  const notice = Object.assign(document.createElement('p'), { id: troubleId, lang: pageLanguage() });
  notice.setAttribute('role', 'alert');
  notice.append(sentence);
  return notice;
}

function sayMissing(): void {
  const t = languages[pageLanguage()];
  const notice = createNotice(t.missing);
  const retry = Object.assign(document.createElement('button'), { textContent: t.retry });
  retry.addEventListener('click', () => location.reload());
  notice.append(retry);
  document.getElementById(troubleId)?.remove();
  document.querySelector('main')?.before(notice);
}

function sayTooOld(): void {
  const main = document.querySelector('main') as HTMLElement;
  document.documentElement.lang = pageLanguage();
  document.querySelector('header p')?.remove(); // It invites the reader to press Play.
  main.textContent = '';
  main.append(createNotice(tooOldSentence(pageLanguage())));
}

// By now every script that the page names has run, or has failed to.
addEventListener('DOMContentLoaded', () => {
  const html = document.documentElement;
  if (isTooOld()) sayTooOld();
  else if (!html.hasAttribute(pageScriptMark) || html.hasAttribute(openingMark)) sayMissing();
});

// Code that can do without a part catches its failure. Any other failure leaves the page unfinished.
addEventListener('unhandledrejection', (event) => {
  if (event.reason?.name !== missingScript) return;
  event.preventDefault();
  sayMissing();
});

// A sandboxed frame is not told of its scripts' rejections, so there every part counts as needed.
if (self.origin === 'null')
  addEventListener('error', ({ target }) => target instanceof HTMLScriptElement && !target.defer && sayMissing(), true);
