import type { Lab } from '../element/lab.ts';
import type { Part } from '../element/parts.ts';

export default function panel(_lab: Lab): Part {
  return { render: () => '' };
}
