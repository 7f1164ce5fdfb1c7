import { PHONE } from './fixtures.ts';
import { expect, test } from './tombs-fixtures.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('one key each heals, equips, explores and walks home, and any key stops a walk', async ({
  page,
  tombs,
}) => {
  await tombs.importScene('chores');
  await page.keyboard.press('KeyZ');
  await expect(tombs.banner).toContainText('is badly hurt');
  await page.keyboard.press('KeyH');
  await expect(tombs.banner).toContainText(/\+\d+ HP\. It took \d+ spells?\..*better gear/);
  await page.keyboard.press('KeyB');
  await expect(tombs.banner).toContainText(/Equipped.*long sword/i);

  // Both in one task, so that the walk cannot end by itself in between.
  await page.evaluate(() => {
    for (const code of ['KeyZ', 'KeyP']) dispatchEvent(new KeyboardEvent('keydown', { code }));
  });
  await expect(tombs.commands).toContainText('Walk on To the unexplored');
  await expect(tombs.banner).toHaveCount(0);

  await page.keyboard.press('KeyT');
  await tombs.settle();
  while (await tombs.commands.getByText('To the way out').isVisible()) {
    await page.keyboard.press('KeyR');
    await tombs.carryOn();
  }
  await expect(tombs.commands).toContainText('Climb out to town');
});

test('a battle fights itself until a last slot, at a speed that is remembered', async ({ page, tombs }) => {
  await tombs.importScene('longBattle');
  await expect(tombs.commands.getByRole('button', { name: /^Repeat/ })).toHaveCount(0);
  for (const key of ['KeyV', 'KeyV', 'KeyC', 'KeyC', 'KeyC']) await page.keyboard.press(key);
  await tombs.choose('Little Fire');
  await page.keyboard.press('KeyZ');
  await expect(tombs.banner).toContainText('is down to a last slot');
  await expect(tombs.cards.last()).toContainText('1/0/0/0/0/0/0/0/0');

  // It goes on without the slot, until it is stopped.
  await page.keyboard.press('KeyZ');
  await expect(tombs.log).toContainText('Round 6');
  await page.keyboard.press('Space');
  await expect(tombs.commands.getByRole('button', { name: /^Repeat/ })).toBeVisible();
  await expect(tombs.cards.last()).toContainText('1/0/0/0/0/0/0/0/0');
  await page.reload();
  await expect(tombs.commands).toContainText('Speed: instant');
});

test('a chest takes two presses, and its hint does not come back', async ({ page, tombs }) => {
  const hint = page.getByRole('note').filter({ hasText: 'Chests are often trapped' });
  await tombs.importScene('chest');
  await hint.getByRole('button').click();
  await page.reload();
  await expect(tombs.commands).toContainText('A chest');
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
    for (let taps = 0; taps < 2; taps++) await tombs.commands.getByRole('button', { name: /^Speed/ }).tap();
    while ((await tombs.mode()) === 'battle') {
      await tombs.commands.getByRole('button', { name: /^Auto/ }).tap();
      await tombs.settle();
    }
    await expect(tombs.commands.getByRole('heading')).toContainText('Conquered');
    await tombs.button('Journal').tap();
    await expect(page.getByRole('dialog')).toContainText('Conquered.');
  });
});

test('a long list of spells is sifted by kind, with the sidestep keys', async ({ page, tombs }) => {
  await tombs.importScene('archmage');
  for (const key of 'ccce') await page.keyboard.press(key);
  await expect(tombs.button('Harm')).toHaveAttribute('aria-pressed', 'true');
  await expect(tombs.commands).not.toContainText('Iron Skin');
  for (const key of 'qq1') await page.keyboard.press(key);
  await expect(tombs.commands).toContainText('which target?');
  await page.keyboard.press('1');
  await expect(tombs.cards.last()).toContainText('Iron Skin');
});

test('the log tells when a quest is done, once', async ({ tombs }) => {
  await tombs.importScene('quarry');
  await tombs.carryOn();
  await tombs.choose('Search');
  await expect(tombs.log.getByText(/^Quest done: Slay 1 /)).toHaveCount(1);
});

test('hardcore says why a key does nothing, and claims no save that it has not made', async ({
  page,
  tombs,
}) => {
  await tombs.newGame({ hardcore: true });
  await tombs.enter();
  for (const key of 'ztg') {
    await page.keyboard.press('n');
    await expect(tombs.banner).toContainText('Notes are made on the map');
    await page.keyboard.press(key);
    await expect(tombs.banner).toContainText('every step by hand');
  }
  await expect(tombs.commands).toContainText('3 left');

  // A new mark would show itself again.
  const mark = await page.locator('.save-mark').elementHandle();
  for (let step = 0; (await tombs.mode()) === 'exploring'; step++) await page.keyboard.press('ws'[step % 2]);
  await tombs.carryOn();
  await expect(tombs.log).toContainText('Victory!');
  expect(await mark.evaluate(({ isConnected }) => isConnected)).toBe(true);
});

test('the next level is ready before the party takes the stairs', async ({ page, tombs }) => {
  await tombs.importScene('stairs');
  // While a stopped clock is wound on, work that is done in slices has all the time that it needs.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.reload();
  await expect(async () => {
    await page.clock.runFor(500);
    await expect(tombs.commands).toBeVisible({ timeout: 100 });
  }).toPass();
  await page.clock.runFor(5000);
  await page.keyboard.press('KeyF');
  await expect(page.locator('.bearing')).toContainText('Level 2');
  for (let frame = 0; frame < 4; frame++) {
    expect(await page.locator('.darkness').count()).toBe(0);
    await page.clock.runFor(16);
  }
});
