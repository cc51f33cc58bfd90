/** English, Japanese and Korean all group digits in this way. It is much quicker to start than `Intl`. */
export const count = (n: number): string => String(n).replace(/\B(?=(\d{3})+$)/g, ',');
