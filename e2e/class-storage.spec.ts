import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { BUILT_IN_LESSONS } from '../src/tanks/academy/lessons/index.ts';
import { audit, expect, test } from './fixtures.ts';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const entries = (page) => page.getByRole('list', { name: 'Entries' }).getByRole('listitem');
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

async function add(page, name, contents) {
  await expect(button(page, 'Choose files')).toBeEnabled();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
}

async function downloaded(page, buttonName) {
  const downloading = page.waitForEvent('download');
  await button(page, buttonName).click();
  return readFileSync(await (await downloading).path(), 'utf8');
}

test.beforeEach(({ page }) => page.goto('#/tournament'));

test('two tabs keep one class between them, however large', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('#/tournament');
  await Promise.all([add(page, 'ann.asm', 'FIRE'), add(other, 'bob.asm', 'FIRE')]);
  for (const tab of [page, other]) await expect(entries(tab)).toContainText(['ann', 'bob']);

  const essays = Array.from({ length: 20 }, (_, i) => [`essay${i}.asm`, `;${'x'.repeat(250_000)}`]);
  await add(page, 'essays.zip', zipOf(Object.fromEntries(essays)));
  await expect(page.getByText('Added 20 students.')).toBeVisible();
  await page.reload();
  await expect(entries(page)).toHaveCount(22);

  await button(other, 'Remove all').click();
  await other.getByRole('dialog').getByRole('button', { name: 'Remove all' }).click();
  await expect(entries(page)).toHaveCount(0);
  await page.getByLabel('Core instructions only').check();
  await expect(other.getByLabel('Core instructions only')).toBeChecked();
  await expect(entries(other)).toHaveCount(0);
});

test('with storage full the stored class stays, leaving asks first, and room ends the trouble', async ({
  page,
}) => {
  await add(page, 'ann.asm', 'FIRE');
  await expect(page.getByText('Added 1 student.')).toBeVisible();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await add(page, 'bob.asm', 'FIRE');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(entries(page)).toHaveCount(2);
  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe('beforeunload');
  await dialog.dismiss();

  await page.evaluate(() => void globalThis.makeRoom());
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await expect(entries(page)).toHaveCount(2);
});

test('a resubmission replaces the first, and an export holds the class only if asked', async ({ page }) => {
  const canvas = {
    'ann_LATE_5_10_tank.asm': 'FIRE',
    'bob_6_11_tank.asm': 'NOP',
    'bob_6_12_README.md': '# Hi',
  };
  await add(page, 'submissions.zip', zipOf(canvas));
  await expect(page.getByText('Added 2 students. Skipped 1 file.')).toBeVisible();
  await add(page, 'submissions (1).zip', zipOf({ ...canvas, 'bob_6_13_tank-1.asm': 'NOP\nNOP' }));
  await expect(page.getByText('Replaced the work of 1 student.')).toBeVisible();
  await expect(entries(page)).toHaveText(['ann/tank late1 instruction', 'bob/tank-1 2 instructions']);
  await page.getByText('2 files skipped').click();
  await expect(page.getByRole('list', { name: 'Skipped files' })).toContainText('This is a read-me');
  await audit(page, 'skipped files');
  await button(page, 'Remove bob/tank-1').click();
  await expect(entries(page)).toHaveCount(1);

  await page.getByRole('link', { name: 'Settings' }).click();
  expect(await downloaded(page, 'Export everything')).not.toContain('ann_LATE');
  await expect(page.getByText('The class on the tournament screen is not in it.')).toBeVisible();
  await page.getByLabel(/Also export the tournament/).check();
  await audit(page, 'the choice to export a class');
  expect(await downloaded(page, 'Export everything')).toContain('ann_LATE');
});

test('a class plays with the mods that are picked, and core only does not touch grades', async ({ page }) => {
  const lesson = BUILT_IN_LESSONS.find(({ solution }) => /\bMUL\b/.test(solution));
  await page.goto('#/mods');
  await page.getByRole('switch', { name: 'Mines' }).click();
  await expect(page.getByRole('switch', { name: 'Mines' })).toBeChecked();
  await page.goto('#/tournament');
  await add(page, 'class.zip', zipOf({ 'ann.asm': 'MINE', 'bob.asm': lesson.solution, 'cy.asm': '' }));
  await button(page, 'Play 24 matches').click();
  expect(await downloaded(page, 'Download CSV')).not.toContain('mines');

  await page.getByRole('checkbox', { name: 'mines' }).check();
  await button(page, 'Play 72 matches').click();
  await expect(page.getByText(/^Played with mods: mines /)).toBeVisible();
  await audit(page, 'results with a mod');
  expect(await downloaded(page, 'Download CSV')).toMatch(/\r\nann,\d.*,mines \(version 1\)\r\n/);

  await page.getByLabel('Core instructions only').check();
  await expect(entries(page).filter({ hasText: /^bob/ })).toContainText('not a core instruction');
  await page.getByRole('tab', { name: 'Grade a lesson' }).click();
  await page.getByRole('combobox', { name: 'Lesson' }).selectOption(lesson.name);
  await button(page, 'Grade the class').click();
  await expect(page.getByRole('heading', { name: /^1 of 3 passed/ })).toBeVisible();

  await button(page, 'Watch bob').click();
  await page.reload();
  await page.getByRole('tab', { name: 'Grade a lesson' }).click();
  await page.getByRole('combobox', { name: 'Lesson' }).selectOption(lesson.name);
  await button(page, 'Grade the class').click();
  await button(page, 'Watch bob').click();
  await button(page, 'Back to the results').click();
  await expect(button(page, 'Watch bob')).toBeFocused();
  expect(await page.evaluate(() => history.state.viewing)).toBeUndefined();
});
