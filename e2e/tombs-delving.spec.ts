import { audit, PHONE } from './fixtures.ts';
import { expect, test } from './tombs-fixtures.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('one key each heals, equips, explores and walks home, and any key stops a walk', async ({
  page,
  tombs,
}) => {
  await tombs.importScene('chores');
  await page.keyboard.press('KeyZ');
  await expect(tombs.bulletin).toContainText('is badly hurt');
  await page.keyboard.press('KeyH');
  await expect(tombs.bulletin).toContainText(/\+\d+ HP\. It took \d+ spells?\..*better gear/);
  await page.keyboard.press('KeyB');
  await expect(tombs.bulletin).toContainText(/Equipped.*long sword/i);

  // Both in one task, so that the walk cannot end by itself in between.
  await page.evaluate(() => {
    for (const code of ['KeyZ', 'KeyP']) dispatchEvent(new KeyboardEvent('keydown', { code }));
  });
  await expect(tombs.deck).toContainText('Walk on To the unexplored');
  await expect(tombs.bulletin).toHaveCount(0);

  await page.keyboard.press('KeyT');
  await tombs.settle();
  while (await tombs.deck.getByText('To the way out').isVisible()) {
    await page.keyboard.press('KeyR');
    await tombs.carryOn();
  }
  await expect(tombs.deck).toContainText('Climb out to town');
});

test('a battle fights itself until a last slot, at a speed that is remembered', async ({ page, tombs }) => {
  await tombs.importScene('longBattle');
  await expect(tombs.deck.getByRole('button', { name: /^Repeat/ })).toHaveCount(0);
  for (const key of ['KeyV', 'KeyV', 'KeyC', 'KeyC', 'KeyC']) await page.keyboard.press(key);
  await tombs.choose('Little Fire');
  await page.keyboard.press('KeyZ');
  await expect(tombs.bulletin).toContainText('is down to a last slot');
  await expect(tombs.cards.last()).toContainText('1/0/0/0/0/0/0/0/0');

  // It goes on without the slot, until it is stopped.
  await page.keyboard.press('KeyZ');
  await expect(tombs.log).toContainText('Round 6');
  await page.keyboard.press('Space');
  await expect(tombs.deck.getByRole('button', { name: /^Repeat/ })).toBeVisible();
  await expect(tombs.cards.last()).toContainText('1/0/0/0/0/0/0/0/0');
  await page.reload();
  await expect(tombs.deck).toContainText('Speed: instant');
});

test('a chest takes two presses, and its hint does not come back', async ({ page, tombs }) => {
  const hint = page.getByRole('note').filter({ hasText: 'Chests are often trapped' });
  await tombs.importScene('chest');
  await hint.getByRole('button').click();
  await page.reload();
  await expect(tombs.deck).toContainText('A chest');
  await expect(hint).toHaveCount(0);
  await page.keyboard.press('KeyF');
  await page.keyboard.press('KeyF');
  await expect(tombs.log).toContainText(/You find \d+ gold/);
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('the boss falls, and the journal keeps the ending', async ({ page, tombs }) => {
    await tombs.importScene('lastBlow');
    await expect(page.getByRole('img', { name: /% health$/ })).toBeVisible();
    for (let taps = 0; taps < 2; taps++) await tombs.deck.getByRole('button', { name: /^Speed/ }).tap();
    while ((await tombs.mode()) === 'battle') {
      await tombs.deck.getByRole('button', { name: /^Auto/ }).tap();
      await tombs.settle();
    }
    await expect(tombs.deck.getByRole('heading')).toContainText('Conquered');
    await audit(page, 'an ending');
    await tombs.button('Journal').tap();
    await expect(page.getByRole('dialog')).toContainText('Conquered.');
  });
});

test('a gamepad, once asked for, turns the party and works menus and dialogs', async ({ page, tombs }) => {
  await tombs.importScene('stroll');
  await page.evaluate(() => {
    window.pad = { axes: [0, 0, 0, 0], buttons: [], polls: 0 };
    navigator.getGamepads = () => [{ ...window.pad, polls: window.pad.polls++ }];
    dispatchEvent(new Event('gamepadconnected'));
  });
  const [A, B, Y, START, DOWN, RIGHT] = [0, 1, 3, 9, 13, 15];
  /** The button is down for one poll, and up for the next. */
  const press = (button) =>
    page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        window.pad.buttons[index] = { pressed };
        for (const { polls } = window.pad; window.pad.polls === polls; ) await new Promise(setTimeout);
      }
    }, button);

  await tombs.button('Options').click();
  expect(await page.evaluate(() => window.pad.polls)).toBe(0);
  await page.getByLabel('Play with a gamepad').check();
  await press(B);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  const bearing = await page.locator('.bearing').textContent();
  await press(RIGHT);
  await expect(page.locator('.bearing')).not.toHaveText(bearing);
  await press(Y);
  await expect(page.getByRole('dialog')).toContainText('level 1');
  for (const button of [B, START, DOWN]) await press(button);
  await expect(tombs.deck.getByRole('button', { name: 'Break camp' })).toBeFocused();
  for (const button of [A, A]) await press(button);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The town');
  await press(DOWN);
  await expect(page.locator('.above-ground :focus')).toHaveCount(1);
});

test('a long list of spells is sifted by kind, with the sidestep keys', async ({ page, tombs }) => {
  await tombs.importScene('archmage');
  for (const key of 'ccce') await page.keyboard.press(key);
  await expect(tombs.button('Harm')).toHaveAttribute('aria-pressed', 'true');
  await expect(tombs.deck).not.toContainText('Iron Skin');
  for (const key of 'qq1') await page.keyboard.press(key);
  await expect(tombs.deck).toContainText('which target?');
  await page.keyboard.press('1');
  await expect(tombs.cards.last()).toContainText('Iron Skin');
});

test('the log tells when a quest is done, once', async ({ tombs }) => {
  await tombs.importScene('quarry');
  await tombs.carryOn();
  await tombs.choose('Search');
  await expect(tombs.log.getByText(/^Quest done: Slay 1 /)).toHaveCount(1);
});
