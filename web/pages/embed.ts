import { observedAttributes } from '../element/attributes.ts';
import { darkTheme, lightTheme } from '../figures/theme.ts';
import { chooseLanguage } from '../locales/languages.ts';
import { fitToFrame } from '../sharing/frame.ts';

// A lab for an iframe. The query gives its attributes, and the fragment its experiment. The address is never written.

const element = document.createElement('perceptron-lab');
const query = new URLSearchParams(location.search);
for (const name of observedAttributes) {
  const value = query.get(name);
  // Whoever writes an address must not be able to make this page fetch from elsewhere.
  if (value !== null && name !== 'src') element.setAttribute(name, value);
}

document.documentElement.lang = chooseLanguage(query.get('lang'));
const theme = query.get('theme');
if (theme === 'light' || theme === 'dark')
  document.body.style.background = (theme === 'dark' ? darkTheme : lightTheme).paper;

function openFragment(): void {
  if (location.hash) element.setAttribute('experiment', location.hash.slice(1));
}

openFragment();
addEventListener('hashchange', openFragment);
document.querySelector('main')?.replaceChildren(element);
fitToFrame(element);
