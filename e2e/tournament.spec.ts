import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { audit, expect, PHONE, test, treads } from './fixtures.ts';

const bot = (name) => readFileSync(`assets/programs/${name}.asm`, 'utf8');
const zipOf = (files) => zipSync(Object.fromEntries(files.map(([path, text]) => [path, strToU8(text)])));
const crowd = (size) => zipOf(Array.from({ length: size }, (_, i) => [`tank${i}.asm`, '']));
const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const entries = (page) => page.getByRole('list', { name: 'Entries' }).getByRole('listitem');

const CLASS = zipOf([
  ['Ann Lee_11_assignsubmission_file_/tank.ASM', bot('hunter')],
  ['__MACOSX/Ann Lee_11_assignsubmission_file_/._tank.ASM', '\0'],
  ['Chloe\u0301_12_assignsubmission_file_/tank.asm.txt', bot('rover')],
  ['=1+1.asm', 'MOV_F\nMOV_F\nMOV_F'],
  ['Eve_14_assignsubmission_file_/<img src=x>.asm', 'FIRE\nMOVF\nJMP nowhere'],
]);

async function choose(page, buttonName, path) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, buttonName).click();
  await (await choosing).setFiles(path);
}

async function downloadedCsv(page) {
  const downloading = page.waitForEvent('download');
  await button(page, 'Download CSV').click();
  return readFileSync(await (await downloading).path(), 'utf8');
}

function printedCsv(file, ...args) {
  const path = file('printed.csv', '');
  treads(...args, '--csv', path);
  return readFileSync(path, 'utf8');
}

test.beforeEach(({ page }) => page.goto('#/tournament'));

for (const [size, options] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${size}`, () => {
    test.use(options);
    test.slow();

    test('a zip goes through to standings, a match in the debugger, grades and CSV', async ({
      page,
      file,
    }) => {
      const zip = file('class.zip', CLASS);
      await expect(button(page, 'Play')).toBeDisabled();
      await audit(page, 'empty');
      await choose(page, 'Choose files', zip);
      await expect(entries(page)).toContainText([
        /^Eve\/<img src=x>.*Line 2: .*MOV_F/,
        '=1+1',
        'Ann Lee/tank',
        'Chloé/tank',
      ]);

      await button(page, 'Play 72 matches').click();
      await expect(page.getByRole('rowheader').first()).toHaveText('Ann Lee/tank');
      await audit(page, 'standings');
      const csv = await downloadedCsv(page);
      expect(csv).toMatch(
        /^\ufeffname,rank,.*\r\nAnn Lee\/tank,1,[\s\S]*\r\n"'=1\+1",[\s\S]*\r\nEve\/<img src=x>,,/,
      );
      expect(csv).toBe(printedCsv(file, 'tournament', zip));

      await button(page, 'Chloé/tank').click();
      const pair = page.getByRole('region', { name: "The pair's matches" });
      await expect(pair.getByRole('heading', { level: 2 })).toHaveText('Chloé/tank v Ann Lee/tank');
      await expect(pair.getByRole('button')).toHaveCount(24);
      await audit(page, 'head to head');
      await pair.getByRole('button').nth(1).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ann Lee/tank v Chloé/tank');
      await expect(page.locator('.viewing canvas').first()).toBeVisible();
      await audit(page, 'a match');
      await page.goBack();
      await expect(pair.getByRole('button').nth(1)).toBeFocused();

      await page.getByRole('tab', { name: 'Grade a lesson' }).click();
      await button(page, 'Grade the class').click();
      await expect(page.getByRole('row', { name: /^=1\+1/ }).getByRole('img')).toHaveAccessibleName(
        '3 of 3 stars',
      );
      await expect(page.getByRole('row', { name: /^Eve/ })).toContainText('Line 2');
      await audit(page, 'grades');
      expect(await downloadedCsv(page)).toBe(printedCsv(file, 'grade', 'first-steps', zip));
      await expect(page.getByRole('row', { name: /^Chloé/ })).toContainText('not a core instruction');
      await page.getByRole('combobox', { name: 'Lesson' }).selectOption('maze');
      await button(page, 'Grade the class').click();
      await button(page, 'Watch Chloé/tank fail').click();
      await expect(page.locator('.viewing canvas').first()).toBeVisible();
      await audit(page, 'a failing run');
      await button(page, 'Back to the results').click();
      await expect(button(page, 'Watch Chloé/tank fail')).toBeFocused();
    });

    test('a class with long names can be changed, in states that meet WCAG 2.2 AA', async ({
      page,
      file,
    }) => {
      const long = 'Wolfeschlegelsteinhausenbergerdorff'.repeat(3);
      const files = [
        [`${long}.asm`, 'FIRE'],
        ['blank.asm', ''],
        [`${long}s.asm`, 'oops\n'.repeat(30)],
      ];
      await button(page, 'Try a sample class').click();
      await button(page, 'Remove spinner').click();
      await audit(page, 'undo');
      await choose(page, 'Choose files', file('class.zip', zipOf(files)));
      await page.getByText('29 more errors').click();
      await expect(entries(page).nth(1)).toHaveText('blank 0 instructions');
      await audit(page, 'errors, among the sample');
      await button(page, 'Remove the sample class').click();
      await expect(entries(page)).toHaveCount(3);

      await button(page, 'Play 24 matches').click();
      await expect(page.getByText('Every match was drawn.')).toBeVisible();
      await expect(page.locator('[data-rank]')).toHaveCount(0);
      await button(page, 'Arenas').click();
      await page.getByRole('checkbox', { name: 'pit' }).check();
      await audit(page, 'arenas');
      await button(page, 'Done').click();
      await choose(page, 'Choose files', file('crowd.zip', crowd(1001)));
      await expect(page.getByRole('alert')).toBeVisible();
      await audit(page, 'stale standings, and a refusal');
      await button(page, long).click();
      await audit(page, 'head to head');
      await button(page, /hourglass/)
        .first()
        .click();
      await button(page, 'Share').click();
      await audit(page, 'sharing a match');
      await page.keyboard.press('Escape');
      await audit(page, 'a match');
      await button(page, 'Back to the results').click();
      await page.getByRole('combobox', { name: 'Against' }).selectOption({ label: long });
      await audit(page, 'an entry against itself');

      await page.getByRole('tab', { name: 'Grade a lesson' }).click();
      await audit(page, 'before grading');
      await button(page, 'Grade the class').click();
      await page.getByRole('combobox', { name: 'Lesson' }).selectOption('maze');
      await expect(page.getByText('changed since these grades')).toBeVisible();
      await audit(page, 'stale grades');
      await button(page, 'Remove all').click();
      await audit(page, 'removing all');
    });

    test('grading waits for its worker, and can be cancelled', async ({ page }) => {
      await page.route(/tournament-worker/, (route) =>
        route.fulfill({ contentType: 'text/javascript', body: '' }),
      );
      await button(page, 'Try a sample class').click();
      await page.getByRole('tab', { name: 'Grade a lesson' }).click();
      await button(page, 'Grade the class').click();
      await expect(page.getByRole('progressbar', { name: 'Grading the class' })).toBeVisible();
      await audit(page, 'work in hand');
      await expect(page.getByRole('table')).toBeHidden();
      await button(page, 'Cancel').click();
      await expect(page.getByText('Cancelled.')).toBeVisible();
      await expect.poll(() => page.workers()).toEqual([]);
    });
  });
}

test('a reload keeps the class, its rules and its results, until the class is removed', async ({
  page,
  file,
}) => {
  const wide = file('Zoë.txt', Buffer.from('\ufeffFIRE ; 王', 'utf16le'));
  const files = [file('class.zip', CLASS), wide, file('Al.pdf', '%PDF-1.4\0')];
  await choose(page, 'Choose files', files);
  await expect(entries(page)).toHaveCount(6);
  await page.getByLabel('Core instructions only').check();
  await button(page, 'Arenas').click();
  await page.getByRole('checkbox', { name: 'pit' }).check();
  await page.getByRole('combobox', { name: 'Start pairs' }).selectOption('2');
  await page.getByRole('textbox', { name: 'Seed' }).fill('7');
  await button(page, 'Done').click();
  await button(page, 'Play 14 matches').click();
  const csv = await downloadedCsv(page);

  await page.reload();
  await expect(page.getByText('Your class is as you left it.')).toBeVisible();
  await expect(page.getByText('first 2 start pairs · seed 7')).toBeVisible();
  await expect(button(page, 'Play')).toBeDisabled();
  expect(await downloadedCsv(page)).toBe(csv);
  await choose(page, 'Choose files', files);
  await expect(page.getByText('Those files are already in the class.')).toBeVisible();

  await button(page, 'Remove all').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove all' }).click();
  await page.reload();
  await expect(button(page, 'Try a sample class')).toBeEnabled();
});

test('a class plays melees, with the standings of the command, and a heat can be watched', async ({
  page,
  file,
}) => {
  const zip = file('class.zip', CLASS);
  await choose(page, 'Choose files', zip);
  await page.getByRole('combobox', { name: 'Kind of tournament' }).selectOption('Melees of 4');
  await button(page, 'Play 54 heats').click();
  expect(await downloadedCsv(page)).toBe(printedCsv(file, 'tournament', zip, '--melee', '4'));
  await button(page, 'Chloé/tank').click();
  await expect(button(page, /^Heat \d/)).toHaveCount(54);
  await audit(page, 'heats');
  await button(page, 'Heat 2').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Heat 2');
  await expect(page.locator('.viewing canvas').first()).toBeVisible();
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/^http/);
});

test("a match's link opens in a fresh profile", async ({ page, file, browser }) => {
  await choose(page, 'Choose files', file('class.zip', CLASS));
  await button(page, 'Play 72 matches').click();
  await button(page, 'Ann Lee/tank').click();
  await button(page, /hourglass/)
    .first()
    .click();
  await button(page, 'Share').click();
  const student = await browser.newPage();
  await student.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(student.getByRole('heading', { level: 1 })).toHaveText(/^Ann Lee\/tank v .*, on hourglass$/);
  await student.close();
});

test('the sample class can be changed, and outlasts a visit to another screen', async ({ page }) => {
  await button(page, 'Try a sample class').click();
  await button(page, 'Remove spinner').click();
  await expect(entries(page).filter({ hasText: 'spinner' })).toHaveCount(0);
  await button(page, 'Undo').click();
  await page.getByLabel('Core instructions only').check();
  await expect(entries(page).filter({ hasText: /^hunter/ })).toContainText('not a core instruction');

  await button(page, 'Arenas').click();
  await page.getByRole('checkbox', { name: 'pit' }).check();
  await button(page, 'Done').click();
  await button(page, /^Play \d+ matches/).click();
  await expect(page.getByRole('rowheader', { name: 'spinner' })).toBeVisible();
  const standings = await page.getByRole('table').textContent();

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.goBack();
  await expect(page.getByRole('table')).toHaveText(standings);
  await button(page, 'spinner').click();
  await expect(button(page, / pit /)).toHaveCount(2);

  await page.getByLabel('Core instructions only').uncheck();
  await expect(page.getByText('changed since these results')).toBeVisible();
  await button(page, 'Remove all').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove all' }).click();
  await expect(button(page, 'Try a sample class')).toBeVisible();
});

test('a folder can be chosen or dropped, and too much is refused without loss', async ({ page, file }) => {
  const tooMany = file('crowd.zip', crowd(999));
  const root = dirname(tooMany);
  for (const folder of ['9a/Ann', '9a/Bob/src', '9b/Cy']) {
    mkdirSync(join(root, folder), { recursive: true });
    file(`${folder}/tank.asm`, 'FIRE');
    file(`${folder}/Thumbs.db`, '\0');
  }
  await choose(page, 'Choose a folder', join(root, '9a'));
  await expect(entries(page)).toContainText(['Ann/tank', 'Bob/tank']);

  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(root, '9b')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await browser.send('Input.dispatchDragEvent', { type, x: 700, y: 400, data });
  }
  await expect(entries(page)).toContainText(['Ann/tank', 'Bob/tank', 'Cy/tank']);

  await choose(page, 'Choose files', tooMany);
  await expect(page.getByRole('alert')).toContainText('1,000 entries');
  await expect(entries(page)).toHaveCount(3);
});

test('a long tournament shows its progress and its time left, and cancelling stops its workers', async ({
  page,
  file,
}) => {
  const rovers = Array.from({ length: 600 }, (_, i) => [`${i}.asm`, `SET R3, ${i}\n${bot('rover')}`]);
  await choose(page, 'Choose files', file('rovers.zip', zipOf(rovers)));
  await button(page, 'Play 4,312,800 matches').click();
  await page.getByText(/^[1-9][\d,]* of 4,312,800$/).waitFor();
  await page.getByText(/^about (\d+ h )?\d+ (s|min) left$/).waitFor();
  expect(page.workers()).not.toEqual([]);
  await button(page, 'Cancel').click();
  await expect(page.getByText('Cancelled.')).toBeVisible();
  await expect.poll(() => page.workers()).toEqual([]);
  await button(page, 'Play 4,312,800 matches').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Cancelled.')).toBeVisible();
});

test('the grid of 300 entries draws only what is in sight, and works by keyboard', async ({ page, file }) => {
  await choose(page, 'Choose files', file('crowd.zip', crowd(300)));
  await button(page, 'Play 1,076,400 matches').click();
  await page.getByRole('tab', { name: 'Head to head' }).click({ timeout: 50_000 });
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('grid')).toBeFocused();
  for (const key of ['Control+End', 'PageUp', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(page.getByRole('gridcell', { selected: true })).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByRole('gridcell', { selected: true })).toHaveAccessibleName(
    'Won 0, drawn 24, lost 0',
  );
  expect(await page.getByRole('gridcell').count()).toBeLessThan(1000);

  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('tank289 v tank298');
  await page.goBack();
  await expect(page.getByRole('gridcell', { selected: true })).toBeInViewport({ ratio: 0.9 });
});
