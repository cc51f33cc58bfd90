// The first script of every page, and inside it, so that it runs when no other can. It says why the page does not work.
import { chooseLanguage, type Language, languages } from '../locales/languages.ts';
import { missingScript, pageScriptMark, troubleId } from '../site/load-state.ts';
import { isTooOld, tooOldSentence } from './old-browser.ts';

const pageLanguage = (): Language => chooseLanguage(new URLSearchParams(location.search).get('lang'));

function createNotice(sentence: string): HTMLElement {
  const notice = Object.assign(document.createElement('p'), { id: troubleId, lang: pageLanguage() });
  notice.setAttribute('role', 'alert');
  notice.append(sentence);
  return notice;
}

const pageScript = (): string | null => document.documentElement.getAttribute(pageScriptMark);

function checkArrival(): void {
  if (!pageScript()) sayMissing();
}

/** It is the page's script that keeps the user's work. Until that runs, a reload would lose what was drawn meanwhile. */
function tryAgain(): void {
  document.getElementById(troubleId)?.remove();
  const named = document.querySelectorAll('script[defer]'); // offline.html has none.
  if (pageScript() === 'running' || named.length === 0) {
    location.reload();
    return;
  }
  const scripts = Array.from(named, (old) => {
    const script = Object.assign(document.createElement('script'), { defer: true, async: false });
    script.setAttribute('src', old.getAttribute('src') as string);
    old.replaceWith(script);
    return script;
  });
  Object.assign(scripts[scripts.length - 1], { onload: checkArrival, onerror: checkArrival });
}

function sayMissing(): void {
  const t = languages[pageLanguage()];
  const notice = createNotice(t.missing);
  const retry = Object.assign(document.createElement('button'), { textContent: t.retry });
  retry.addEventListener('click', tryAgain);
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
  if (isTooOld()) sayTooOld();
  else checkArrival();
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
