import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findProgram, packageProgram, run, say } from '../shell.mjs';

/** @returns {string | undefined} */
function installedBrowser() {
  return [
    process.env.CHROME_PATH,
    findProgram('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** @returns {string} The path of Chrome or Chromium, which is installed if there is none. */
export function findBrowser() {
  if (!installedBrowser()) {
    say('Installing Chromium for the browser tests');
    if (process.getuid?.() === 0 && findProgram('apt-get')) {
      run('apt-get', ['update', '-qq']);
      run('apt-get', ['install', '-y', '-qq', 'chromium'], {
        env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      });
    } else {
      run(packageProgram('playwright-core'), ['install', 'chromium']);
    }
  }
  const browser = installedBrowser();
  if (!browser) throw new Error('No Chrome or Chromium was found. Install one, or set CHROME_PATH.');
  return browser;
}

/** @returns {Promise<import('playwright-core').Browser>} */
export const launchBrowser = () => chromium.launch({ executablePath: findBrowser(), args: ['--disable-quic'] });
