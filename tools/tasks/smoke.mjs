import { findProgram, run } from '../shell.mjs';

/** The programs that each of Debian's packages provides. */
const needed = {
  'firefox-esr': ['firefox-esr', 'firefox'],
  'webkit2gtk-driver': ['WebKitWebDriver'],
  xvfb: ['xvfb-run'],
  xauth: ['xauth'],
};

/** Tries the built files in Firefox and in WebKit. */
export default function smoke() {
  const missing = Object.entries(needed).flatMap(([name, programs]) => (findProgram(...programs) ? [] : name));
  if (missing.length > 0)
    throw new Error(`The smoke test needs more programs. On Debian: sudo apt-get install ${missing.join(' ')}`);
  run(process.execPath, ['--import=tsx', '--test', '--test-reporter=spec', 'tests/smoke/engines.mjs'], {
    stdio: 'inherit',
  });
}
