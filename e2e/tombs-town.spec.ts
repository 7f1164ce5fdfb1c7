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
  await page.getByRole('textbox', { name: 'Name' }).fill('Zoë  {dios}');
  await tombs.button('Next face').click();
  const face = await page.getByRole('group', { name: 'Portrait' }).textContent();
  await tombs.button('Next face').click();
  await expect(page.getByRole('group', { name: 'Portrait' })).not.toHaveText(face);
  await expect(tombs.button('Create character')).toBeDisabled();
  for (const stat of ['strength', 'vitality', 'agility']) {
    while (await tombs.button(`Raise ${stat}`).isEnabled()) await tombs.button(`Raise ${stat}`).click();
  }
  await tombs.button('Create character').click();
  await expect(tombs.cards).toHaveText([/Zoë \{dios\} Fighter 1/]);
  await expect(page.locator('.building-report')).toContainText('joins the party');
});

test('the town square runs a whole homecoming, and sells only after asking', async ({ page, tombs }) => {
  await tombs.importScene('errands');
  await tombs.choose('Climb out to town');
  await tombs.button('Town square').click();
  await tombs.button('Run all errands').click();
  await expect(page.getByRole('dialog', { name: 'Stronger by morning' })).toContainText('Level 2');
  await tombs.button('Continue').click();

  const sale = page.getByRole('dialog', { name: 'Sell what nobody would use?' });
  await expect(sale).toContainText('Mace');
  await expect(sale).not.toContainText('Healing Potion');
  const before = await gold(page);
  const sell = sale.getByRole('button', { name: /^Sell / });
  const takings = Number((await sell.textContent()).match(/for (\d+)/)[1]);
  await sell.click();
  await expect.poll(() => gold(page)).toBe(before + takings);
  await expect(tombs.button('Run all errands')).toBeDisabled();
  await expect(tombs.cards.nth(2)).not.toContainText('paralysed');
  await tombs.enter();
  await expect.poll(() => page.evaluate(() => history.state?.place)).toBeUndefined();
});

test('the market equips an upgrade, and offers to hand down or take what came off', async ({
  page,
  tombs,
}) => {
  await tombs.importScene('errands');
  await tombs.choose('Climb out to town');
  await tombs.button('Market').click();
  await tab(page, 'Buy');
  await page.getByRole('radio', { name: 'Upgrades' }).check();
  await expect(page.getByRole('tabpanel')).not.toContainText('Antidote');
  await row(page, 'in place of Leather Armour').getByRole('button', { name: 'Buy and equip' }).click();
  await page.getByRole('button', { name: /^Hand the old gear down/ }).click();
  await expect(page.getByRole('region', { name: 'Market' }).getByRole('status')).toContainText(
    'equips the Leather Armour',
  );
  await page.getByRole('radio', { name: 'Weapons' }).check();
  await row(page, /in place of Long Sword(?! and)/)
    .getByRole('button', { name: 'Buy and equip' })
    .click();
  await page.getByRole('button', { name: 'Discard the old Long Sword' }).click();
  await tombs.cards.first().click();
  await expect(page.getByRole('dialog')).toContainText('Small Shield');
  await expect(page.getByRole('dialog')).not.toContainText(/Leather Armour|Long Sword/);
});

test('Back closes a place, Forward opens it, and Back from the streets leaves the game', async ({
  page,
  tombs,
}) => {
  await page.goto('#/');
  await page.goto('#/tombs');
  await tombs.newGame();
  const inn = page.getByRole('region', { name: 'Inn' });
  await tombs.button('Inn').click();
  await page.goBack();
  await expect(tombs.button('Inn')).toBeFocused();
  await page.goForward();
  await expect(inn).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(inn).toBeHidden();
  await expect(page).toHaveURL(/#\/tombs$/);
  await page.goBack();
  await expect(page).toHaveURL(/#\/$/);
});

test('the bestiary opens at the monster being fought, and leaves the rest blank', async ({ page, tombs }) => {
  await tombs.importScene('longBattle');
  await tombs.button('Bestiary').click();
  const book = page.getByRole('dialog', { name: 'Bestiary' });
  await expect(book.getByText(/^1 of \d+ kinds met/)).toBeVisible();
  await expect(book.getByRole('group', { name: 'Monsters' }).getByRole('radio')).toBeChecked();
  await book.getByRole('radio', { name: 'Level 9' }).check();
  await expect(book.getByRole('region', { name: 'The open page' })).toContainText('blank');
});

test('Enter begins a new game, and a number opens a place from the streets alone', async ({
  page,
  tombs,
}) => {
  await tombs.button('New game').click();
  await page.keyboard.press('Enter');
  await expect(tombs.button('Recruit a party')).toBeVisible();
  await page.keyboard.press('6');
  const name = page.getByRole('region', { name: 'Training grounds' }).getByRole('textbox', { name: 'Name' });
  await name.fill('Ada ');
  await name.press('2');
  await expect(name).toHaveValue('Ada 2');
});
