import { readFileSync } from 'node:fs';
import { audit, expect, PHONE, test, treads } from './fixtures.ts';

const [PROGRAM, ARENA, MATCH] = JSON.parse(
  readFileSync('src/tanks/sharing/fixtures/version-1.json', 'utf8'),
).map(({ link }) => new URL(link).hash);

const LONG_NAME = 'Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch';
/** Too much for a link, however it is packed. */
const NOISE = Buffer.from(
  Array.from({ length: 2500 }, (_, i) => `; ${Math.sin(i)} ${Math.cos(i)}\n`).join(''),
);

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page) => page.getByRole('heading', { level: 1 });
const board = (page) => page.getByRole('application');
const chosenArena = (page) => page.getByRole('combobox', { name: 'Arena' }).locator(':checked');

async function linkFrom(page, name) {
  await button(page, name).click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  return link;
}

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return download.path();
}

async function exported(page) {
  return JSON.parse(readFileSync(await downloaded(page, button(page, 'Export')), 'utf8'));
}

/** Where a tile is on the screen. The drawing has a margin of one tile. */
async function spot(page, column, row) {
  const { x, y, width } = await board(page).boundingBox();
  return { x: x + ((column + 1.5) * width) / 42, y: y + ((row + 1.5) * width) / 42 };
}

async function drag(page, from, to) {
  const [start, end] = [await spot(page, ...from), await spot(page, ...to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

/** The verdict, its turn, and where both tanks ended. */
async function skipToResult(page) {
  await button(page, 'Skip to result').click();
  return page.getByText(/ wins\. .* Blue is at /).textContent();
}

test('a match link gives the same result in a fresh profile', async ({ page, tanks, browser }) => {
  await page.getByRole('combobox', { name: 'Arena' }).selectOption({ label: 'pit' });
  await tanks.button('Match options').click();
  await page.getByLabel('Seed').fill('77');
  await tanks.button('Apply').click();
  const result = await skipToResult(page);
  const link = await linkFrom(page, 'Share this match');

  const friend = await browser.newPage();
  await friend.goto(`${link}).`);
  await expect(heading(friend)).toHaveText('stalker v rover, on pit');
  expect(await skipToResult(friend)).toEqual(result);
  await friend.close();
});

test("links follow one another in a tab, and leave the student's work alone", async ({ page, tanks }) => {
  await tanks.type('Blue', 'ROT_L ; mine');
  await page.goto(MATCH);
  await button(page, 'Save Red').click();
  await expect(page.getByText('Saved "rover" in your library.')).toBeVisible();
  await page.goto(ARENA.replaceAll('/', '%2F'));
  await button(page, 'Save to my arenas').click();
  await expect(page.getByText('Saved "pit" in your arenas.')).toBeVisible();
  await page.goto(PROGRAM);
  await expect(heading(page)).toHaveText('Zoë’s tank 🚀');

  await page.goto('#/tanks');
  await page.reload();
  await expect(chosenArena(page)).toHaveText('courtyard');
  await expect(page.locator('optgroup option')).toHaveText(['pit (yours)']);
  expect(await tanks.textOf('Blue')).toBe('ROT_L ; mine');

  await page.goBack();
  await button(page, 'Edit as Blue').click();
  await expect(tanks.editor('Blue')).toContainText('FIRE ; spin');
  await tanks.open('Blue', 'stalker (draft)');
  expect(await tanks.textOf('Blue')).toBe('ROT_L ; mine');
});

test('a cut-off link says so, and the whole of it can be pasted', async ({ page }) => {
  await page.goto(MATCH.slice(0, 200));
  await expect(page.getByRole('alert')).toContainText('This link is cut off: only 191 of its');
  await page.getByLabel('Paste a link').fill(`http://elsewhere.example/${MATCH}`.replace(/.{70}/g, '$&\n> '));
  await button(page, 'Open link').click();
  await expect(heading(page)).toHaveText('stalker v rover, on courtyard');
});

test('with no clipboard, the link is selected', async ({ page, tanks }) => {
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await tanks.button("Share Red's program").click();
  await tanks.button('Copy link').click();
  await expect(page.getByRole('dialog')).toContainText('press Ctrl+C');
  expect(await page.evaluate(() => getSelection().toString())).toMatch(/^http.*#\/shared\/\w{100,}$/);
});

test('a match that is too long for a link travels as a file', async ({ page, tanks }) => {
  await tanks.browse('Blue');
  await tanks.chooseFile('Open a file…', 'long.asm', NOISE);
  await expect(page.getByRole('dialog')).toBeHidden();
  await tanks.button('Share this match').click();
  await expect(page.getByRole('dialog')).toContainText('too long for a link');
  const file = await downloaded(page, button(page.getByRole('dialog'), 'Download'));

  await page.goto('#/shared');
  await tanks.chooseFile('Open a match file…', 'long.match.json', readFileSync(file));
  await expect(heading(page)).toHaveText('long v rover, on courtyard');
});

test('an arena is painted, saved, exported and played', async ({ page, tanks }) => {
  await page.getByRole('link', { name: 'Arena editor' }).click();
  await page.getByLabel('Symmetry').selectOption('Left and right');
  await page.getByRole('radio', { name: 'Box' }).check();
  await drag(page, [2, 9], [6, 13]);
  await expect(page.getByRole('status')).toContainText('cannot reach each other');
  await page.getByRole('radio', { name: 'Brush' }).check();
  await page.getByRole('radio', { name: 'Erase' }).check();
  await drag(page, [6, 10], [6, 12]);
  await page.getByLabel('Name').focus();
  await page.keyboard.type('two <b>forts');

  await page.reload();
  await expect(page.getByRole('status')).toContainText('Ready to play. The tanks start 26 steps apart.');
  expect((await exported(page)).rows[9]).toBe(`..#####${'.'.repeat(26)}#####..`);
  const file = await downloaded(page, button(page, 'Export'));
  expect(treads('battle', 'rover', 'rover', '--arena', file).status).toBe(0);

  await button(page, 'Save').click();
  await button(page, 'Play here').click();
  await expect(chosenArena(page)).toHaveText('two <b>forts');
  await expect(tanks.account).toContainText('Blue is at 4, 11');
  await tanks.button('Step').click();
  expect(await tanks.turn()).toBe(1);
});

test('arenas are imported, renamed and deleted, and nothing is lost unasked', async ({ page, tanks }) => {
  await page.goto('#/arenas');
  await board(page).press('Space');
  await button(page, 'Open').click();
  await tanks.chooseFile('Import a file…', 'bad.json', Buffer.from('{"name": "bad"'));
  await expect(page.getByRole('dialog')).toContainText('bad.json was not opened');
  await tanks.chooseFile('Import a file…', 'maze.json', readFileSync('assets/arenas/maze.json'));
  await button(page, 'Discard').click();
  await button(page, 'Save').click();

  await button(page, 'Open').click();
  await button(page, 'Rename maze').click();
  await page.getByLabel('New name').fill('warren');
  await page.keyboard.press('Enter');
  await button(page, 'Delete warren').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog')).toContainText('None yet');
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Name')).toHaveValue('warren');
});

test('the keys alone draw, undo and place a start', async ({ page }) => {
  await page.goto('#/arenas');
  await board(page).focus();
  const keys = 'Shift+ArrowRight 2 Control+ArrowRight Space ArrowRight ArrowRight Space Control+z Control+y';
  for (const key of `${keys} ArrowLeft 1 Delete ArrowUp 6 Enter Enter`.split(' '))
    await page.keyboard.press(key);
  await expect(page.getByText('x 27, y 11: Red, facing north')).toBeVisible();
  expect((await exported(page)).rows[12].slice(19, 30)).toBe('.##....#.#.');
});

test('the mouse and the keys add, move, turn and remove pairs and spawns', async ({ page }) => {
  await page.goto('#/arenas');
  await page.getByRole('radio', { name: 'Pairs' }).check();
  await drag(page, [2, 2], [3, 4]);
  await board(page).focus();
  for (const key of '8 Space ArrowDown Space Shift+ArrowRight ArrowRight Space Space ArrowDown Space Delete'.split(
    ' ',
  ))
    await page.keyboard.press(key);
  await expect(page.getByRole('status')).toContainText('The arena has 2 start pairs and 3 spawns.');
  const [blue, red] = [
    { x: 3, y: 4, facing: 'E' },
    { x: 36, y: 19, facing: 'W' },
  ];
  expect(await exported(page)).toMatchObject({
    pairs: [{ blue, red }],
    spawns: [blue, red, { x: 5, y: 5, facing: 'S' }],
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger paints by dragging, and makes a line from two taps', async ({ page }) => {
    await page.goto('#/arenas');
    const touch = await page.context().newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [await spot(page, 1, 8)],
    });
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: [await spot(page, 1, 2)],
    });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.getByRole('radio', { name: 'Line' }).check();
    for (const column of [3, 9]) {
      const { x, y } = await spot(page, column, 4);
      await page.touchscreen.tap(x, y);
    }
    expect((await exported(page)).rows[4].slice(0, 11)).toBe('.#.#######.');
  });
});

for (const [size, options] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${size}`, () => {
    test.use(options);
    test.slow();

    test('shared links meet WCAG 2.2 AA', async ({ page }) => {
      for (const [state, link] of Object.entries({ cut: MATCH.slice(0, 99), PROGRAM, MATCH, ARENA })) {
        await page.goto(link);
        await expect(heading(page)).toBeVisible();
        await audit(page, state);
      }
      await button(page, 'Share').click();
      await audit(page, 'sharing');
      await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
      await button(page, 'Copy link').click();
      await audit(page, 'no clipboard');
      await page.goto('#/shared');
      await button(page, 'Open link').click();
      await expect(page.locator('.field-problem')).not.toBeEmpty();
      await audit(page, 'nothing pasted');
    });

    test('a match that cannot have a link meets WCAG 2.2 AA', async ({ page, tanks }) => {
      await tanks.browse('Blue');
      await tanks.chooseFile('Open a file…', `${LONG_NAME}.asm`, NOISE);
      await expect(page.getByRole('dialog')).toBeHidden();
      await tanks.button('Share this match').click();
      await expect(page.getByRole('dialog')).toContainText('too long for a link');
      await audit(page, 'too long');
      await page.keyboard.press('Escape');
      await tanks.type('Blue', 'MOVF ');
      await tanks.button('Share this match').click();
      await expect(page.getByRole('dialog')).toContainText('cannot be played yet');
      await audit(page, 'with an error');
    });

    test('the arena editor meets WCAG 2.2 AA', async ({ page, tanks }) => {
      await page.goto('#/arenas');
      await page.getByRole('radio', { name: 'Box' }).check();
      await drag(page, [2, 9], [6, 13]);
      await expect(page.getByRole('status')).toContainText('cannot reach each other');
      await audit(page, 'a warning');
      await page.getByRole('radio', { name: 'Zoom' }).check();
      await page.getByLabel('Name').fill(LONG_NAME);
      await page.getByLabel('Description').fill(LONG_NAME.repeat(5));
      await audit(page, 'zoomed');
      const link = await linkFrom(page, 'Share');
      await button(page, 'Open').click();
      await button(page, 'Blank arena').click();
      await audit(page, 'discarding');
      await button(page, 'Cancel').click();
      await page.keyboard.press('Escape');

      await button(page, 'Save').click();
      await button(page, 'Open').click();
      await tanks.chooseFile('Import a file…', `${LONG_NAME}.json`, Buffer.from('{'));
      await expect(page.getByRole('dialog')).toContainText('was not opened');
      await audit(page, 'opening');
      for (const action of ['Rename', 'Delete']) {
        await button(page, `${action} ${LONG_NAME}`).click();
        await audit(page, action);
        await button(page, 'Cancel').click();
      }
      await page.goto(link);
      await expect(heading(page)).toHaveText(LONG_NAME);
      await audit(page, 'shared');
    });
  });
}
