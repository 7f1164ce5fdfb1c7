import { readFileSync } from 'node:fs';
import { atBothSizes, audit, expect, goTo, test } from './fixtures.ts';
import { Tombs } from './tombs-fixtures.ts';

const FIXTURE = readFileSync('src/app/data/fixtures/export-version-1.json');

const button = (page, name) => page.getByRole('button', { name, exact: true });
const valuesIn = (file) => JSON.parse(file).data.values;

async function exported(page, name = 'Export everything') {
  const downloading = page.waitForEvent('download');
  await button(page, name).click();
  return readFileSync(await (await downloading).path());
}

async function choose(page, buffer) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Import a file').click();
  await (await choosing).setFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
}

async function importFile(page, buffer, hasMods = true) {
  await choose(page, buffer);
  if (hasMods) await page.getByLabel('I trust these mods').check();
  await button(page, 'Replace everything').click();
  await expect(page.getByText('Imported mine.json.')).toBeVisible();
}

async function write(page, name, text) {
  await page.getByRole('textbox', { name, exact: true }).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

async function solveFirstLesson(page) {
  await page.goto('#/academy/first-steps');
  await write(page, 'Your program', 'MOV_F\nMOV_F\nMOV_F');
  await page.keyboard.press('Control+Shift+Enter');
  await expect(page.locator('.verdict')).toContainText('All three stars!');
}

async function beginHardcoreAnew(page) {
  await button(page, 'New game').click();
  await page.getByLabel('Hardcore').check();
  await page.getByLabel('I understand').check();
  await button(page, 'Erase and begin').click();
  await button(page, 'Recruit a party').click();
}

const fillStorage = (page) =>
  page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });

test('export, erase and import give the same state, but for hardcore’s restored mark', async ({ page }) => {
  await page.goto('#/settings');
  await importFile(page, FIXTURE);
  await goTo(page, 'Tombs');
  await beginHardcoreAnew(page);
  await goTo(page, 'Settings');
  const before = await exported(page);

  await button(page, 'Erase everything').click();
  await expect(button(page, 'Erase for ever')).toBeDisabled();
  await page.getByLabel('I understand').check();
  await button(page, 'Erase for ever').click();
  await expect(page.getByText('Everything has been erased.')).toBeVisible();
  expect(valuesIn(await exported(page))).toEqual({});

  await importFile(page, before);
  const expected = valuesIn(before);
  const saves = Object.keys(expected).filter((key) => key.startsWith('tombs-save/'));
  for (const key of saves) {
    expect(expected[key].data.world.resources.Progress.restored).toBe(false);
    expected[key].data.world.resources.Progress.restored = true;
    expected[key].sum = expect.any(String);
  }
  expect(saves).toHaveLength(2);
  expect(valuesIn(await exported(page))).toEqual(expected);
  await goTo(page, 'Tombs');
  await expect(page.locator('.title-choice').first()).toContainText('hardcore, restored');
});

test('an import that meets full storage changes nothing, and says so', async ({ page }) => {
  await page.goto('#/settings');
  await page.getByLabel('Play sound effects').check();
  const before = valuesIn(await exported(page));
  await choose(page, FIXTURE);
  await fillStorage(page);
  await page.getByLabel('I trust these mods').check();
  await button(page, 'Replace everything').click();
  await expect(page.getByRole('alert')).toHaveText("This browser's storage is full. Nothing has changed.");
  await page.reload();
  expect(valuesIn(await exported(page))).toEqual(before);
});

test('an import that another tab holds up still says how it went, once its dialog is closed', async ({
  page,
}) => {
  await page.goto('#/settings');
  await choose(page, FIXTURE);
  await fillStorage(page);
  const frozenTab = await page.evaluateHandle(
    () =>
      new Promise((opened) => {
        indexedDB.open('treads-and-tombs').onsuccess = ({ target }) => opened(target.result);
      }),
  );
  await page.getByLabel('I trust these mods').check();
  await button(page, 'Replace everything').click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toContainText('too late to cancel');
  await frozenTab.evaluate((connection) => connection.close());
  await expect(page.getByRole('alert')).toContainText('storage is full. Nothing has changed.');
});

test('trying a screen again asks first, if the reload would lose work', async ({ page }) => {
  await page.goto('#/tanks');
  await expect(button(page, 'Run')).toBeVisible();
  await fillStorage(page);
  await write(page, "Blue's program", 'FIRE');
  await page.route('**/*.js', (route) => route.abort());
  await goTo(page, 'Tombs');
  await button(page, 'Try again').click();
  await expect(page.getByRole('dialog')).toContainText('loses the work that this browser could not store');
});

test('a failing write is announced, and the export that is offered holds the work', async ({
  page,
  tanks,
}) => {
  await write(page, "Red's program", 'NOP ; stored');
  await fillStorage(page);
  await write(page, "Blue's program", 'FIRE ; first');
  await expect(page.getByRole('alert')).toContainText('storage is full, so your work is not being saved');
  await tanks.open('Blue', 'spinner');
  await write(page, "Blue's program", 'FIRE ; second');
  const sources = Object.values(valuesIn(await exported(page, 'Export my work'))).map(
    ({ data }) => data.source,
  );
  expect(sources).toEqual(expect.arrayContaining(['NOP ; stored', 'FIRE ; first', 'FIRE ; second']));
});

test('with storage blocked, the academy and the Tombs run, and their work moves to another browser', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('', 'SecurityError');
    };
    indexedDB.open = refuse;
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get: refuse });
  });
  await solveFirstLesson(page);
  await expect(page.getByRole('alert')).toContainText('blocked or failing, so your work is not being saved');
  await button(page, 'Dismiss').click();
  await goTo(page, 'Tombs');
  await beginHardcoreAnew(page);
  await goTo(page, 'Settings');
  await expect(page.getByRole('region', { name: 'Your data' })).toContainText('not being saved');
  const file = await exported(page);

  const other = await browser.newPage({ baseURL });
  await other.goto('#/settings');
  await importFile(other, file, false);
  await goTo(other, 'Academy');
  await expect(other.getByRole('link', { name: '1 First steps 3 of 3 stars' })).toBeVisible();
  await goTo(other, 'Tombs');
  await button(other, 'Continue').click();
  await expect(new Tombs(other).cards).toHaveCount(6);
  await other.close();
});

test('two tabs keep each other’s programs, stars and settings', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('#/academy/first-steps');
  await expect(other.getByRole('textbox', { name: 'Your program' })).toBeVisible();
  await solveFirstLesson(page);
  await button(page, 'Turn sound on').click();
  await write(other, 'Your program', 'ROT_L ; the other tab');
  await goTo(other, 'Settings');
  await other.getByLabel('Reduced').check();
  await expect(other.getByLabel('Play sound effects')).toBeChecked();

  const values = valuesIn(await exported(other));
  expect(Object.values(values).map(({ data }) => data.source)).toEqual(
    expect.arrayContaining(['MOV_F\nMOV_F\nMOV_F', 'ROT_L ; the other tab']),
  );
  expect(values['lesson-stars/first-steps'].data.score).toBe(3);
  expect(values['settings/current'].data).toMatchObject({ sound: true, motion: 'reduced' });
});

test('a mod that is being written in two tabs is not lost', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto('#/mods');
    await tab.getByRole('tab', { name: /^Write/ }).click();
  }
  await write(page, "The mod's code", '// first');
  await write(other, "The mod's code", '// second');
  expect(String(await exported(other, 'Download that one'))).toBe('// first');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByRole('textbox', { name: "The mod's code" })).toHaveText('// second');
});

test('a tab that was playing the Tombs writes nothing over an import, even as it closes', async ({
  page,
  context,
}) => {
  const stale = await context.newPage();
  await stale.goto('#/tombs');
  await new Tombs(stale).newGame();
  await page.goto('#/settings');
  await importFile(page, FIXTURE);
  await expect(stale.getByRole('dialog')).toContainText('imported or erased in another tab');
  await button(stale, 'Reload').click();
  await expect(new Tombs(stale).cards).toHaveCount(6);
  expect(valuesIn(await exported(page))).toEqual(valuesIn(FIXTURE));
});

test('persistent storage is asked for once, at the first real save', async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
    navigator.storage.persisted = async () => window.asked > 0;
  });
  await page.goto('#/settings');
  await page.getByLabel('Play sound effects').check();
  await goTo(page, 'Tanks');
  await expect(button(page, 'Run')).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  for (const text of ['NOP', 'FIRE']) await write(page, "Blue's program", text);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
  await goTo(page, 'Settings');
  await expect(page.getByText(/Using [\d.]+ [kM]B of .* storage is granted/)).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

atBothSizes(() => {
  test('a bad file is refused, and a good one says what it replaces', async ({ page }) => {
    await page.goto('#/settings');
    await choose(page, FIXTURE.subarray(0, 5000));
    await expect(page.getByRole('alert')).toHaveText(
      'mine.json is damaged or cut short. Nothing has changed.',
    );
    await audit(page, 'a refused file');
    await choose(page, FIXTURE);
    await expect(page.getByRole('row', { name: 'Programs 0 1', exact: true })).toBeVisible();
    await expect(page.getByRole('dialog')).toContainText('Mods are not sandboxed');
    await expect(button(page, 'Replace everything')).toBeDisabled();
    await audit(page, 'the import dialog');
  });

  test('erasing, and the tab that it outdates, pass the audit', async ({ page, context }) => {
    const stale = await context.newPage();
    await solveFirstLesson(stale);
    await page.goto('#/settings');
    await button(page, 'Erase everything').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await audit(page, 'the erasing dialog');
    await page.getByRole('dialog').getByRole('checkbox').check();
    await button(page, 'Erase for ever').click();
    await expect(stale.getByRole('dialog')).toContainText('out of date');
    await audit(stale, 'an outdated tab');
  });

  test('blocked storage passes the audit', async ({ page }) => {
    await page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException('Blocked', 'SecurityError');
      };
    });
    await solveFirstLesson(page);
    await expect(button(page, 'Export my work')).toBeVisible();
    await goTo(page, 'Settings');
    await audit(page, 'blocked storage');
    await page.context().setOffline(true);
    await goTo(page, 'Mods');
    await button(page, 'Try again').click();
    await expect(page.getByRole('dialog')).toContainText('Some work is not saved');
    await audit(page, 'unsaved work');
  });
});
