import { backupOf } from '../.ci/tombs-backup.mjs';
import { PHONE } from './fixtures.ts';
import { expect, test } from './tombs-fixtures.ts';

const gold = async (page) => Number((await page.locator('.purse').textContent()).replace(/\D/g, ''));

async function doubleTap(page, control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const touch = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  const start = Date.now() / 1000;
  // The taps carry their own times, since the time between two calls from here depends on the machine.
  for (const [i, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries())
    await touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: i % 2 ? [] : touchPoints,
      timestamp: start + i * 0.06,
    });
}

test('a double click acts once in town, except to move a hero, and the focus outlives the row that it was in', async ({
  page,
  tombs,
}) => {
  await tombs.importBackup(backupOf('town', 'e2e/town-scenes.ts'));
  const leader = await tombs.cards.first().locator('strong').textContent();
  await tombs.cards.first().click();
  await tombs.button('Move down the line').dblclick();
  await page.keyboard.press('Escape');
  await expect(tombs.cards.nth(2)).toContainText(leader);

  await tombs.button('Market').click();
  await page.getByRole('tab', { name: 'Buy' }).click();
  await page.getByRole('radio', { name: 'Supplies' }).click();
  const before = await gold(page);
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Torch' })
    .getByRole('button', { name: 'Buy' })
    .dblclick();
  await expect.poll(() => gold(page)).toBe(before - 15);

  await tombs.button('Back to town').click();
  await tombs.button('Tavern').click();
  await page.getByRole('tab', { name: 'Party' }).click();
  const leave = page.getByRole('button', { name: /^Leave/ });
  await leave.first().click({ clickCount: 2 });
  await expect(tombs.cards).toHaveCount(5);
  await leave.first().press('Enter');
  await expect(tombs.cards).toHaveCount(4);
  await expect(page.locator('li:focus')).toContainText('Leave');
});

test('a double click on Attack or Defend gives two heroes their orders', async ({ page, tombs }) => {
  await tombs.importScene('longBattle');
  for (const name of [/^Attack/, /^Defend/]) await tombs.commands.getByRole('button', { name }).dblclick();
  await expect(page.locator('.hero-order')).toHaveText(['Attack', 'Attack', 'Defend', 'Defend']);
});

test('a double click on Run or Save acts once, and Step still steps twice', async ({ page, tanks }) => {
  await tanks.button('Step').dblclick();
  await expect.poll(() => tanks.turn()).toBe(2);
  await tanks.button('Run').or(tanks.button('Resume')).dblclick();
  await expect(tanks.button('Pause')).toBeVisible();
  await tanks.draft('Blue').getByRole('button', { name: /^Save/ }).dblclick();
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

  test('a double tap on Enter or Climb out does not undo itself', async ({ page, tombs }) => {
    await tombs.newGame();
    await doubleTap(page, page.getByRole('button', { name: /^Enter / }));
    const climb = tombs.commands.getByRole('button', { name: /^Climb out/ });
    await expect(climb).toBeVisible();
    await page.waitForTimeout(500);
    await doubleTap(page, climb);
    await expect(tombs.button('Tavern')).toBeVisible();
    await expect(page.locator('.dungeon-screen')).toHaveCount(0);
  });
});
