import { type ExperimentJson, toJson } from '../../experiment/json.ts';
import { draftMark } from '../../sharing/address.ts';
import { Draft } from '../../sharing/drafts.ts';
import { fromFragment } from '../../sharing/link.ts';
import { isObject } from '../exercises/checks.ts';
import { fromPacked } from '../exercises/sources.ts';
import type { Desk } from './desk.ts';

/** Opens a link to an exercise. A link to an experiment is returned, for the page to offer. */
export async function followLink(desk: Desk, link: string): Promise<ExperimentJson | undefined> {
  try {
    // An experiment that is too large for the lab's address waits in the tab's storage.
    const kept = link.startsWith(draftMark) && (await new Draft(link.slice(draftMark.length)).read());
    if (kept) return toJson(kept);
    const json = await fromPacked(link);
    if (!isObject(json) || !('tasks' in json || 'format' in json)) return toJson(await fromFragment(link));
    await desk.open(json);
  } catch (error) {
    await desk.open(Promise.reject(error));
  }
  return undefined;
}
