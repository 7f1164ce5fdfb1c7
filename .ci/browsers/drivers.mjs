// Playwright drives only its own builds of Firefox and WebKit, so these use Puppeteer and WebDriver.
import assert from 'node:assert/strict';
import puppeteer from 'puppeteer-core';
import { findBrowser, launchOptions } from '../chromium.mjs';
import { tooNewInterfaces } from './support.mjs';

/**
 * @typedef {object} Driver One page of a browser.
 * @property {string} name
 * @property {string} version
 * @property {(address: string) => Promise<unknown>} open
 * @property {(run: (text: string) => any, text?: string) => Promise<any>} evaluate
 * @property {(text: string) => Promise<unknown>} type
 * @property {() => Promise<Uint8Array>} screenshot
 * @property {() => Promise<unknown>} close
 */

export const WINDOW = { width: 1366, height: 768 };

/**
 * @param {string} name
 * @param {import('puppeteer-core').LaunchOptions} options
 * @param {(page: import('puppeteer-core').Page) => Promise<unknown>} [prepare]
 * @returns {Promise<Driver>}
 */
async function launch(name, options, prepare) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: WINDOW });
  const page = await browser.newPage();
  await prepare?.(page);
  return {
    name,
    version: (await browser.version()).replace(/.*\//, ''),
    open: (address) => page.goto(address),
    evaluate: (run, text = '') => page.evaluate(run, text),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/**
 * Its page loses every call that one of the oldest browsers lacks, which puts the bundled libraries to the test.
 * @returns {Promise<Driver>}
 */
export function startChromium() {
  const { executablePath, args = [] } = launchOptions();
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return launch('chromium', { executablePath, args: [...args, ...sandbox] }, (page) =>
    page.evaluateOnNewDocument((tooNew) => {
      const page = /** @type {Record<string, any>} */ (globalThis);
      for (const [owner, member] of tooNew.toSorted((a, b) => b.length - a.length)) {
        if (!member) Reflect.deleteProperty(page, owner);
        else
          for (const holder of [owner === 'Window' ? page : page[owner], page[owner]?.prototype])
            if (holder) Reflect.deleteProperty(holder, member);
      }
    }, tooNewInterfaces()),
  );
}

/** @returns {Promise<Driver>} */
export function startFirefox() {
  const executablePath = findBrowser('FIREFOX_PATH', ['firefox', 'firefox-esr', 'firefox.exe']);
  assert.ok(executablePath, 'Firefox was not found. Install it, or set FIREFOX_PATH.');
  return launch('firefox', { browser: 'firefox', executablePath });
}
