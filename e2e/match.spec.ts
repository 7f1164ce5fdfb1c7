import { expect, PHONE, test, treads } from './fixtures.ts';

const SNIPER = 'MOV_F\nROT_R\nMOV_F\nROT_L\nlook: SCAN R0, R1\nCMP R1, ENEMY\nJNE look\nFIER\nJMP look';

test('a student types a program, fixes an error, and wins just as on the command line', async ({
  page,
  tanks,
  file,
}) => {
  await tanks.type('Blue', SNIPER);
  await tanks.type('Red', 'rest: NOP\nJMP rest');
  await tanks.button('Run').click();
  await expect(page.getByText("Blue's program has an error on line 8")).toBeVisible();
  expect(await tanks.turn()).toBe(0);

  await tanks.draft('Blue').getByRole('button', { name: 'Change to FIRE' }).click();
  const typed = await tanks.textOf('Blue');
  expect(typed).toBe(SNIPER.replace('FIER', 'FIRE'));
  await page.getByRole('slider', { name: 'Speed' }).fill('6');
  await tanks.button('Run').click();
  await expect(tanks.result).toContainText('Blue wins');

  const expected = JSON.parse(
    treads('battle', file('a.asm', typed), file('b.asm', await tanks.textOf('Red')), '--json').stdout,
  );
  expect([expected.winner, expected.reason]).toEqual(['blue', 'destroyed']);
  await expect(tanks.result).toContainText(`Red was destroyed on turn ${expected.turns}.`);
  for (const side of ['Blue', 'Red']) {
    const { registers, x, y, hp } = expected[side.toLowerCase()];
    const { R4, R5, R6, R7, SP, ...core } = registers;
    const shown = await tanks.registers(side);
    expect(shown).toMatchObject({ ...core, PX: x, PY: y, HP: hp });
    // A beginner's program is shown no others.
    expect(Object.keys(shown)).toHaveLength(12);
  }
});

test('a match survives a reload as it runs, and resumes paused', async ({ page, tanks }) => {
  await page.getByRole('slider', { name: 'Speed' }).fill('4');
  await tanks.button('Run').click();
  await expect.poll(() => tanks.turn()).toBeGreaterThan(10);
  const seen = await tanks.turn();
  await page.reload();
  await expect(tanks.button('Resume')).toBeVisible();
  expect(await tanks.turn()).toBeGreaterThanOrEqual(seen);
  await expect(page.getByRole('tabpanel', { name: 'Console' })).toContainText('Red fires');

  await tanks.button('Skip to result').click();
  const { turns } = JSON.parse(treads('battle', 'stalker', 'rover', '--json').stdout);
  await expect(tanks.result).toContainText(`Red was destroyed on turn ${turns}.`);
});

test('stepping shows the line, the registers and the error, and the console leads to the line', async ({
  page,
  tanks,
}) => {
  await tanks.type('Blue', 'SET R2, 7\n\nROT_L\nMOV_F');
  await tanks.button('Step').click();
  await expect(tanks.draft('Blue').locator('.current-line')).toHaveText('ROT_L');
  expect(await tanks.registers('Blue')).toMatchObject({ R2: 7, PC: 2, DIR: 3 });

  await page.keyboard.press('Control+.');
  await expect(tanks.account).toContainText('Blue is at 0, 12, facing north, with 3 HP: ERR: WALL.');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'A wall is in the way' })
    .getByRole('button', { name: 'line 4' })
    .click();
  await expect(tanks.editor('Blue')).toBeFocused();
  const cursor = () => [getSelection().anchorNode.textContent, getSelection().isCollapsed];
  expect(await page.evaluate(cursor)).toEqual(['MOV_F', true]);

  await tanks.button('Step').click();
  await expect(tanks.account).toContainText('HALTED · add a JMP');
  await tanks.button('Reset').click();
  await expect(tanks.account).toContainText('Turn 0. Blue is at 0, 12, facing east');
});

test('the canvas draws the turn, and then asks for no more frames', async ({ page, tanks }) => {
  const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const framesAskedFor = () =>
    page.evaluate(async () => {
      const real = requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (callback) => ++count && real(callback);
      await new Promise((done) => setTimeout(done, 400));
      window.requestAnimationFrame = real;
      return count;
    });

  await expect.poll(framesAskedFor).toBe(0);
  const atStart = await picture();
  await tanks.button('Run').click();
  await expect.poll(framesAskedFor).toBeGreaterThan(0);
  await tanks.button('Pause').click();
  await expect.poll(framesAskedFor).toBe(0);
  expect(await picture()).not.toBe(atStart);
});

test('endless loops at top speed leave the page answering and the console bounded', async ({
  page,
  tanks,
}) => {
  await tanks.type('Blue', `ROT_L\na: ${'MOV_F\n'.repeat(12)}JMP a`);
  await tanks.type('Red', 'a: JMP a');
  await tanks.button('Match options').click();
  await page.getByLabel('Turn limit').fill('100,000');
  await tanks.button('Apply').click();
  await page.getByRole('slider', { name: 'Speed' }).fill('7');
  await tanks.button('Run').click();
  await expect.poll(() => tanks.turn()).toBeGreaterThan(300);
  await tanks.button('Pause').click();
  expect(await tanks.turn()).toBeLessThan(100_000);

  await tanks.button('Skip to result').click();
  await expect(tanks.result).toContainText('Time ran out after turn 100,000', { timeout: 40_000 });
  await expect(page.locator('#console li')).toHaveCount(202);
});

test('bad options and arena files are explained, and change nothing', async ({ page, tanks }) => {
  await tanks.button('Step').click();
  await tanks.button('Match options').click();
  await page.getByLabel('Seed').fill('-4');
  await page.keyboard.press('Enter');
  await tanks.chooseFile(
    'Open an arena file…',
    'mine.json',
    Buffer.from('{"name": "mine", "rows": ["..."]}'),
  );
  await expect(page.getByRole('dialog')).toContainText('The seed must be a whole number');
  await expect(page.getByRole('dialog')).toContainText('mine.json was not opened. "rows" has 1 row');
  await page.keyboard.press('Escape');
  expect(await tanks.turn()).toBe(1);

  const arena = {
    name: '<b>mine</b>',
    rows: new Array(24).fill('.'.repeat(40)),
    blue: { x: 9, y: 3, facing: 'S' },
  };
  await tanks.button('Match options').click();
  await tanks.chooseFile('Open an arena file…', 'mine.json', Buffer.from(JSON.stringify(arena)));
  await expect(page.getByRole('dialog')).toContainText('Arena: <b>mine</b>');
  await tanks.button('Apply').click();
  await page.reload();
  await expect(tanks.account).toContainText('Turn 0. Blue is at 9, 3, facing south');
  await expect(page.getByRole('combobox', { name: 'Arena' }).locator(':checked')).toHaveText(
    '<b>mine</b> (file)',
  );
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the editors are tabs, and Run opens the one with the error', async ({ page, tanks }) => {
    await page.getByRole('tab', { name: 'Red' }).tap();
    await tanks.type('Red', 'a: ROT-L\nJMP a');
    await page.getByRole('tab', { name: 'Console' }).tap();
    await tanks.button('Run').tap();
    await tanks.button('Change to ROT_L').tap();
    await tanks.button('Skip to result').tap();
    await expect(tanks.result).toContainText('Blue wins');
  });
});

test('nothing asks for gamepads, which would keep the browser polling', async ({ page, tanks }) => {
  await page.addInitScript(() => {
    Navigator.prototype.getGamepads = () => {
      window.askedForGamepads = true;
      return [];
    };
  });
  await page.reload();
  await tanks.button('Step').click();
  expect(await page.evaluate(() => [window.askedForGamepads, typeof navigator.getGamepads])).toEqual([
    undefined,
    'function',
  ]);
});

test('the field takes more room while a match runs, and gives it back for work', async ({ page, tanks }) => {
  const width = async () => (await page.locator('.field-canvas').boundingBox()).width;
  const usual = await width();
  const { x, y, height } = await tanks.button('Run').boundingBox();
  const clickWhereRunWas = () => page.mouse.click(x + 40, y + height / 2);

  await clickWhereRunWas();
  await expect.poll(width).toBeGreaterThan(usual * 1.1);
  await clickWhereRunWas();
  await expect(tanks.button('Resume')).toBeVisible();
  expect(await width()).toBeGreaterThan(usual * 1.1);

  for (const work of [
    () => tanks.button('Reset').click(),
    async () => {
      for (const key of [';', 'Backspace']) await tanks.editor('Blue').press(key);
    },
    () => tanks.button('Debug').click(),
  ]) {
    await page.getByRole('button', { name: /^(Run|Resume)$/ }).click();
    await expect.poll(width).toBeGreaterThan(usual * 1.1);
    await work();
    await expect.poll(width).toBe(usual);
    if (await tanks.button('Pause').isVisible()) await tanks.button('Pause').click();
  }
});
