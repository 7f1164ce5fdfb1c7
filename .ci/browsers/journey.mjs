// A match and a dungeon, played through their screens in any browser.
import assert from 'node:assert/strict';
import { mkdir, writeFile } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';

/** @typedef {import('./drivers.mjs').Driver} Driver */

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
/** It only ends a hang. */
const PATIENCE_MS = 60_000;

/**
 * @param {Driver} page
 * @param {(text: string) => unknown} holds It runs in the page.
 * @param {string} text
 * @returns {Promise<void>}
 */
async function until(page, holds, text = '') {
  const end = Date.now() + PATIENCE_MS;
  while (!(await page.evaluate(holds, text))) {
    assert.ok(Date.now() < end, `${page.name} waited in vain for "${text}": ${holds}`);
    await pause(50);
  }
}

/** @type {(page: Driver, selector: string) => Promise<void>} */
const shown = (page, selector) => until(page, (wanted) => !!document.querySelector(wanted), selector);

/** @type {(page: Driver, selector: string) => Promise<void>} */
const gone = (page, selector) => until(page, (wanted) => !document.querySelector(wanted), selector);

/** @type {(page: Driver, route: string) => Promise<void>} */
const visit = (page, route) => page.evaluate((hash) => location.assign(hash), route);

/**
 * @param {Driver} page
 * @param {string} label How the button's text begins.
 * @returns {Promise<void>}
 */
function press(page, label) {
  return until(
    page,
    (start) => {
      const button = [...document.querySelectorAll('button')].findLast(
        (each) => each.getClientRects().length > 0 && each.textContent.trim().startsWith(start),
      );
      button?.click();
      return !!button;
    },
    label,
  );
}

/**
 * @param {Driver} page
 * @param {string} selector
 * @param {string} text It replaces an editor's program.
 * @returns {Promise<void>}
 */
async function fill(page, selector, text) {
  await shown(page, selector);
  await page.evaluate((wanted) => {
    const field = /** @type {HTMLElement} */ (document.querySelector(wanted));
    field.focus();
    // The editor's own Select all, since only the lines in view are in the page.
    const modifier = navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey';
    field.dispatchEvent(new KeyboardEvent('keydown', { key: 'a', [modifier]: true }));
  }, selector);
  await page.type(text);
}

/** @type {(page: Driver) => Promise<void>} */
const expectPicture = (page) =>
  until(page, () => {
    const canvas = /** @type {HTMLCanvasElement | null} */ (document.querySelector('[role="img"] > canvas'));
    const pixels = canvas?.width && canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height);
    return !!pixels && new Set(new Uint32Array(pixels.data.buffer)).size > 100;
  });

/**
 * @param {Driver} page
 * @param {string} screen
 * @returns {Promise<void>}
 */
async function photograph(page, screen) {
  // For fades to end, and portraits to be painted.
  await pause(800);
  await mkdir('test-results/journeys', { recursive: true });
  await writeFile(`test-results/journeys/${page.name}-${screen}.png`, await page.screenshot());
}

/**
 * @param {Driver} page
 * @returns {Promise<string[]>} The result, the field in words, and both tanks' registers.
 */
async function playMatch(page) {
  await visit(page, '#/tanks');
  await fill(page, '#blue .cm-content', GAMBLER.replaceAll('\n', ' ;\n'));
  await press(page, 'Skip to result');
  await shown(page, '.result');
  await expectPicture(page);
  await photograph(page, 'match');
  return page.evaluate(() =>
    [...document.querySelectorAll('.result, .field-account, .registers')].map((each) => each.textContent),
  );
}

/**
 * @param {Driver} page
 * @returns {Promise<{ maps: string[], world: { resources: { Progress: { battles: number } } } }>} The game as it is saved.
 */
async function playDungeon(page) {
  await visit(page, '#/tombs');
  await press(page, 'New game');
  await fill(page, 'dialog input[type="text"]', 'two browsers');
  for (const label of ['Begin', 'Recruit a party']) await press(page, label);
  await photograph(page, 'town');
  await press(page, 'Enter ');
  await shown(page, '.dungeon-screen');
  await expectPicture(page);
  await photograph(page, 'corridor');
  await page.type('vv');

  const seen = new Set(['exploring']);
  for (let move = 0; move < MOVES; move++) {
    const mode = await page.evaluate(() =>
      document.querySelector('.dungeon-screen')?.getAttribute('data-mode'),
    );
    if (!mode) break;
    if (!seen.has(mode)) await photograph(page, mode);
    seen.add(mode);
    if (mode === 'battle') await page.type('f');
    else if (mode === 'event')
      await page.evaluate(() =>
        /** @type {HTMLElement} */ ([...document.querySelectorAll('.command-panel button')].at(-1)).click(),
      );
    else await page.type(move % 5 === 4 ? 'd' : 'w');
    // Time must not decide what a key does, so each waits for the last to be shown.
    await pause(200);
    await gone(page, '.dungeon-screen[data-busy]');
  }
  await visit(page, '#/');
  await gone(page, '.tombs');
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
 * Leaves a picture of each screen in `test-results/journeys/`.
 * @param {Driver} page
 * @param {string} address
 * @returns {Promise<{ match: string[], dungeon: Awaited<ReturnType<typeof playDungeon>> }>}
 */
export async function playBoth(page, address) {
  try {
    await page.open(address);
    await page.evaluate(() => {
      const errors = /** @type {string[]} */ ([]);
      Object.assign(window, { errors });
      addEventListener('error', ({ message }) => errors.push(message));
      addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
    });
    await shown(page, '.game-card');
    await photograph(page, 'home');
    await visit(page, '#/settings');
    await shown(page, '.settings');
    await photograph(page, 'settings');
    const match = await playMatch(page);
    const dungeon = await playDungeon(page);
    assert.deepEqual(await page.evaluate(() => Reflect.get(window, 'errors')), []);
    const { battles } = dungeon.world.resources.Progress;
    assert.ok(battles > 0, 'The walk met no battle, so it proves little.');
    console.log(
      `${page.name} ${page.version}\n  ${match.find((text) => text.includes('turn'))}\n  ${dungeon.maps.length} dungeons; battles: ${battles}`,
    );
    return { match, dungeon };
  } catch (error) {
    await photograph(page, 'failure');
    throw error;
  } finally {
    await page.close();
  }
}
