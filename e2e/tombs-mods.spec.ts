import { expect, PHONE, test } from './fixtures.ts';
import { Tombs } from './tombs-fixtures.ts';

/** A search brings monsters that cannot be killed soon, and do nothing. */
const SPARRING = `export default (api) => ({
  id: 'sparring', version: '1', apiVersion: 1, requires: ['tombs'],
  content: { monsters: [{ name: 'dummy', level: 1, hp: '500', armour: -10 }] },
  systems: [
    api.tombs.system('MeetSystem', 'upkeep', (game) => game.fight([{ monster: 'dummy', count: 4 }])),
    api.tombs.system('WaitSystem', 'orders', (game) => {
      for (const monster of game.monsters) game.order(monster, { do: 'wait' });
    }),
  ],
});`;

test.use(PHONE);

test("a mod's class, race, status and town are played on the game's own screens", async ({ page }) => {
  const tombs = new Tombs(page);
  await page.goto('#/mods');
  for (const name of ['Firebrand', 'Market days']) {
    await page.getByRole('switch', { name }).click();
    await expect(page.getByRole('switch', { name })).toBeChecked();
  }
  const choosing = page.waitForEvent('filechooser');
  await tombs.button('Install from a file…').click();
  await (await choosing).setFiles({ name: 'mod.js', mimeType: 'text/plain', buffer: Buffer.from(SPARRING) });
  await tombs.button('Install').click();
  await expect(page.getByRole('switch', { name: 'sparring' })).toBeChecked();

  await page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: 'Tombs' }).click();
  await tombs.button('New game').click();
  await page.getByLabel('Seed').fill('journey');
  await tombs.button('Begin').click();
  const day = await page.getByText('Day 1: Herb Day').boundingBox();
  expect(day.y + day.height).toBeLessThanOrEqual((await page.locator('.town-view').boundingBox()).y);
  await tombs.button('Training grounds').click();
  await page.getByRole('radio', { name: 'Ashborn' }).check();
  await page.getByRole('radio', { name: /^Firebrand/ }).check();
  await tombs.button('Spend the points for me').click();
  await tombs.button('Create character').click();
  await tombs.button('Back to town').click();
  await page.getByRole('button', { name: /^Recruit/ }).click();
  await tombs.cards.filter({ hasText: 'Firebrand' }).click();
  for (let place = 6; place > 1; place--) await tombs.button('Move up the line').click();
  await page.keyboard.press('Escape');

  await tombs.enter();
  await tombs.choose('Climb out');
  await expect(page.locator('.notices')).toContainText('It is Still Day');

  await tombs.enter();
  await tombs.choose('Search');
  await tombs.settle();
  await tombs.choose('Kindle');
  await tombs.fightRound();
  await expect(page.getByRole('list', { name: 'Monsters' })).toContainText('burning');
  await tombs.fightRound();
  await expect(tombs.log).toContainText('by mods');
});
