import { readFileSync } from 'node:fs';
import { atBothSizes, audit, expect, test } from './fixtures.ts';

test('the editor colours, completes and explains', async ({ page, tanks }) => {
  const editor = tanks.editor('Blue');
  await tanks.type('Blue', 'again: FIRE ; go\nsca');
  await expect(editor.locator('.asm-place')).toHaveText('again');
  await expect(editor.locator('.asm-comment')).toHaveText('; go');
  await page.getByRole('option', { name: /^SCAN/ }).click();
  await page.keyboard.type('R0, R1\nJMP a');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['againline 1']);
  await page.getByRole('listbox').getByRole('option').click();
  expect(await tanks.textOf('Blue')).toBe('again: FIRE ; go\nSCAN R0, R1\nJMP again');

  // Enter starts a new line, unless a suggestion has been chosen.
  await page.keyboard.type('\nJMP ag');
  await expect(page.getByRole('listbox')).toBeVisible();
  await page.keyboard.press('Enter');
  expect((await tanks.textOf('Blue')).split('\n').slice(3)).toEqual(['JMP ag', '']);

  await editor.getByText('SCAN').hover();
  await expect(page.locator('.editor-help')).toContainText('SCAN r, rLook ahead.');

  await page.keyboard.insertText('\nLOAD R0, [list]');
  await expect(editor.locator('.asm-name')).toHaveText('list');
});

test('an error shows as it is typed, with a fix on hover', async ({ page, tanks }) => {
  await tanks.type('Blue', 'loop: MOV_F\nJMP lop\n');
  await tanks.editor('Blue').locator('.cm-lintRange-error').hover();
  await page
    .locator('.cm-tooltip')
    .getByRole('button', { name: /Change to loop/ })
    .click();
  expect(await tanks.textOf('Blue')).toBe('loop: MOV_F\nJMP loop\n');
  await expect(tanks.draft('Blue').locator('.problem')).toHaveCount(0);
});

test('text typed just before a reload survives it', async ({ page, tanks }) => {
  await tanks.type('Red', '; ');
  for (const letter of 'abcdefgh') {
    await tanks.editor('Red').press('End');
    await page.keyboard.type(letter);
    await page.reload();
  }
  await expect(tanks.editor('Red')).toHaveText('; abcdefgh');
});

test('loading an example keeps the work that was there', async ({ page, tanks }) => {
  await tanks.type('Blue', 'FIRE ; all mine');
  await tanks.open('Blue', 'hunter');
  await expect(tanks.editor('Blue')).toContainText('HUNTER');
  await expect(page.getByText('kept in your library as "stalker (draft)"')).toBeVisible();
  await page.reload();
  await tanks.open('Red', 'stalker (draft)');
  await expect(tanks.editor('Red')).toHaveText('FIRE ; all mine');
});

test('a program is saved, renamed, downloaded and deleted', async ({ page, tanks }) => {
  const name = '<img src=x> Zoë';
  await tanks.type('Blue', 'FIRE ; één');
  await page.keyboard.press('ControlOrMeta+s');
  await page.getByRole('textbox', { name: 'Name' }).fill('first');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Saved "first"')).toBeVisible();

  await tanks.browse('Blue');
  await tanks.button('Rename first').click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
  const downloading = page.waitForEvent('download');
  await tanks.button(`Download ${name}`).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('_img src=x_ Zoë.asm');
  expect(readFileSync(await download.path(), 'utf8')).toBe('FIRE ; één');

  await tanks.button(`Delete ${name}`).click();
  await tanks.button('Delete').click();
  await expect(page.getByText('None yet.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(tanks.draft('Blue').getByRole('heading')).toContainText(name);
  await expect(tanks.editor('Blue')).toHaveText('FIRE ; één');
});

atBothSizes(() => {
  test('a long library is searched, in the arena and on the ladder', async ({ page, tanks, isMobile }) => {
    await page.evaluate(async () => {
      const opening = indexedDB.open('treads-and-tombs');
      await new Promise((done) => opening.addEventListener('success', done));
      const writing = opening.result.transaction('shelf', 'readwrite');
      for (let n = 0; n < 300; n++) {
        const data = { id: `p${n}`, name: `attempt ${n}`, source: `SET R0, ${n}`, savedAt: n };
        writing.objectStore('shelf').put({ version: 1, data }, `program/${data.id}`);
      }
      await new Promise((done) => writing.addEventListener('complete', done));
    });
    for (const route of ['tanks', 'academy/ladder']) {
      await page.goto(`#/${route}`);
      await expect(page.locator('main.tanks')).toHaveCount(route === 'tanks' ? 1 : 0);
      await tanks.button('Open').first().click();
      await expect(tanks.button(`Show more (${isMobile ? 290 : 270} left)`)).toBeVisible();
      await page.getByRole('searchbox').fill('PT 123');
      await audit(page, 'a search');
      await page.getByText('attempt 123').click();
      await expect(page.locator('.cm-content').first()).toHaveText('SET R0, 123');
    }
  });
});

test('a file opens as it was saved, and one that is not a program changes nothing', async ({
  page,
  tanks,
}) => {
  await tanks.browse('Blue');
  await tanks.chooseFile('Open a file…', 'Ben.ASM', Buffer.from('\ufeffFIRE ; café\r\nMOVF\r\n', 'utf16le'));
  await tanks.button('Change to MOV_F').click();
  await expect(tanks.draft('Blue').getByRole('heading')).toContainText('Ben');

  for (const [name, contents, cause] of [
    ['essay.docx', 'PK\x03\x04', 'word processor document'],
    ['huge.asm', 'NOP\n'.repeat(70_000), '256 KiB'],
  ]) {
    await tanks.browse('Blue');
    await tanks.chooseFile('Open a file…', name, Buffer.from(contents));
    await expect(page.getByRole('alert').filter({ hasText: name })).toContainText(cause);
  }
  await tanks.editor('Blue').click();
  await page.keyboard.insertText(';'.repeat(300_000));
  await expect(page.getByText('That was not added.')).toBeVisible();
  await expect.poll(() => tanks.textOf('Blue')).toBe('FIRE ; café\nMOV_F\n');
});

test('with storage blocked, the game says so and still plays', async ({ page, tanks }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('your work is not being saved');
  await tanks.button('Skip to result').click();
  await expect(tanks.result).toContainText('Blue wins');
});
