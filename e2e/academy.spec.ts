import { audit, expect, PHONE, test } from './fixtures.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const editor = (page) => page.getByRole('textbox', { name: 'Your program', exact: true });
const verdict = (page) => page.locator('.verdict');
const title = (page) => page.getByRole('heading', { level: 1 });
const replay = (page) => page.getByRole('region', { name: 'Replay' });

async function write(page, ...lines) {
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(lines.join('\n'));
}

test('a beginner fails a lesson, lands in the debugger, finishes it, and keeps the stars', async ({
  page,
}) => {
  await page.goto('');
  await link(page, 'Learn in the Academy').click();
  await expect(link(page, 'Start')).toBeVisible();
  await link(page, 'Start').click();

  await write(page, 'MOVF');
  await button(page, 'Check').click();
  await expect(verdict(page)).toContainText('Your program cannot run yet');
  await expect(page.getByRole('list', { name: 'Errors and warnings' })).toContainText('MOV_F');

  await write(page, 'MOV_F', 'MOV_F', 'ROT_L', 'MOV_F', 'MOV_F');
  await button(page, 'Check').click();
  await expect(verdict(page)).toHaveText('Layout 1: Your tank hit a wall on turn 4, at line 4.');
  await expect(replay(page).locator('.turn-count strong')).toHaveText('4');
  await expect(replay(page)).toContainText('ERR: WALL');
  await expect(replay(page).locator('.debug-status')).toHaveText(
    'Your tank hit a wall on turn 4, at line 4.',
  );
  await expect(replay(page)).not.toContainText(/Draw|Red|Enemy/);
  await audit(page, 'a failed lesson');

  await write(page, 'MOV_F', 'MOV_F', 'MOV_F');
  await page.keyboard.press('Control+Shift+Enter');
  await expect(verdict(page)).toContainText('All three stars!');
  await expect(replay(page).locator('.debug-status')).toHaveText('Layout 1 works.');
  await expect(replay(page).locator('.debug-line span').first()).toHaveText('HALTED');
  await expect(replay(page).locator('.mark-error path').first()).toHaveAttribute('d', '');
  await write(page, 'MOV_F', 'MOV_F', 'MOV_F', 'ROT_L');
  await button(page, 'Check').click();
  await expect(verdict(page)).toContainText('Solved, with 1 star.');

  await page.reload();
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await expect(editor(page)).toContainText('ROT_L');
  await page.goBack();
  await expect(link(page, '1 First steps 3 of 3 stars')).toBeVisible();
  await link(page, 'Continue').click();
  await expect(title(page)).toHaveText('Turning');
});

test('any lesson opens from a link, and its solution waits for the last hint', async ({ page }) => {
  await page.goto('#/academy/no-such-thing');
  await expect(page.getByRole('alert')).toContainText('There is no lesson called “no-such-thing”');
  await page.goto('#/academy?lesson=Overflow');
  await expect(page).toHaveTitle(/^Too big to fit/);

  await button(page, 'Show hint 1 of 2').click();
  await expect(page.getByText('Show a solution')).toBeHidden();
  await button(page, 'Show hint 2 of 2').click();
  await page.getByText('Show a solution').click();
  await write(page, await page.locator('details pre').textContent());
  await button(page, 'Check').click();
  await expect(verdict(page)).toContainText('All three stars!');

  await link(page, 'Next lesson').click();
  await expect(page).toHaveURL(/#\/academy\/bits$/);
  await expect(editor(page)).toHaveText('SET R0, PX');

  await page.goBack();
  await expect(editor(page)).toContainText('ACC');
  await button(page, 'Start again').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Start again' }).click();
  await expect(editor(page)).not.toContainText('ACC');
});

test('a student beats a rung, watches a match, and loses no program by opening another', async ({ page }) => {
  await page.goto('#/academy/ladder');
  await button(page, 'Challenge sentry').click();
  await expect(verdict(page)).toContainText('Not yet.');

  await write(
    page,
    'MOV_F',
    'ROT_R',
    'MOV_F',
    'ROT_L',
    'a: SCAN R0, R1',
    'CMP R1, ENEMY',
    'JNE a',
    'FIRE',
    'JMP a',
  );
  await button(page, 'Challenge sentry').click();
  await expect(verdict(page)).toContainText('You beat sentry!');
  await page
    .getByRole('button', { name: /^Won .* as Red$/ })
    .first()
    .click();
  await expect(replay(page).locator('canvas')).toBeVisible();
  await audit(page, 'the ladder');

  await button(page, 'Save to your library').click();
  await write(page, 'ROT_L ; an idea');
  await button(page, 'Open').click();
  await page.getByRole('dialog').getByText('challenger', { exact: true }).click();
  await expect(editor(page)).toContainText('SCAN');

  await page.reload();
  await expect(title(page)).toHaveText('The ladder: plodder');
  await expect(page.getByRole('link', { name: /sentry beaten/ })).toBeVisible();
  await button(page, 'Open').click();
  await page.getByRole('dialog').getByText('challenger (draft)').click();
  await expect(editor(page)).toHaveText('ROT_L ; an idea');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a link opens its screen at the top, and Back returns to the same place', async ({ page }) => {
    const scrolled = () => page.evaluate(() => scrollY);
    await page.goto('#/academy');
    const last = page.getByRole('link', { name: /There and back again/ });
    await last.scrollIntoViewIfNeeded();
    const place = await scrolled();
    expect(place).toBeGreaterThan(1000);
    await last.tap();
    await expect(title(page)).toHaveText('There and back again');
    await expect.poll(scrolled).toBe(0);
    await page.goBack();
    await expect.poll(scrolled).toBe(place);
  });

  test('a check brings its verdict and the field into view', async ({ page }) => {
    await page.goto('#/academy/remainders');
    await button(page, 'Check').tap();
    await expect(verdict(page)).toHaveText('Layout 2: When your program ended, R0 was -33 and should be 7.');
    await expect(verdict(page)).toBeInViewport();
    await expect(replay(page).locator('canvas')).toBeInViewport({ ratio: 0.9 });
    await audit(page, 'a lesson');
    await button(page, 'Reference').tap();
    await audit(page, 'the reference');
  });
});
