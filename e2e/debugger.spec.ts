import { audit, expect, PHONE, test } from './fixtures.ts';

/** On the default arena it fires in turn 5, on line 7, and hits an idle Red through the seam. */
const SNIPER = 'MOV_F\nROT_R\nMOV_F\nROT_L\nlook: SET R0, 7\nADD R1, R0\nFIRE\nJMP look';
const COUNTER = 'top: CALL count\nJMP top\ncount: PUSH 9\nADD R0, 1\nPOP R1\nROT_L\nRET';
const IDLE = 'rest: NOP\nJMP rest';

const statusOf = (page) => page.locator('.debug-status');
const timelineOf = (page) => page.getByRole('slider', { name: 'Timeline' });
const lineNumber = (within, line) =>
  within.locator('.cm-lineNumbers').getByText(String(line), { exact: true });

async function write(tanks, blue, red = IDLE) {
  await tanks.type('Blue', blue);
  await tanks.type('Red', red);
}

test('a student steps back from a hit to its cause', async ({ page, tanks }) => {
  const blue = tanks.draft('Blue');
  await write(tanks, SNIPER);
  await tanks.button('Skip to result').click();
  await expect(tanks.result).toContainText('Blue wins');
  await expect(timelineOf(page)).toBeHidden();

  const hit = page.getByRole('listitem').filter({ hasText: 'Blue hits Red' }).first();
  const hitTurn = Number(await hit.locator('.console-turn').textContent());
  await hit.click();
  await expect(statusOf(page)).toHaveText(`Blue's FIRE on line 7, in turn 5, hit Red in turn ${hitTurn}.`);
  await expect(blue.locator('.current-line')).toHaveText('FIRE');
  await expect(tanks.editor('Blue')).toBeFocused();
  expect(await page.evaluate(() => getSelection().toString())).toBe('');
  await expect(tanks.account).toContainText(/Turn 5\..* Blue's bullet is at 3, 13/);
  expect(await tanks.registers('Red')).toMatchObject({ HP: 3 });

  await tanks.button('Back one instruction').click();
  await expect(blue.locator('.awaited-line')).toHaveText('FIRE');
  await expect(blue.locator('.changed').filter({ hasText: 'R1' })).toHaveText('R17, was 0');
  await expect(tanks.account).not.toContainText('bullet');
  await page.keyboard.press('Shift+F2');
  expect(await tanks.registers('Blue')).toMatchObject({ R0: 7, R1: 0, PC: 5 });

  await page.getByLabel('Break on hits').check();
  await tanks.button('Forward to a breakpoint').click();
  await expect.poll(() => tanks.turn()).toBe(hitTurn);
  expect(await tanks.registers('Red')).toMatchObject({ HP: 2 });
});

test('the timeline is scrubbed by mouse and keys, and its marks lead to their causes', async ({
  page,
  tanks,
}) => {
  await write(tanks, SNIPER);
  await tanks.button('Debug').click();
  const timeline = timelineOf(page);
  await timeline.press('End');
  await expect(statusOf(page)).toContainText('Blue wins');
  const end = await tanks.turn();

  const { x, y, width, height } = await timeline.boundingBox();
  await page.mouse.move(x + width - 7, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2);
  await expect.poll(async () => Math.abs((await tanks.turn()) - end / 2)).toBeLessThanOrEqual(1);
  await page.mouse.up();

  await page.mouse.click(x + width - 8, y - 7);
  await expect(statusOf(page)).toContainText(`hit Red in turn ${end}.`);
  await timeline.press('Home');
  await timeline.press('PageUp');
  await timeline.press('ArrowRight');
  await timeline.press('Enter');
  await expect(statusOf(page)).toHaveText("Blue's FIRE on line 7 gave ERR: AMMO in turn 6.");
});

test('however many seeks come in a frame, the field is drawn once', async ({ page, tanks }) => {
  await tanks.button('Debug').click();
  await timelineOf(page).fill('5');
  const draws = await timelineOf(page).evaluate(async (slider) => {
    const frames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    await frames();
    let count = 0;
    document.querySelector('canvas').getContext('2d').clearRect = () => count++;
    for (const turn of [10, 20, 30]) {
      slider.value = turn;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    }
    await frames();
    return count;
  });
  expect(draws).toBe(1);
  expect(await tanks.turn()).toBe(30);
});

test('a breakpoint has a condition, follows edits and survives a reload', async ({ page, tanks }) => {
  const blue = tanks.draft('Blue');
  await write(tanks, COUNTER);
  await lineNumber(blue, 5).click();
  await page.getByLabel('Condition for line 5').fill('R9 > 2');
  await page.keyboard.press('Enter');
  await expect(blue).toContainText('"R9" is not a register.');
  await page.getByLabel('Condition for line 5').fill('R0 > 2 && HP == 3');
  await tanks.editor('Blue').press('ControlOrMeta+Home');
  await page.keyboard.press('Enter');
  await expect(blue.locator('.cm-lineNumbers .breakpoint')).toHaveText('6');

  await page.reload();
  await tanks.button('Run').click();
  await expect(statusOf(page)).toHaveText('Breakpoint: Blue is about to run line 6, in turn 3.');
  await page.keyboard.press('F7');
  await expect(statusOf(page)).toContainText('in turn 4.');
  await page.reload();
  await expect(blue.getByRole('list', { name: "Blue's stack" }).getByRole('listitem')).toHaveText([
    '9',
    '1 count returns to line 3',
  ]);
  await expect(blue.locator('.runs-gutter span')).toHaveText(['4×', '3×', '4×', '4×', '3×', '3×', '3×']);
  await blue.getByLabel('Bytecode').check();
  await expect(blue.locator('.bytecode-gutter span').nth(2)).toHaveText(/^2: +\d+ 0 9 0$/);

  await tanks.button('Back to a breakpoint').click();
  await expect(statusOf(page)).toContainText('in turn 3.');
  await tanks.button('Back to a breakpoint').click();
  await expect(statusOf(page)).toContainText('the start of the match');
  await tanks.open('Blue', 'spinner');
  await expect(blue.locator('.breakpoint')).toHaveCount(0);
});

test('a replay has the same debugger, and leaves the student’s work alone', async ({ page, tanks }) => {
  await write(tanks, IDLE, COUNTER);
  await tanks.button('Share this match').click();
  await page.goto(await page.getByRole('dialog').getByRole('textbox').inputValue());
  const replay = page.getByRole('region', { name: 'Replay' });
  await replay.getByRole('tab', { name: 'Red' }).click();
  await replay.getByText('POP').click();
  await page.keyboard.type('x');
  await page.keyboard.press('F9');
  await expect(statusOf(page)).toContainText('Red is about to run line 5');
  await timelineOf(page).fill('900');
  await tanks.button('Back to a breakpoint').click();
  await expect(statusOf(page)).toContainText('in turn 900.');
  await expect(replay.locator('.awaited-line')).toHaveText('POP R1');
  await audit(page, 'a replay');

  await page.goto('#/tanks');
  await expect(tanks.account).toContainText('Turn 0.');
  await expect(page.locator('.breakpoint')).toHaveCount(0);
});

test('nothing moves when a match starts with a step, and the console has room', async ({ page, tanks }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const boxes = () =>
    Promise.all(['#blue', '.field-canvas', '#console'].map((part) => page.locator(part).boundingBox()));
  const before = await boxes();
  await tanks.button('Step').click();
  await expect(tanks.account).toContainText('Turn 1.');
  expect(await boxes()).toEqual(before);
  expect(before[2].height).toBeGreaterThan(6 * 24);
});

for (const [way, viewport] of Object.entries({
  upright: PHONE.viewport,
  'on its side': { width: 844, height: 390 },
})) {
  test.describe(`on a phone, ${way}`, () => {
    test.use({ ...PHONE, viewport });

    test('the debugger works by touch', async ({ page, tanks }) => {
      await expect(tanks.button('Run')).toBeInViewport({ ratio: 1 });
      await expect(tanks.editor('Blue')).toBeInViewport();
      await tanks.button('Debug').tap();
      await timelineOf(page).tap();
      await expect.poll(() => tanks.turn()).toBeGreaterThan(10);
      await page.getByRole('radio', { name: 'Red' }).tap();
      await tanks.button('Back one instruction').tap();
      await expect(tanks.draft('Red').locator('.awaited-line')).toBeInViewport();
      await tanks.draft('Red').locator('.cm-lineNumbers .next-line').tap();
      await expect(page.getByRole('list', { name: "Red's breakpoints" })).toBeVisible();
      await audit(page, 'the debugger');
    });
  });
}
