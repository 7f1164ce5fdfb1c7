import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/**
 * Looks in an environment variable, and then on the PATH.
 * @param {string} variable
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findBrowser(variable, names) {
  const { [variable]: named, PATH = '' } = process.env;
  if (named && !existsSync(named)) throw new Error(`${variable} names no file: ${named}`);
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return named || onPath.find((path) => existsSync(path));
}

/**
 * Failing the machine's own, it takes Playwright's.
 * @returns {string | undefined}
 */
export function findChromium() {
  return findBrowser('CHROMIUM_PATH', NAMES) ?? [chromium.executablePath()].find((path) => existsSync(path));
}

/** @returns {import('playwright').LaunchOptions} */
export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  };
}

/**
 * For tests, the headless shell is taken first. It is the same engine with no windows, so a page opens sooner.
 * @returns {import('playwright').LaunchOptions}
 */
export function shellLaunchOptions() {
  const options = launchOptions();
  const shell = findBrowser('CHROMIUM_PATH', ['chromium-headless-shell']);
  return { ...options, executablePath: shell ?? options.executablePath };
}
