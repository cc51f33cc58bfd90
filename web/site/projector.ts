/** Large type and marks, from the page's CSS, and the presenter's keys of `keys.ts`. */
export const isProjecting = (): boolean => document.documentElement.hasAttribute('data-projector');
