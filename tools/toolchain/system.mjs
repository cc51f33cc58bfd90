// The programs that tests take from the system, since neither npm nor conda-forge has them all.
import { findProgram, run, say } from '../shell.mjs';

const lean = '--no-install-recommends';

/** For each: the commands that it may go by, and what `apt-get install` is given on Debian. */
const programs = {
  chromium: {
    // Chromium without its user interface, in which the tests take half the processor time.
    commands: ['chromium-headless-shell', 'chrome-headless-shell'],
    install: ['chromium-headless-shell'], // What it recommends includes the fonts.
  },
  libreoffice: { commands: ['soffice', 'libreoffice'], install: [lean, 'libreoffice-calc-nogui'] },
  firefox: { commands: ['firefox-esr', 'firefox'], install: [lean, 'firefox-esr'] },
  webkit: { commands: ['WebKitWebDriver'], install: [lean, 'webkit2gtk-driver'] },
  xvfb: { commands: ['xvfb-run'], install: [lean, 'xvfb'] },
  xauth: { commands: ['xauth'], install: [lean, 'xauth'] },
};

/** @typedef {keyof typeof programs} ProgramName */

/** @type {(name: ProgramName) => string | undefined} Its path, if it is installed. */
export const systemProgram = (name) => findProgram(...programs[name].commands);

/** Installs those that are missing. Only root can, on a system with apt; for anyone else this does nothing. */
export function installPrograms() {
  const missing = /** @type {ProgramName[]} */ (Object.keys(programs)).filter((name) => !systemProgram(name));
  if (missing.length === 0 || process.getuid?.() !== 0 || !findProgram('apt-get')) return;
  say(`Installing ${missing.join(', ')} for the tests`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq']);
  for (const name of missing) run('apt-get', ['install', '-y', '-qq', ...programs[name].install], { env });
}

/**
 * The `skip` option of a test that needs these programs.
 * @param {ProgramName[]} names
 * @returns {string | false} What is missing and how to get it, if anything is.
 */
export function skipWithout(...names) {
  const missing = names.filter((name) => !systemProgram(name));
  const packages = missing.map((name) => programs[name].install.at(-1));
  return missing.length > 0 && `Needs ${missing.join(', ')}. On Debian: sudo apt-get install ${packages.join(' ')}`;
}
