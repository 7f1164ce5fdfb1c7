import { readFileSync } from 'node:fs';
import { expect, Tombs, test } from './tombs-fixtures.ts';

test('a new party goes down, wins a battle, comes home, and is there after a reload', async ({
  page,
  tombs,
}) => {
  test.slow();
  await tombs.newGame();
  await tombs.enter();
  // To and fro from the entrance, until something comes.
  while (!(await tombs.log.textContent()).includes('Victory!')) {
    const atEntrance = await tombs.commands.getByText('Climb out to town').isVisible();
    await page.keyboard.press(atEntrance ? 'KeyW' : 'KeyS');
    await tombs.carryOn();
  }
  await tombs.log.locator('summary').first().click();
  await expect(tombs.log.locator('details[open]')).toContainText(/\d+ AP \+ \d+ roll/);
  while (!(await tombs.commands.getByText('Climb out to town').isVisible())) {
    await page.keyboard.press('KeyS');
    await tombs.carryOn();
  }
  await tombs.choose('Climb out to town');

  const state = async () => [await page.locator('.purse').textContent(), await tombs.cards.allTextContents()];
  const before = await state();
  expect(before[0]).not.toBe('0 gold');
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The town');
  expect(await state()).toEqual(before);
});

for (const key of ['KeyW', 'Enter']) {
  test(`forward held down with ${key} as a battle starts gives no order`, async ({ page, tombs }) => {
    await tombs.importScene('ambush');
    await page.getByRole('button', { name: 'Step forward' }).focus();
    // Pressing a key that is down already sends it as a repeat.
    for (let repeats = 0; repeats < 30; repeats++) {
      await page.keyboard.down(key);
      await page.waitForTimeout(35);
    }
    await page.keyboard.up(key);
    await expect(tombs.commands.getByRole('heading').first()).toHaveText('Round 1');
    await expect(tombs.cards.first()).toHaveAttribute('aria-pressed', 'true');
    await expect(page.locator('.hero-order')).toHaveCount(0);
  });
}

test('spell names switch everywhere at once, in the log too', async ({ page, tombs }) => {
  await tombs.importScene('longBattle');
  for (let hero = 0; hero < 5; hero++) await tombs.choose('Defend');
  await tombs.choose('Cast');
  await tombs.choose('Little Fire');
  await tombs.fightRound();
  await expect(tombs.log).toContainText('casts Little Fire');
  await tombs.button('Options').click();
  await page.getByLabel('Classic').check();
  await expect(tombs.log).toContainText('casts Halito');
  await expect(tombs.cards.last()).toContainText('3/0/0/0/0/0/0/0/0');
});

test('the map takes a note, and travels to a known tile by a rebound key', async ({ page, tombs }) => {
  await tombs.newGame();
  await tombs.enter();
  await tombs.button('Options').click();
  await page.getByRole('button', { name: /^Look at the map/ }).click();
  await page.keyboard.press('KeyK');
  await page.keyboard.press('Escape');

  await page.keyboard.press('KeyK');
  await page.getByRole('textbox', { name: 'Note' }).fill('<i>way out</i> kwasd');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyW');
  const back = { east: 'ArrowLeft', west: 'ArrowRight', north: 'ArrowDown', south: 'ArrowUp' };
  const facing = /Facing (\w+)/.exec(await page.locator('#view-account').textContent())[1];

  await page.keyboard.press('KeyK');
  await page.getByRole('dialog').locator('canvas.automap').press(back[facing]);
  await expect(page.getByRole('textbox', { name: 'Note' })).toHaveValue('<i>way out</i> kwasd');
  await tombs.button('Travel there').click();
  await expect(tombs.commands).toContainText('Climb out to town');
});

test('a death goes from dead to ashes to the hall', async ({ page, tombs }) => {
  const name = 'Aldra <b>';
  await tombs.importScene('doomedLeader');
  await tombs.carryOn();
  await expect(tombs.cards.first()).toContainText('dead');
  await tombs.choose('Climb out to town');
  await expect(tombs.cards).toHaveCount(5);
  await expect(page.getByText(`The priests carry ${name} to the Temple.`)).toBeVisible();
  await tombs.button('Dismiss').click();

  await tombs.button('Temple').click();
  for (const [terms, fate] of [
    ['150 gold · 56%', /ashes/],
    ['200 gold · 46%', /gone/],
  ]) {
    await expect(page.getByRole('region', { name: 'Temple' })).toContainText(terms);
    await tombs.button(`Revive ${name}`).click();
    await tombs.button('Attempt the revival').click();
    await expect(page.getByRole('dialog').getByRole('heading')).toHaveText(fate);
    await tombs.button('Continue').click();
  }
  await page.getByRole('tab', { name: /^Equipment/ }).click();
  await expect(page.getByRole('region', { name: 'Temple' })).toContainText(/long sword/i);

  await page.reload();
  await tombs.button('Hall of adventurers').click();
  await expect(page.getByRole('list', { name: 'The gone' })).toContainText(name);
  await expect(page.getByRole('list', { name: 'The gone' })).toContainText('level 1 of');
});

test('closing the tab on the wipe screen neither undoes it nor doubles the gear', async ({
  page,
  tombs,
  context,
}) => {
  await tombs.importScene('lastStand');
  await tombs.fightRound();
  await expect(page.getByRole('dialog', { name: 'The party has fallen' })).toContainText('1,000 gold');
  const again = new Tombs(await context.newPage());
  const address = page.url();
  await page.close();
  await again.page.goto(address);

  const downloading = again.page.waitForEvent('download');
  await again.button('Export a backup').click();
  const { world } = JSON.parse(readFileSync(await (await downloading).path(), 'utf8')).save.data;
  const all = (component) => world.entities.flatMap(({ components }) => components[component] ?? []);
  const uids = [...all('Pack'), ...all('Pile')].flatMap(({ items }) => items.map(({ uid }) => uid));
  expect(all('Vitals').map(({ life }) => life)).toEqual(new Array(6).fill('dead'));
  expect([all('Pile').map(({ gold }) => gold), all('Party').map(({ gold }) => gold)]).toEqual([[1000], [0]]);
  expect([uids.length, new Set(uids).size]).toEqual([16, 16]);

  await again.button('Continue').click();
  await again.button('Recruit a party').click();
  await again.enter();
  await again.choose('Gather the fallen');
  await expect(again.page.locator('.purse')).toHaveText('1,000 gold');
});

test('regenerating brings a stranded party home, and takes the manual save with it', async ({
  page,
  tombs,
}) => {
  await tombs.newGame();
  await tombs.enter();
  const dungeon = await page.getByRole('heading', { level: 1 }).textContent();
  const leader = await tombs.cards.first().locator('strong').textContent();
  await tombs.choose('Camp');
  await tombs.choose('Save');
  await tombs.choose('Leave the party here');
  await tombs.button('Leave them').click();
  await expect(tombs.cards).toHaveCount(0);

  await tombs.button('Edge of town').click();
  await expect(tombs.button('Rejoin')).toBeVisible();
  await tombs.button('Regenerate dungeons').click();
  await expect(page.getByRole('dialog')).toContainText('manual save');
  await tombs.button('Regenerate').click();
  await expect(page.getByRole('button', { name: /^Enter / })).toHaveCount(3);
  await expect(page.getByText(dungeon)).toHaveCount(0);
  await expect(tombs.button('Rejoin')).toHaveCount(0);

  await tombs.button('Quit').click();
  await expect(tombs.button('Continue')).toBeVisible();
  await expect(tombs.button('Load the manual save')).toHaveCount(0);
  await tombs.button('Continue').click();
  await tombs.button('Tavern').click();
  await expect(page.getByRole('region', { name: 'Tavern' })).toContainText(leader);
});
