import { escapeMarkup } from '../../figures/svg.ts';
import { pack } from '../../sharing/fragment.ts';
import { maxLinkLength } from '../../sharing/link.ts';
import { pageAddress } from '../../site/addresses.ts';
import type { ExerciseJson } from '../exercises/format.ts';

/** The link on which students do an exercise. Nothing, if the exercise is too large for one. */
export async function linkTo(json: ExerciseJson): Promise<URL | undefined> {
  const fragment = await pack(json);
  if (fragment.length > maxLinkLength) return undefined;
  const link = new URL(pageAddress('exercise', fragment));
  link.searchParams.delete('projector');
  return link;
}

/** One line for each field and each task, which people can read, and a table of points costs no more than it must. */
export function fileTextOf({ tasks, ...rest }: ExerciseJson): string {
  const fields = Object.entries(rest).map(([name, value]) => `  "${name}": ${JSON.stringify(value)},\n`);
  return `{\n${fields.join('')}  "tasks": [\n${tasks.map((task) => `    ${JSON.stringify(task)}`).join(',\n')}\n  ]\n}\n`;
}

/** Without a link, the tag reads the exercise from its file. */
export function tagSnippet(script: URL, link: URL | undefined, file: string): string {
  const source = link ? `exercise="${link.hash.slice(1)}"` : `src="${escapeMarkup(file)}"`;
  return `<script defer src="${escapeMarkup(script.href)}"></script>\n<perceptron-exercise ${source}></perceptron-exercise>`;
}

export const frameSnippet = (link: URL, title: string): string =>
  `<iframe src="${escapeMarkup(link.href)}" title="${escapeMarkup(title)}" width="100%" height="900" style="border:0" allow="clipboard-write"></iframe>`;
