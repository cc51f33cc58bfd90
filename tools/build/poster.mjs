// Prints the default lab's sentence and figure as static HTML, which index.html shows until the script arrives.
// The element's own templates and styles are around them, unseen, so that they stand where the live ones will.
// It reads TypeScript, so the build runs it under tsx.
import { setTimeout } from 'node:timers/promises';
import { render } from '@lit-labs/ssr';
import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
import { transform } from 'esbuild';
import { Lab } from '../../web/element/lab.ts';
import { Layout } from '../../web/element/layout.ts';
import { regionsDrawing } from '../../web/element/main-figure.ts';
import { Parts } from '../../web/element/parts.ts';
import { statusOf } from '../../web/element/status.ts';
import { styles } from '../../web/element/styles.ts';
import { escapeMarkup, sceneToSvg } from '../../web/figures/svg.ts';
import { darkTheme, lightTheme } from '../../web/figures/theme.ts';
import { parts } from '../../web/parts.ts';

/** Colours are CSS variables, so that one picture serves both schemes. The page defines all but the classes'. */
const theme = {
  ...lightTheme,
  ...Object.fromEntries(['ink', 'muted', 'grid', 'paper'].map((name) => [name, `var(--${name})`])),
  colours: ['var(--low)', 'var(--high)'],
};

/** @param {import('../../web/figures/scene.ts').Theme} scheme */
const classColours = ({ colours }) => `:host { --low: ${colours[0]}; --high: ${colours[1]}; }`;

const posterStyles = `
  ${classColours(lightTheme)}
  @media (prefers-color-scheme: dark) { ${classColours(darkTheme)} }
  .lab { visibility: hidden; }
  .lede, .status, .regions { visibility: visible; color: var(--ink); }
  .status .meaning { color: var(--muted); }
  .regions > svg { position: absolute; width: 100%; height: 100%; }
  @container (max-width: 520px) { .regions > svg + svg { display: none; } }
  @container (min-width: 521px) { .regions > svg:first-child { display: none; } }`;

/**
 * A scene is laid out for one size, and stretched from there.
 * @param {Lab} lab
 * @param {number} width
 * @param {number} height
 */
function picture(lab, width, height) {
  const surface = { width, height, theme };
  return sceneToSvg(regionsDrawing(lab)(surface), surface)
    .replace(/ xmlns="[^"]*"/, ' preserveAspectRatio="none"')
    .replace(/ (role|stroke-linejoin|fill-rule)="[^"]*"|<rect[^>]*>/g, '')
    .replace(/\d\d+\.\d+(?=[^<]*>)/g, (place) => String(Math.round(Number(place)))); // Whole pixels compress better.
}

/**
 * The lab's layout, less all that takes no room.
 * @param {Lab} lab
 */
async function skeletonOf(lab) {
  const emptyView = { ...parts, progress: () => ({ render() {} }) }; // The panel has its own height.
  return (await collectResult(render(new Layout(lab).render(new Parts(lab, emptyView, () => {})))))
    .replace(/<!--.*?-->|<\?>|<path.*?<\/path>|<option[^>]*selected="false".*?<\/option>/gs, '')
    .replace(/\s(?!class=|type="[^b])[\w-]+="[^"]*"/g, '')
    .replace(/ class="\s*"| (?=")/g, '')
    .replace(/\s+(?=>)|(?<=>)\s*\n\s*(?=<)/g, '');
}

/**
 * The element's styles, less its colours and the rules for what this markup does not have.
 * @param {string} markup
 */
function stylesFor(markup) {
  const words = new Set(['host', 'before', ...(markup.match(/(?<=<|class="[^"]*)\b[\w-]+/g) ?? [])]);
  /** @param {string} selector */
  const isUsed = (selector) =>
    (selector.replace(/\[.*?\]|\(.*?\)|:has/g, '').match(/[\w-]+/g) ?? []).every((word) => words.has(word));
  return styles.cssText
    .replace(/\/\*.*?\*\//gs, '')
    .replace(
      /(?<=[{;]\s*)(?:--[\w-]+|[\w-]*color[\w-]*|background|border-radius|cursor|opacity|outline|pointer-events|[\w-]*user-select|touch-action|text-overflow|font-variant-numeric|z-index|fill|stroke[\w-]*):[^;}]*;?/g,
      '',
    )
    .replace(/([^{}]+)\{[^{}]*\}/g, (rule, selectors) => (selectors.split(',').some(isUsed) ? rule : ''));
}

const lab = new Lab();
lab.start();
while (lab.training?.state === 'running') await setTimeout();

const skeleton = `<div class="frame" inert><div class="lab">${(await skeletonOf(lab)).trim()}</div></div>`;
const { code: sheet } = await transform(stylesFor(skeleton) + posterStyles, { loader: 'css', minify: true });
const phoneAndLaptop = picture(lab, 336, 242) + picture(lab, 740, 490);
const shadow = `<style>${sheet.trim()}</style>${skeleton.replace(/(?=<\/perceptron-figure>)/, () => phoneAndLaptop)}`;
// Under its own name, the figure would come alive and add a canvas while the poster is still showing.
const still = shadow.replaceAll('perceptron-figure', 'still-figure');
const description = escapeMarkup(statusOf(lab).text);
process.stdout.write(
  `<div slot="poster" role="img" lang="en" aria-label="${description}"><template shadowrootmode="closed">${still}</template></div>`,
  () => process.exit(), // The scheduler's message channel would keep Node waiting.
);
