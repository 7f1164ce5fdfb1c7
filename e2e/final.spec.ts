import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { audit, expect, test } from './fixtures.ts';

const bot = (name) => readFileSync(`assets/programs/${name}.asm`, 'utf8');
const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const NAMES = /Lee|Ray|Fox|Wolfeschlegel/;
const LONG_NAME = 'Maximiliane Wolfeschlegelsteinhausen-Bergerdorff';

const CLASS = zipSync(
  Object.fromEntries(
    [
      ['Ann Lee', 'duellist'],
      ['<b>Bob Ray', 'spinner'],
      ['Cy Fox', 'rover'],
      [LONG_NAME, 'hunter'],
    ].map(([name, program], id) => [
      `${name}_${id + 1}_assignsubmission_file/tank.asm`,
      strToU8(`; by ${name}\n${bot(program)}`),
    ]),
  ),
);

async function choose(page, path) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Choose files').click();
  await (await choosing).setFiles(path);
}

test('a zip goes through to the podium, behind aliases and by one key', async ({ page, file }) => {
  test.slow();
  const heading = page.getByRole('heading', { level: 1 });
  const expectNoNames = async () => expect(await page.content()).not.toMatch(NAMES);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/tournament');
  await choose(page, file('class.zip', CLASS));
  await button(page, /^Play \d+ matches/).click();
  await button(page, 'Present').click();
  await page.getByText('Hide names behind aliases').click();
  const downloading = page.waitForEvent('download');
  await button(page, 'Download who is who').click();
  const [, champion] = /Ann Lee,([^,]+)/.exec(readFileSync(await (await downloading).path(), 'utf8'));
  await audit(page, 'choices');
  await page.keyboard.press('Space');

  await expect(heading).toHaveText('Up next Semi-final 1');
  await expect(page.getByText(champion)).toHaveCount(1);
  await audit(page, 'bracket');
  await page.keyboard.press('Space');
  await page.keyboard.press('PageDown');
  await expect(page.locator('.final-clock p')).not.toHaveText(/^Turn [01]$/);
  await page.keyboard.press('p');
  await expect(page.getByText('Paused')).toBeVisible();
  const turn = (await page.locator('.final-clock p').textContent()).slice('Turn '.length);
  await audit(page, 'match');

  await page.keyboard.press('d');
  await expect(page.locator('.cm-content')).toContainText('at');
  await expect(page.locator('.match-timeline input')).toHaveAttribute('max', turn);
  await expectNoNames();
  await button(page, 'Back to the final').click();
  await page.reload();
  await expect(page.locator('.final-clock p')).toHaveText(`Turn ${turn}`);
  await expectNoNames();

  await page.keyboard.press('s');
  await expect(page.getByText('goes through')).toBeVisible();
  await audit(page, 'result');
  await expect(async () => {
    await page.keyboard.press('ArrowRight');
    expect(await heading.textContent()).toBe('The podium');
  }).toPass({ intervals: [0] });
  const places = page.locator('.podium li');
  await expect(places.first()).toHaveText(`${champion}1st`);
  await expect(page.locator('.confetti')).toHaveCount(0);
  await expectNoNames();
  await button(page, 'Reveal names').click();
  await expect(places).toContainText(['Ann Lee', LONG_NAME]);
  await audit(page, 'podium');

  await page.keyboard.press('Escape');
  await page.getByRole('dialog').getByRole('button', { name: 'Leave' }).click();
  await expect(page.getByRole('rowheader').first()).toHaveText('Ann Lee/tank');
});

test('practice against a zip says why matches were lost, and opens one at that turn', async ({
  page,
  file,
}) => {
  await page.goto('#/academy/ladder');
  await page.getByRole('textbox', { name: 'Your program' }).fill('WAIT\nWAIT\nDIV R0, R1');
  await button(page, 'Practise against a folder').click();
  await choose(page, file('class.zip', CLASS));
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByText(/^Against 4 programs/)).toBeVisible();
  await expect(dialog.locator('summary').first()).toContainText('Halted on a fault');
  await expect(dialog.getByRole('listitem').first()).toContainText('On turn 3, at line 3, your tank halted');
  await audit(page, 'losses');
  await button(page, 'See turn 3').first().click();
  await expect(dialog.locator('.match-timeline input')).toHaveValue('3');
});
