import type { Theme } from './scene.ts';

const shared = { font: 'system-ui, sans-serif', fontSize: 13 };
const laterClasses = ['#90ee90', '#808080', '#00ffff', '#ff9900', '#b040ff', '#a0522d', '#ff69b4', '#9a9a00'];

/** The first five classes have the textbook's colours. */
export const lightTheme: Theme = {
  ...shared,
  ink: '#1b1f24',
  muted: '#58616c',
  grid: '#d9dde3',
  paper: '#ffffff',
  accent: '#1a62b8',
  colours: ['#ff0000', '#0000ff', ...laterClasses],
};

export const darkTheme: Theme = {
  ...shared,
  ink: '#e8eaed',
  muted: '#a5adb8',
  grid: '#39404a',
  paper: '#15181d',
  accent: '#7db4f7',
  colours: ['#ff5c5c', '#5c85ff', ...laterClasses],
};

/** The theme that applies to an element, with whatever CSS variables the host has set. */
export function themeAt(element: Element): Theme {
  const style = getComputedStyle(element);
  const base = style.colorScheme === 'dark' ? darkTheme : lightTheme;
  const chosen = (name: string, usual: string): string => style.getPropertyValue(`--perceptron-lab-${name}`) || usual;
  return {
    ink: chosen('ink', base.ink),
    muted: chosen('muted', base.muted),
    grid: chosen('grid', base.grid),
    paper: chosen('paper', base.paper),
    accent: chosen('accent', base.accent),
    colours: base.colours.map((colour, index) => chosen(`class-${index + 1}`, colour)),
    font: style.fontFamily,
    fontSize: Math.round(Number.parseFloat(style.fontSize) * 0.87) || base.fontSize,
  };
}
