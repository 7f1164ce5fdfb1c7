import { backupOf } from '../.ci/tombs-backup.mjs';
import { audit, goTo, PHONE } from './fixtures.ts';
import { expect, test } from './tombs-fixtures.ts';

const LEADER = 'Maximiliana Wood';

/** A step opens a tab, or presses buttons in turn. What then shows is audited, and any dialog is closed. */
const tab = (name) => ({ tab: name });
const press = (...buttons) => ({ buttons });

const TOURS = {
  'Town square': [press('Sell spares'), press('Run all errands')],
  Tavern: [press('Drop'), tab('Party')],
  Inn: [press('Rest in the suite')],
  Market: [
    tab('Buy'),
    press('Buy and equip'),
    tab('Sell'),
    press('Sell spares'),
    tab('Identify'),
    tab('Curses'),
  ],
  Temple: [
    press('Revive Fallen'),
    press('Revive Fallen', 'Attempt the revival'),
    tab('The lost'),
    tab('Equipment'),
  ],
  'Training grounds': [
    tab('Roster'),
    press('Change class'),
    press('Change class', 'Become a Lord'),
    press(`Rename ${LEADER}`),
    press(`Delete ${LEADER}`),
    tab('Classes'),
  ],
  Bank: [tab('Items')],
  'Hall of adventurers': [],
  'Edge of town': [
    press('Add dungeon'),
    press('Regenerate dungeons'),
    press('Rejoin'),
    press('The tale so far'),
  ],
};

async function tour(page, where, steps) {
  const dialogs = page.getByRole('dialog');
  const open = await dialogs.count();
  await audit(page, where);
  for (const { tab, buttons = [] } of steps) {
    if (tab) await page.getByRole('tab', { name: tab }).click();
    for (const name of buttons) await page.getByRole('button', { name, disabled: false }).first().click();
    await audit(page, `${where}: ${tab ?? buttons.join(', ')}`);
    while ((await dialogs.count()) > open)
      await dialogs.getByRole('button', { name: 'Close' }).last().click();
  }
}

async function comeHome(tombs) {
  await tombs.importBackup(backupOf('town', 'e2e/town-scenes.ts'));
  await expect(tombs.button('Tavern')).toBeVisible();
}

for (const [size, device] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${size}, WCAG 2.2 AA holds and nothing is cut off`, () => {
    test.use({ ...device, contextOptions: { reducedMotion: 'reduce' } });
    test.slow();

    for (const [place, steps] of Object.entries(TOURS)) {
      test(`at every counter and dialog of the ${place}`, async ({ page, tombs }) => {
        await comeHome(tombs);
        await tombs.button(place).click();
        await tour(page, place, steps);
      });
    }

    test("in the streets, a hero's sheet and the bestiary", async ({ page, tombs }) => {
      await comeHome(tombs);
      await audit(page, 'the streets');
      await tombs.cards.first().click();
      await tour(page, 'a sheet', [
        tab('Pack'),
        press('Use'),
        press('Give'),
        press('Discard'),
        tab('Spells'),
        tab('Class'),
      ]);
      await page.getByRole('group', { name: 'Whose sheet' }).getByRole('radio').last().check();
      await page.getByRole('tab', { name: 'Spells' }).click();
      await audit(page, 'a full spellbook');
      await tombs.button('Close').click();
      await tombs.button('Bestiary').click();
      await audit(page, 'the bestiary');
      await page.getByRole('radio', { name: 'Level 9' }).check();
      await audit(page, 'a chapter of the bestiary');
    });

    test('in a town with no party', async ({ page, tombs }) => {
      await tombs.button('New game').click();
      await tombs.button('Begin').click();
      for (const place of Object.keys(TOURS)) {
        await tombs.button(place).click();
        await audit(page, `an empty ${place}`);
        await tombs.button('Back to town').click();
      }
    });

    test("in a mod's place, which says why an offer cannot be had", async ({ page, tombs }) => {
      await goTo(page, 'Mods');
      await page.getByRole('switch', { name: 'The bathhouse' }).click();
      await page.getByRole('link', { name: 'Tombs', exact: true }).click();
      await tombs.newGame();
      await audit(page, 'the side streets');
      await tombs.button('The Bathhouse').click();
      const offer = page.getByRole('region', { name: 'Offers' }).getByRole('listitem').last();
      const button = offer.getByRole('button', { name: /^Pay \d+ gold$/ });
      await expect(button).toBeDisabled();
      await expect(offer.getByText(await button.getAttribute('title'))).toBeVisible();
      await audit(page, "a mod's place");
    });

    test('beside a notice', async ({ page, tombs }) => {
      await tombs.importScene('doomedLeader');
      await tombs.carryOn();
      await tombs.choose('Climb out to town');
      await audit(page, 'the streets, with a notice');
      await tombs.button('Town square').click();
      await audit(page, 'a place, with a notice');
      const notice = await page.getByText('The priests carry').boundingBox();
      const place = await page.getByRole('region', { name: 'Town square' }).boundingBox();
      expect(notice.y > place.y + place.height || notice.y + notice.height < place.y).toBe(true);
    });
  });
}
