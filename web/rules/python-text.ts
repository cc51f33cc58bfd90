/** Lines of Python. Those that are `false` or missing do not apply to this run, and are left out. */
export const lines = (...items: (string | false | undefined)[]): string =>
  items.filter((item) => typeof item === 'string').join('\n');

export const indented = (code: string): string => code.replace(/^(?=.)/gm, '    ');
