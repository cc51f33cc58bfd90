import { limits } from '#core-constants';

/** English, Japanese and Korean all group digits in this way. It is much quicker to start than `Intl`. */
export const count = (n: number): string => String(n).replace(/\B(?=(\d{3})+$)/g, ',');

/** The limit on a value, written as a program would have it. */
export const magnitude = String(limits.magnitude).replace('+', '');
