import { expect, test } from './tombs-fixtures.ts';

const tab = (page, name) => page.getByRole('tab', { name: new RegExp(`^${name}`) }).click();
const row = (page, text) => page.getByRole('listitem').filter({ hasText: text }).last();
const gold = async (page) => Number((await page.locator('.purse').textContent()).replace(/\D/g, ''));

test('a party back from a trip runs its errands', async ({ page, tombs }) => {
  test.slow();
  /** Presses a button, and checks what it did to the purse. */
  async function pay(button, price) {
    const before = await gold(page);
    await button.click();
    await expect.poll(() => gold(page)).toBe(before - price);
  }
  async function visit(place, errand) {
    await tombs.button(place).click();
    await errand();
    await tombs.button('Back to town').click();
  }
  await tombs.importScene('errands');

  await tombs.cards.first().click();
  await tab(page, 'Pack');
  await row(page, 'Healing Potion').getByRole('button', { name: 'Use' }).click();
  await page.getByRole('button', { name: /^On / }).first().click();
  await expect(page.getByRole('dialog').getByText('Healing Potion', { exact: true })).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(tombs.cards.first()).not.toContainText(/\b1\/\d+ HP/);
  await tombs.choose('Climb out to town');

  await visit('Temple', async () => {
    await pay(page.getByRole('button', { name: /^Cure / }), 40);
    await tab(page, 'The lost');
    await pay(tombs.button('Fetch them'), 400 - 7);
    await tab(page, 'Altar');
    await expect(tombs.button('Revive Lost')).toBeVisible();
  });
  await visit('Market', async () => {
    await tab(page, 'Buy');
    await pay(row(page, 'Antidote').getByRole('button', { name: 'Buy' }), 20);
    await tab(page, 'Identify');
    await pay(row(page, 'Unknown').getByRole('button'), 10);
    await tab(page, 'Sell');
    await pay(row(page, 'Mace').getByRole('button', { name: 'Sell' }), -12);
    await tab(page, 'Curses');
    await page.getByRole('tabpanel').getByRole('listitem').getByRole('button').click();
    await expect(page.getByRole('tabpanel').getByRole('listitem')).toHaveCount(0);
  });
  await visit('Inn', async () => {
    await tombs.button('Rest in the stables').click();
    await expect(page.getByRole('dialog')).toContainText(/level 2/i);
    await tombs.button('Continue').click();
  });
  await expect(tombs.cards.first()).toContainText('Fighter 2');
  await visit('Tavern', async () => {
    await tab(page, 'Quest board');
    await tombs.button('Take').first().click();
    await expect(tombs.button('Claim')).toBeDisabled();
    await tombs.button('Drop').click();
    await tombs.button('Drop quest').click();
    await expect(tombs.button('Claim')).toHaveCount(0);
  });
  await visit('Bank', () =>
    gold(page).then((all) => pay(page.getByRole('button', { name: /^Deposit all/ }), all)),
  );
  await visit('Edge of town', async () => {
    await tombs.button('Add dungeon').click();
    await page.getByRole('radio', { name: /^Tier 2/ }).check({ force: true });
    await tombs.button('Add').click();
    await expect(page.getByRole('button', { name: /^Enter / })).toHaveCount(4);
  });
});

test('a character is made by hand, and joins the party', async ({ page, tombs }) => {
  await tombs.button('New game').click();
  await page.getByLabel('Seed').fill('journey');
  await tombs.button('Begin').click();
  await tombs.button('Training grounds').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Zoë {dios}');
  await expect(tombs.button('Create character')).toBeDisabled();
  for (const stat of ['strength', 'vitality', 'agility']) {
    while (await tombs.button(`Raise ${stat}`).isEnabled()) await tombs.button(`Raise ${stat}`).click();
  }
  await tombs.button('Create character').click();
  await expect(tombs.cards).toHaveText([/Zoë \{dios\} Fighter 1/]);
});
