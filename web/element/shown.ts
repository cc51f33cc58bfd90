import { type PanelName, panelNames } from '../experiment/experiment.ts';

export const controlNames = ['data', 'rule', 'eta', 'epochs', 'standardize'] as const;
const pieces = [
  'figure',
  'caption',
  'controls',
  'examples',
  'share',
  'status',
  'probe',
  'tools',
  'transport',
  'panels',
] as const;
export const showNames = [...pieces, ...controlNames, ...panelNames];
export type ShowName = (typeof showNames)[number];

/** Whether a `show` list has this name, or the name of its group. No list shows everything. */
export function isShown(list: readonly string[] | undefined, name: ShowName): boolean {
  const group = panelNames.includes(name as PanelName) ? 'panels' : controlNames.includes(name as 'data') && 'controls';
  return !list || list.some((listed) => listed === name || listed === group);
}
