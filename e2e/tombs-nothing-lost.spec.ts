import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../.ci/chromium.mjs';
import { backupOf } from '../.ci/tombs-backup.mjs';
import { audit, PHONE } from './fixtures.ts';
import { expect, Tombs, test } from './tombs-fixtures.ts';

const IN_TOWN = ['town', 'e2e/town-scenes.ts'];

/** Counts the saves that storage has taken, without asking the game to make one. */
function countSaves() {
  window.saves = 0;
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (key.startsWith('tombs-save')) this.transaction.addEventListener('complete', () => window.saves++);
    return put.call(this, value, key);
  };
}

test('a browser that is killed keeps a purchase, the scout and a walk', async ({ baseURL }, info) => {
  /** Plays on the one profile, and kills the browser once `last` has led to a save. */
  async function playUntilKilled(first, last) {
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), {
      ...launchOptions(),
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
    });
    try {
      const [page] = context.pages();
      const tombs = new Tombs(page);
      await page.addInitScript(countSaves);
      await page.goto(`${baseURL}#/tombs`);
      await first(tombs, page);
      if (!last) return;
      const cdp = await context.browser().newBrowserCDPSession();
      const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
      // A read waits for the writes before it, so that none of them is taken for the next save.
      const saves = await page.evaluate(async () => {
        const opening = indexedDB.open('treads-and-tombs');
        await new Promise((done) => opening.addEventListener('success', done));
        const counting = opening.result.transaction('shelf').objectStore('shelf').count();
        await new Promise((done) => counting.addEventListener('success', done));
        return window.saves;
      });
      await last(tombs, page);
      await page.waitForFunction((before) => window.saves > before, saves, { timeout: 10_000 });
      const closed = context.waitForEvent('close');
      process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
      await closed;
    } finally {
      await context.close();
    }
  }

  let purse = '';
  let view = '';
  await playUntilKilled(
    async (tombs, page) => {
      await tombs.importBackup(backupOf(...IN_TOWN));
      await tombs.button('Market').click();
      await page.getByRole('tab', { name: 'Buy' }).click();
      await tombs.button('Buy').first().click();
      await tombs.button('Back to town').click();
      await tombs.button('Workshop').click();
      purse = await page.locator('.purse').textContent();
    },
    (_, page) => page.getByRole('button', { name: /^Buy/ }).click(),
  );
  const goldOf = (text) => Number(text.replace(/\D/g, ''));
  expect(goldOf(purse)).toBeLessThan(1_234_567);

  await playUntilKilled(
    async (tombs, page) => {
      await tombs.button('Continue').click();
      expect(goldOf(await page.locator('.purse').textContent())).toBe(goldOf(purse) - 100);
      await tombs.button('Edge of town').click();
      await page
        .getByRole('button', { name: /^Enter/ })
        .first()
        .click();
      await expect(tombs.commands).toBeVisible();
    },
    async (_, page) => {
      const account = page.locator('#view-account');
      const before = await account.textContent();
      await page.keyboard.press('KeyD');
      await expect(account).not.toHaveText(before);
      view = await account.textContent();
    },
  );
  await playUntilKilled(async (tombs, page) => {
    await tombs.button('Continue').click();
    await expect(page.locator('#view-account')).toHaveText(view);
  });
});

test('with storage full the browser asks before a reload, and the notice ends with the trouble', async ({
  page,
  tombs,
}) => {
  await tombs.newGame();
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await tombs.enter();
  await tombs.button('Quit').click();
  const notice = page.getByText('could not be saved, so it is still open');
  await expect(notice).toBeVisible();

  const asking = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asking).type()).toBe('beforeunload');
  await (await asking).dismiss();

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = window.put;
  });
  await tombs.choose('Climb out to town');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test("a game goes on without the guide's toads, and the original is played once they are back", async ({
  page,
  tombs,
}) => {
  const [, toads] = /```js\n(export default \(api\) => \(\{\n {2}id: 'toads'.*?)```/s.exec(
    readFileSync('docs/modding.md', 'utf8'),
  );
  const go = (name) => page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name }).click();
  async function turnToads(checked) {
    await go('Mods');
    await page.getByRole('switch', { name: 'toads' }).click();
    await expect(page.getByRole('switch', { name: 'toads' })).toBeChecked({ checked });
    await go('Tombs');
  }
  await tombs.importBackup(backupOf(...IN_TOWN));
  await expect(tombs.cards).toHaveCount(6);
  await go('Mods');
  const choosing = page.waitForEvent('filechooser');
  await tombs.button('Install from a file…').click();
  await (await choosing).setFiles({ name: 'toads.js', mimeType: 'text/plain', buffer: Buffer.from(toads) });
  await tombs.button('Install').click();
  await expect(page.locator('.mods-report')).toContainText('is enabled');
  await go('Tombs');
  await tombs.button('The Pond').click();
  await tombs.button('Pay 20 gold').click();
  await tombs.button('Back to town').click();

  await turnToads(false);
  await tombs.button('Go on without the mod').click();
  await expect(page.getByRole('dialog')).toContainText('Items: Toad Whistle');
  await audit(page, 'going on without a mod');
  await tombs.button('Go on').click();
  await tombs.button('Bank').click();
  await page.getByLabel('Amount').fill('1,5');
  await expect(page.getByRole('tabpanel')).toContainText('“1,5” is not clear');
  await page.getByLabel('Amount').fill('1 500');
  await tombs.button('Deposit').click();
  await expect(page.locator('.purse')).toHaveText('1,233,047 gold');
  await tombs.button('Back to town').click();
  await tombs.button('Quit').click();
  await expect(tombs.button('Continue')).toBeVisible();

  await turnToads(true);
  await tombs.button('Originals (1)').click();
  await audit(page, 'the originals');
  await tombs.button('Load').click();
  await page
    .getByRole('dialog', { name: 'Load the original?' })
    .getByRole('button', { name: 'Load' })
    .click();
  await expect(page.locator('.purse')).toHaveText('1,234,547 gold');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

  test('the longest names leave every HP bar on the screen', async ({ page, tombs }) => {
    await tombs.importScene('longNames');
    while (await page.locator('.hint').isVisible()) await page.locator('.hint button').click();
    await expect(page.locator('.hero-hp')).toHaveCount(6);
    for (const viewport of [PHONE.viewport, { width: 390, height: 664 }, { width: 844, height: 390 }]) {
      await page.setViewportSize(viewport);
      for (const chosen of [2, 0]) {
        await tombs.cards.nth(chosen).click();
        await page.evaluate(() => scrollTo(0, 0));
        for (const bar of await page.locator('.hero-hp').all())
          await expect(bar).toBeInViewport({ ratio: 0.99 });
      }
    }
  });
});
