// Plays both games through their screens in Firefox and in Chromium, and fails unless they come out the same.
// Playwright drives only its own build of Firefox, so this uses Puppeteer.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { findBrowser, launchOptions } from './chromium.mjs';

/** @typedef {import('puppeteer-core').Page} Page */

/** It rolls dice, overflows and divides, which is where two engines could part. */
const GAMBLER = `again: RAND R0, 4
MUL R2, 31
ADD R2, R0
SET R3, R2
MOD R3, 7
MOV_F
FIRE
CMP R0, 0
JNE again
ROT_R
JMP again`;
const MOVES = 120;

/**
 * @param {Page} page
 * @param {string} label How the button's text begins.
 * @returns {Promise<void>}
 */
async function press(page, label) {
  const button = await page.waitForFunction(
    (start) =>
      [...document.querySelectorAll('button')].findLast(
        (each) => each.checkVisibility() && each.textContent.trim().startsWith(start),
      ),
    {},
    label,
  );
  await button.asElement()?.evaluate((element) => /** @type {HTMLElement} */ (element).click());
}

/**
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<string[]>}
 */
function textsOf(page, selector) {
  return page.$$eval(selector, (elements) => elements.map(({ textContent }) => textContent ?? ''));
}

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
async function expectPicture(page) {
  await page.waitForFunction(() => {
    const canvas = /** @type {HTMLCanvasElement | null} */ (document.querySelector('[role="img"] > canvas'));
    const pixels = canvas?.width && canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
    return pixels && new Set(new Uint32Array(pixels.data.buffer)).size > 100;
  });
}

/**
 * @param {Page} page
 * @returns {Promise<string[]>} The result, the field in words, and both tanks' registers.
 */
async function playMatch(page) {
  await page.locator('#blue .cm-content').click();
  await page.$eval('#blue .cm-content', (editor) => getSelection()?.selectAllChildren(editor));
  await page.keyboard.press('Backspace');
  await page.keyboard.type(GAMBLER.replaceAll('\n', ' ;\n'));
  await press(page, 'Skip to result');
  await page.waitForSelector('.result');
  await expectPicture(page);
  return textsOf(page, '.result, .field-account, .registers');
}

/**
 * @param {Page} page
 * @returns {Promise<{ maps: string[], world: { resources: { Saga: { battles: number } } } }>} The game as it is saved.
 */
async function playDungeon(page) {
  await press(page, 'New game');
  await page.locator('dialog input[type="text"]').fill('two browsers');
  for (const label of ['Begin', 'Recruit a party', 'Enter ']) await press(page, label);
  await page.waitForSelector('.delve');
  await expectPicture(page);
  await page.keyboard.press('v');
  await page.keyboard.press('v');

  for (let move = 0; move < MOVES && (await page.$('.delve')); move++) {
    const mode = await page.$eval('.delve', (delve) => delve.getAttribute('data-mode'));
    if (mode === 'battle') await page.keyboard.press('f');
    else if (mode === 'event') await page.$$eval('.deck button', (buttons) => buttons.at(-1)?.click());
    else await page.keyboard.press(move % 5 === 4 ? 'd' : 'w');
    // Time must not decide what a key does, so each waits for the last to be shown.
    await new Promise((done) => setTimeout(done, 200));
    await page.waitForSelector('.delve[data-busy]', { hidden: true });
  }
  await page.evaluate(() => location.assign('#/'));
  await page.waitForSelector('.tombs', { hidden: true });
  return page.evaluate(readSave);
}

/** @returns {Promise<any>} */
async function readSave() {
  /** @type {(request: IDBRequest) => Promise<any>} */
  const answer = (request) =>
    new Promise((done) => request.addEventListener('success', () => done(request.result)));
  const shelf = (await answer(indexedDB.open('treads-and-tombs'))).transaction('shelf').objectStore('shelf');
  const under = (/** @type {string} */ prefix) =>
    answer(shelf.getAll(IDBKeyRange.bound(prefix, `${prefix}~`)));
  const [maps, saves] = await Promise.all([under('tombs-map/'), under('tombs-save/auto')]);
  return {
    maps: maps.map((/** @type {{ data: unknown }} */ { data }) => JSON.stringify(data)),
    world: saves.at(-1).data.world,
  };
}

/**
 * @param {import('puppeteer-core').LaunchOptions} options
 * @param {string} address
 * @returns {Promise<{ match: string[], dungeon: Awaited<ReturnType<typeof playDungeon>> }>}
 */
async function playBoth(options, address) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: { width: 1366, height: 768 } });
  try {
    const page = await browser.newPage();
    /** @type {unknown[]} */
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(`${address}#/tanks`);
    const match = await playMatch(page);
    await page.evaluate(() => location.assign('#/tombs'));
    const dungeon = await playDungeon(page);
    assert.deepEqual(errors, []);
    const { battles } = dungeon.world.resources.Saga;
    assert.ok(battles > 0, 'The walk met no battle, so it proves little.');
    console.log(
      `${await browser.version()}\n  ${match.find((text) => text.includes('turn'))}\n  ${dungeon.maps.length} dungeons; battles: ${battles}`,
    );
    return { match, dungeon };
  } finally {
    await browser.close();
  }
}

const firefox = findBrowser('FIREFOX_PATH', ['firefox', 'firefox-esr', 'firefox.exe']);
assert.ok(firefox, 'Firefox was not found. Install it, or set FIREFOX_PATH.');
const { executablePath, args = [] } = launchOptions();
const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

const server = spawn(process.execPath, ['dist/treads.js', 'serve', '--port', '0', '--json']);
try {
  const { address } = JSON.parse(String((await once(server.stdout, 'data'))[0]));
  const inChromium = await playBoth({ executablePath, args: [...args, ...sandbox] }, address);
  assert.deepEqual(await playBoth({ browser: 'firefox', executablePath: firefox }, address), inChromium);
  console.log('The match, the maps and the saved game are the same in both.');
} finally {
  server.kill();
}
