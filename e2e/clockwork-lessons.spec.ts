import { audit, expect, PHONE, test, treads } from './fixtures.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const verdict = (page) => page.locator('.verdict');
const replay = (page) => page.getByRole('region', { name: 'Replay' });
const status = (page) => page.locator('.debug-status');
const register = (page, name) =>
  page
    .locator('.registers div', { hasText: new RegExp(`^${name}`) })
    .locator('dd')
    .first();

const LOOK = ['next: MOV_F', 'ROT_R', 'SCAN R0, R1', 'CMP R1, DOOR', 'JE found', 'ROT_L', 'JMP next'];
const DOORS = [...LOOK, 'found: SUB R0, 1', 'step: MOV_F', 'DJNZ R0, step'];
/** It takes the distance for the number of steps. */
const TOO_FAR = [...LOOK, 'found: PUSH R0', 'step: MOV_F', 'DJNZ R0, step'];

async function check(page, lines) {
  await page.getByRole('textbox', { name: 'Your program', exact: true }).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(lines.join('\n'));
  await button(page, 'Check').click();
}

async function switchClockwork(page) {
  await page.goto('#/mods');
  await page.getByRole('switch', { name: 'Clockwork' }).click();
  await page.goto('#/academy');
}

test('a scout’s lesson is solved, and its stars outlast Clockwork being switched off', async ({ page }) => {
  await page.goto('#/academy/scout-doors');
  await expect(page.getByText('Lesson 39 of 63 · Clockwork')).toBeVisible();
  await check(page, DOORS);
  await expect(verdict(page)).toContainText('All three stars!');
  await button(page, 'Skip to result').click();
  await expect(status(page)).toHaveText('Layout 1 works.');

  await switchClockwork(page);
  await expect(page.getByText('0 of 59 lessons')).toBeVisible();
  await switchClockwork(page);
  await expect(page.getByRole('link', { name: '39 Thin walls and doors 3 of 3 stars' })).toBeVisible();
});

test('in a scout’s lesson, all the help is about the scout', async ({ page }) => {
  await page.goto('#/academy/scout-doors');
  await button(page, 'Reference').click();
  await expect(page.getByRole('dialog')).toContainText('Find the party.');
  await expect(page.getByRole('dialog')).not.toContainText(/tank|bullet|arena|the enemy/);
  await page.keyboard.press('Escape');

  await check(page, ['FIRE']);
  for (const editor of await page.locator('.cm-content').all()) {
    await editor.getByText('FIRE').hover();
    await expect(page.locator('.editor-help')).toContainText('Stun the patrol');
    await page.getByRole('heading', { level: 1 }).hover();
    await expect(page.locator('.editor-help')).toBeHidden();
  }
  await expect(page.locator('.registers div', { hasText: 'AMMO' })).toHaveAttribute('title', /8 turns/);
});

for (const [size, options] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${size}`, () => {
    test.use(options);

    test('a scout that fails is debugged backwards, in its own words', async ({ page }) => {
      await page.goto('#/academy/scout-doors');
      await expect(page.getByRole('img', { name: /^Your scout is at/ })).toHaveCount(3);
      await audit(page, 'a scout’s lesson');
      await check(page, TOO_FAR);
      await expect(status(page)).toHaveText('Your scout hit a wall on turn 13, at line 9.');
      await expect(page.getByRole('list', { name: "Scout's stack, top first" })).toHaveText('2');
      await audit(page, 'a failed scout');

      await button(page, 'Back one turn').click();
      await expect(replay(page)).toContainText('The scout is at 3, 1, facing south.');
      await button(page, 'Back one instruction').click();
      await expect(replay(page)).toContainText('The scout is at 3, 0, facing south.');
      await expect(status(page)).toContainText('In turn 12, Scout has run 3 instructions.');

      await replay(page).locator('.cm-lineNumbers .cm-gutterElement', { hasText: /^4$/ }).click();
      for (const [turn, type] of [
        [12, '3'],
        [8, '1'],
      ]) {
        await button(page, 'Back to a breakpoint').click();
        await expect(status(page)).toHaveText(`Breakpoint: Scout is about to run line 4, in turn ${turn}.`);
        await expect(register(page, 'R1')).toHaveText(new RegExp(`^${type}`));
      }

      await page.getByRole('tab', { name: 'Console' }).click();
      await expect(page.locator('.console-error')).toContainText('so the scout stayed put');
      await expect(replay(page)).not.toContainText(/Blue|Red|tank|match/);
      await audit(page, 'a scout’s console');
      await button(page, 'line 9').click();
      await expect(status(page)).toHaveText("Scout's MOV_F on line 9 gave ERR: WALL in turn 13.");
    });
  });
}

test('a class is graded on a scout’s lesson, on the command line and on the screen', async ({
  page,
  file,
}) => {
  const files = [file('near.asm', DOORS.join('\n')), file('far.asm', TOO_FAR.join('\n'))];
  const grades = JSON.parse(treads('grade', '39', ...files, '--json').stdout);
  expect(Object.fromEntries(grades.map(({ name, stars }) => [name, stars]))).toEqual({ near: 3, far: 0 });
  expect(treads('grade', '--help').stdout).toMatch(/41 +scout-homing/);

  await page.goto('#/tournament');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /files/i }).click();
  await (await choosing).setFiles(files);
  await page.getByRole('tab', { name: 'Grade a lesson' }).click();
  await page.getByRole('combobox', { name: 'Lesson' }).selectOption('scout-doors');
  await button(page, 'Grade the class').click();
  await button(page, 'Watch far fail').click();
  await expect(status(page)).toHaveText('Your scout hit a wall on turn 13, at line 9.');
  await expect(page.getByRole('img', { name: 'The maze' })).toBeVisible();
});

test('the arena loads none of the Tombs, which the academy does', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().includes('.js') && scripts.push(response.text()));
  const hasTombs = async () => (await Promise.all(scripts)).some((text) => text.includes('PatrolSystem'));
  await page.goto('#/tanks');
  await expect(button(page, 'Run')).toBeVisible();
  expect(await hasTombs()).toBe(false);
  await page.goto('#/academy/scout-doors');
  await expect(button(page, 'Check')).toBeVisible();
  expect(await hasTombs()).toBe(true);
});
