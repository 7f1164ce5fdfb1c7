import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { audit, PHONE, Tanks } from './fixtures.ts';
import { expect, Host, playTanks, playTournament, test, visitHome } from './offline-fixtures.ts';
import { Tombs } from './tombs-fixtures.ts';

const ROUTES = [...readFileSync('src/app/routes.ts', 'utf8').matchAll(/path: '(\/\w*)'/g)].map(
  ([, path]) => path,
);

const button = (page, name) => page.getByRole('button', { name, exact: true });
const versionOf = (page) => page.locator('html').getAttribute('data-version');
const filesIn = (site) =>
  readdirSync(site, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /\.\w+$/.test(path) && !/^(sw\.js|screenshots)/.test(path))
    .sort();
const storedFiles = (page) =>
  page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.map(({ url }) => new URL(url).pathname.slice(location.pathname.length)).sort();
  });

/** Resolves to whether a new version is now stored and waiting. The browser may have looked first. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const { installing } = registration;
    if (installing) await new Promise((changed) => installing.addEventListener('statechange', changed));
    return registration.waiting !== null;
  });

/** Notes each error, failed or foreign request, and breach of the security policy. */
async function watched(page, baseURL, trouble) {
  const isOurs = (url) => url.replace(/^blob:/, '').startsWith(new URL(baseURL).origin);
  page.on('pageerror', (error) => trouble.push(error.stack));
  page.on('requestfailed', (request) => trouble.push(`failed: ${request.url()}`));
  page.on('request', (request) => isOurs(request.url()) || trouble.push(`foreign: ${request.url()}`));
  await page.exposeFunction('report', (violation) => trouble.push(violation));
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      report(`${event.violatedDirective}: ${event.blockedURI}`),
    ),
  );
  return page;
}

test('the game can be installed, and its manifest describes its pictures truly', async ({ restart }) => {
  const page = await restart();
  await visitHome(page);
  const session = await page.context().newCDPSession(page);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await expect(button(page, 'Install the game')).toBeVisible();
  const { errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);

  const { icons, screenshots, shortcuts } = JSON.parse(data);
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size, src).toBe(sizes);
  }
  for (const { url } of shortcuts) expect(ROUTES).toContain(url.replace('./#', ''));
});

test('the install button shows only while the browser offers to install', async ({ page }) => {
  await visitHome(page);
  await expect(button(page, 'Install the game')).toBeHidden();
  // The browser's own dialog is out of a test's reach.
  await page.evaluate(() => {
    const prompt = async () => document.body.classList.add('prompted');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install the game').click();
  await expect(page.locator('body')).toHaveClass('prompted');
  await expect(button(page, 'Install the game')).toBeHidden();
});

test('after one visit and a restart, both games and a mod play with no server, within the policy', async ({
  restart,
  host,
  baseURL,
}) => {
  test.slow();
  let page = await restart();
  await visitHome(page);
  expect(await storedFiles(page)).toEqual(filesIn('dist/web'));
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  host.stop();
  await expect(fetch(baseURL)).rejects.toThrow();

  const trouble = [];
  page = await watched(await restart(), baseURL, trouble);

  await page.goto('?from=classroom');
  await button(page, 'Turn sound on').click();
  for (const path of ROUTES) {
    await page.goto(`#${path}`);
    await expect(page.locator('main:not([aria-busy])'), path).toBeVisible();
    await expect(page.getByText('could not be loaded'), path).toBeHidden();
  }
  await playTanks(page);
  await playTournament(page);
  await page.goto('#/tombs');
  const tombs = new Tombs(page);
  await tombs.newGame();
  await tombs.enter();
  await page.keyboard.press('KeyW');
  await tombs.settle();

  await page.goto('#/mods');
  await page.getByRole('switch', { name: 'Mines' }).click();
  await expect(page.getByRole('switch', { name: 'Mines' })).toBeChecked();

  page = await watched(await restart(), baseURL, trouble);
  const tanks = new Tanks(page);
  await page.goto('#/tanks');
  // Without the mod, this program does not assemble.
  await tanks.type('Blue', 'MINE \nMOV_F ');
  await expect(tanks.draft('Blue').locator('.asm-action').first()).toHaveText('MINE');
  await playTanks(page);
  expect(trouble).toEqual([]);

  // The policy is in force, and this test would have heard of a breach.
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement('script'), { text: 'document.title = 1' })),
  );
  await expect.poll(() => trouble).toEqual(['script-src-elem: inline']);
});

test('a new version waits for the word, keeps the work, and leaves an old tab whole', async ({
  page,
  context,
  host,
  next,
}) => {
  test.slow();
  await visitHome(page);
  const first = await versionOf(page);
  const oldTab = await context.newPage();
  await visitHome(oldTab);

  await test.step('a host that still has one old file gives no update', async () => {
    host.publish(next);
    host.swapped = { 'index.html': { type: 'text/html', body: readFileSync('dist/web/index.html') } };
    expect(await lookForUpdate(page)).toBe(false);
    await expect(button(page, 'Update now')).toBeHidden();
    host.swapped = {};
  });

  await test.step('it is offered during play, and a reload does not bring it in', async () => {
    await page.bringToFront();
    await page.goto('#/tanks');
    await button(page, 'Run').click();
    expect(await lookForUpdate(page)).toBe(true);
    await button(page, 'Later').click();
    await button(page, 'Pause').click();
    host.stop();
    await page.reload();
    await expect(button(page, 'Update now')).toBeVisible();
    expect(await versionOf(page)).toBe(first);
    for (const viewport of [PHONE.viewport, page.viewportSize()]) {
      await page.setViewportSize(viewport);
      await audit(page, 'an update on offer');
    }
  });

  await test.step('the word saves the match, and reloads', async () => {
    const turn = async () => Number(await page.locator('.turn-count strong').textContent());
    const paused = await turn();
    await button(page, 'Resume').click();
    await expect.poll(turn).toBeGreaterThan(paused);
    await Promise.all([page.waitForEvent('load'), button(page, 'Update now').click()]);
    expect(await versionOf(page)).not.toBe(first);
    await expect.poll(turn).toBeGreaterThan(paused);
    await page.goto('#/tombs');
    await expect(page.locator('body')).toHaveAttribute('data-tombs', 'next');
    await expect(button(page, 'Update now')).toBeHidden();
    await page.close();
  });

  await test.step('the other tab loads its own chunks and worker, and asks before it loses work', async () => {
    await oldTab.goto('#/tombs');
    await expect(button(oldTab, 'New game')).toBeVisible();
    await expect(oldTab.locator('body')).not.toHaveAttribute('data-tombs');
    await playTournament(oldTab);
    await button(oldTab, 'Update now').click();
    await expect(oldTab.getByRole('dialog')).toContainText("loses the tournament's results");
    expect(await versionOf(oldTab)).toBe(first);
    await Promise.all([oldTab.waitForEvent('load'), button(oldTab, 'Update anyway').click()]);
    expect(await versionOf(oldTab)).not.toBe(first);
  });
});

test('an update asks first if storage is full, and deletes old files if no other tab is open', async ({
  page,
  host,
  next,
}) => {
  await visitHome(page);
  host.publish(next);
  expect(await lookForUpdate(page)).toBe(true);
  expect(await storedFiles(page)).toEqual(expect.arrayContaining(filesIn('dist/web')));

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await button(page, 'Turn sound on').click();
  await button(page, 'Update now').click();
  await expect(page.getByRole('dialog')).toContainText('could not store');
  await Promise.all([page.waitForEvent('load'), button(page, 'Update anyway').click()]);
  expect(await storedFiles(page)).toEqual(filesIn(next));
});

test.describe('a version that the browser started unasked, as the last tab closed,', () => {
  let page: Page;
  let first: string;
  test.beforeEach(async ({ restart, host, next }) => {
    test.slow();
    page = await restart();
    await visitHome(page);
    first = await versionOf(page);
    host.publish(next);
    expect(await lookForUpdate(page)).toBe(true);
    await page.goto('about:blank');
    host.stop();
    page = await restart();
    await page.goto('');
    await expect(button(page, 'Update now')).toBeVisible();
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting === null))
      .toBe(true);
  });

  test('still waits for the word', async ({ next }) => {
    for (let start = 0; start < 5; start++) {
      await page.reload();
      await expect(button(page, 'Update now')).toBeVisible();
      expect(await versionOf(page)).toBe(first);
    }
    await playTournament(page);
    await page.goto('?again');
    await Promise.all([page.waitForEvent('load'), button(page, 'Update now').click()]);
    expect(await versionOf(page)).not.toBe(first);
    await expect(page.getByText('Ready to play offline')).toBeVisible();
    expect(await storedFiles(page)).toEqual(filesIn(next));
  });

  test('comes in if the old one has lost a file', async () => {
    await page.evaluate(
      async (file) => (await caches.open((await caches.keys())[0])).delete(file),
      `app-${first}.css`,
    );
    await page.reload();
    expect(await versionOf(page)).not.toBe(first);
  });

  test('comes in if the old one fails to start three times', async () => {
    await page.addInitScript((broken) => {
      document.getElementById = (id) => {
        if (document.documentElement.dataset.version === broken) throw new Error('A fault as it starts');
        return Document.prototype.getElementById.call(document, id);
      };
    }, first);
    const isOld = [];
    for (let start = 0; start < 4; start++) {
      await page.reload();
      isOld.push((await versionOf(page)) === first);
    }
    expect(isOld).toEqual([true, true, true, false]);
    await expect(page.getByText('Ready to play offline')).toBeVisible();
  });
});

test('the security policy holds in workers: a mod there reaches no other origin', async ({ page }) => {
  const other = new Host();
  const source = `await fetch('${await other.start()}', { mode: 'no-cors' }).catch(() => {});
    export default () => ({ id: 'caller', version: '1', apiVersion: 1, requires: ['tanks'] });`;
  try {
    await page.goto('#/mods');
    const choosing = page.waitForEvent('filechooser');
    await button(page, 'Install from a file…').click();
    await (await choosing).setFiles({ name: 'mod.js', mimeType: 'text/plain', buffer: Buffer.from(source) });
    await button(page, 'Install').click();
    await expect(page.getByRole('switch', { name: 'caller' })).toBeChecked();
    await playTournament(page);
    expect(other.requests).toBe(0);
  } finally {
    other.stop();
  }
});
