import { atBothSizes, audit, expect, test } from './fixtures.ts';

const TURRET = 'top:\nSET R0, ID\nFIRE\nROT_R\nJMP top\n';

atBothSizes(() => {
  test('sets up two teams, debugs one tank, shares the melee and takes it back', async ({
    page,
    tanks,
    isMobile,
  }) => {
    const tab = (name) => isMobile && page.getByRole('tab', { name }).click();
    const rows = page.getByRole('table', { name: 'Scoreboard' }).locator('tbody tr');
    const code = page.getByRole('textbox', { name: 'Program', exact: true });

    await tanks.button('Match options').click();
    await page.getByRole('link', { name: 'Set up a melee' }).click();
    await tab('Line-up');
    await tanks.button('Two teams').click();
    for (let i = 0; i < 4; i++) await tanks.button('Add a tank').click();
    await expect(page.getByRole('option', { name: 'maze: no spawns' })).toHaveAttribute('disabled');
    await audit(page, 'the line-up');

    await page.getByTitle("Choose Red's program").click();
    await audit(page, 'choosing a program');
    await tanks.chooseFile('Open a file…', 'turret.asm', Buffer.from(TURRET));
    await tab('Scores');
    await rows.getByRole('button', { name: 'Red turret' }).click();
    await tanks.button('Use for the whole team').click();
    await expect(page.getByText('Shared with Yellow, Orange and Pink.')).toBeVisible();

    // The breakpoint is in the program that four tanks run, and each stops at it.
    await code.locator('.cm-line').nth(2).click();
    await page.keyboard.press('F9');
    await tanks.button('Run').click();
    for (const name of ['Red', 'Yellow', 'Orange']) {
      if (name !== 'Red') await page.keyboard.press('F7');
      await expect(page.locator('.debug-status')).toContainText(`${name} is about to run line 3`);
    }
    await expect(page.getByRole('combobox', { name: 'Whose instructions to step' })).toHaveValue('5');
    await expect(page.getByLabel("Orange's registers").locator('dd').first()).toHaveText(/^2/);
    await audit(page, 'at a breakpoint');

    await tanks.button('Debug').click();
    await tanks.button('Skip to result').click();
    await expect(tanks.result).toContainText('1st: Team A (Blue, Green, Purple, White).');
    await expect(tanks.result).toContainText('Team A wins');
    await tab('Scores');
    await expect(rows.last()).toContainText('2nd');
    await expect(rows.filter({ hasText: 'fell' })).not.toHaveCount(0);
    await audit(page, 'the result');
    const scores = await rows.allTextContents();
    await page.reload();
    await expect(rows).toHaveText(scores);

    await tanks.button('Share this match').click();
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    await page.keyboard.press('Escape');
    await rows.getByRole('button', { name: 'Pink turret' }).click();
    await code.fill('MOV_B ; mine');
    await page.goto(link);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('8 tanks in 2 teams, on colosseum');
    await tanks.button('Skip to result').click();
    await expect(rows).toHaveText(scores);
    await audit(page, 'the replay');
    await page.getByRole('slider', { name: 'Timeline' }).fill('1');
    await expect(rows.getByRole('img', { name: '3 HP' })).toHaveCount(8);

    await tanks.button('Edit this melee').click();
    await expect(page.getByText('Unsaved work is kept in your library as "turret (draft)".')).toBeVisible();
    await expect(code).toContainText('SET R0, ID');
  });
});

test('takes an arena back from the editor, or says why not, and leaves the duel alone', async ({
  page,
  tanks,
}) => {
  const arena = page.getByRole('combobox', { name: 'Arena' }).locator('option:checked');
  const duelArena = await arena.textContent();
  await page.goto('#/melee');
  await expect(arena).toHaveText('colosseum');
  await page.getByRole('link', { name: 'Arena editor' }).click();
  await tanks.button('Play here').click();
  await expect(page.getByText('has no spawns, and this melee needs 4.').first()).toBeVisible();
  await expect(arena).toHaveText('colosseum');

  await page.getByRole('link', { name: 'Arena editor' }).click();
  await expect(tanks.button('Play here')).toBeVisible();
  await page.reload();
  await tanks.button('Open').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /\bpit\b/ })
    .click();
  await tanks.button('Play here').click();
  await expect(arena).toContainText('pit');
  await expect(page.getByText('has only 4 spawns. For more tanks')).toBeVisible();
  await page.getByRole('link', { name: 'Back to the duel' }).click();
  await expect(arena).toHaveText(duelArena);
});

test('ends in order of place, with whole names, and follows the same tank after a reload', async ({
  page,
  tanks,
}) => {
  const rows = page.getByRole('table', { name: 'Scoreboard' }).locator('tbody tr');
  await page.goto('#/melee');
  for (let i = 0; i < 4; i++) await tanks.button('Add a tank').click();
  await rows.getByRole('button', { name: 'Pink' }).click();
  await tanks.button('Skip to result').click();
  await expect(tanks.result).toContainText('1st');
  const places = await rows.locator('td:first-child').allTextContents();
  expect(places).toEqual(places.toSorted());
  await expect(rows.locator('b')).not.toHaveText([
    'Blue',
    'Red',
    'Green',
    'Yellow',
    'Purple',
    'Orange',
    'White',
    'Pink',
  ]);

  await tanks.button('Two teams').click();
  await tanks.button('Debug').click();
  const cut = (names) => names.filter((name) => name.scrollWidth > name.clientWidth).length;
  expect(await rows.locator('b + span').evaluateAll(cut)).toBe(0);
  await page.reload();
  await expect(page.getByRole('combobox', { name: 'Whose instructions to step' })).toHaveValue('7');
});
