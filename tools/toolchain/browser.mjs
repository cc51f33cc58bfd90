import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findProgram, packageProgram, run, say } from '../shell.mjs';
import { systemProgram } from './system.mjs';

const installedBrowser = () =>
  [
    process.env.CHROME_PATH,
    systemProgram('chromium'),
    findProgram('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));

/** @returns {string} The path of Chrome or Chromium. If there is none, Playwright's is installed. */
export function findBrowser() {
  if (!installedBrowser()) {
    say("Installing Playwright's Chromium for the browser tests");
    run(packageProgram('playwright-core'), ['install', 'chromium']);
  }
  const browser = installedBrowser();
  if (!browser) throw new Error('No Chrome or Chromium was found. Install one, or set CHROME_PATH.');
  return browser;
}

/** @returns {Promise<import('playwright-core').Browser>} */
export const launchBrowser = () => chromium.launch({ executablePath: findBrowser(), args: ['--disable-quic'] });
