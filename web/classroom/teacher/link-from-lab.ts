import type { LabElement } from '../../element/lab-element.ts';
import { toFragment } from '../../sharing/link.ts';

/** On the lab's page: makes the header's link to the teacher's page take the experiment on screen along. */
export function passExperimentToTeacher({ lab }: LabElement): void {
  async function pass(event: MouseEvent): Promise<void> {
    const link = event.target;
    if (!(link instanceof HTMLAnchorElement) || link.dataset.page !== 'teacher') return;
    // A new tab gets what the address holds, which may not have the last change yet.
    link.hash = location.hash;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey;
    if (event.type !== 'click' || modified || !(location.hash || history.state)) return;
    event.preventDefault();
    link.hash = (await toFragment(lab.experiment)) ?? location.hash;
    location.assign(link.href);
  }

  for (const type of ['pointerdown', 'click'] as const) document.querySelector('header')?.addEventListener(type, pass);
}
