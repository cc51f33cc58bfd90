const lineLength = 100;

/** JSON's escapes are Python's too. Half a surrogate pair is replaced, since Python could not print it. */
export const literal = (text: string): string => JSON.stringify(text.replace(/\p{Cs}/gu, '\ufffd'));

/** A list, with as many items on a line as fit. */
export function list(items: Iterable<string | number>): string {
  const filled = [''];
  for (const item of items) {
    const last = filled.length - 1;
    if (filled[last] && `${filled[last]}${item}`.length > lineLength - 6) filled.push(`${item}, `);
    else filled[last] += `${item}, `;
  }
  if (filled.length === 1 && filled[0].length < lineLength - 25) return `[${filled[0].slice(0, -2)}]`;
  return `[\n${filled.map((line) => `    ${line.trimEnd()}\n`).join('')}]`;
}
