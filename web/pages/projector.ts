import { listenToKeys } from './keys.ts';

export { isProjecting } from './keys.ts';

export function setProjecting(on: boolean): void {
  document.documentElement.toggleAttribute('data-projector', on);
  listenToKeys();
}
