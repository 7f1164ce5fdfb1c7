// Every state of the title screen and of play below ground, audited at both sizes.
import { backupOf } from '../.ci/tombs-backup.mjs';
import { audit, PHONE } from './fixtures.ts';
import { expect, Tombs, test } from './tombs-fixtures.ts';

async function auditDialog(page, title, state = title) {
  await expect(page.getByRole('dialog', { name: title })).toBeVisible();
  await audit(page, state);
  await page.keyboard.press('Escape');
}

for (const [size, device] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${size}, everyone can use`, () => {
    test.use({ ...device, contextOptions: { reducedMotion: 'reduce' } });
    test.slow();

    test('the title screen', async ({ page, tombs, context }) => {
      await expect(tombs.button('New game')).toBeFocused();
      await audit(page, 'the title');
      await tombs.button('New game').click();
      await auditDialog(page, 'New game');
      await tombs.importBackup(Buffer.from('{}'));
      await expect(page.getByText('Nothing has changed.')).toBeVisible();
      await audit(page, 'a bad backup');

      await tombs.importScene('stroll');
      await tombs.button('Save').click();
      await tombs.button('Quit').click();
      await expect(tombs.button('Continue')).toBeFocused();
      await audit(page, 'the title, with saves');
      await tombs.button('New game').click();
      await auditDialog(page, 'New game', 'a new game in place of another');
      await tombs.button('Load the manual save').click();
      await auditDialog(page, 'Load the manual save?');
      await tombs.importBackup(backupOf('stroll'));
      await auditDialog(page, 'Import this backup?');

      const other = new Tombs(await context.newPage());
      await other.page.goto(page.url());
      await expect(other.button('Try again')).toBeVisible();
      await audit(other.page, 'a second tab');
    });

    test('the corridor, the map and the camp', async ({ page, tombs }) => {
      await tombs.importScene('chores');
      await audit(page, 'exploring');
      for (const key of 'hb') await page.keyboard.press(key);
      await expect(tombs.banner).toContainText('Equipped');
      await audit(page, 'a bulletin');
      await tombs.choose('Go to');
      await audit(page, 'places to go');
      await tombs.choose('Back');

      await tombs.choose('Map');
      await page.getByRole('textbox', { name: 'Note' }).fill('W'.repeat(80));
      await tombs.button('Mark as danger').click();
      await auditDialog(page, /level 1$/, 'the map, with a note');

      await tombs.choose('Camp');
      await audit(page, 'camp');
      await tombs.cards.last().click();
      await auditDialog(page, /./, 'a sheet, in camp');
      for (const name of ['Journal', 'Bestiary']) {
        await tombs.button(name).click();
        await auditDialog(page, name, `${name}, in camp`);
      }
      await tombs.choose('Leave the party here');
      await auditDialog(page, 'Leave the party camped?');
    });

    test('the journal, the options and the keys, in hardcore', async ({ page, tombs }) => {
      await tombs.newGame({ hardcore: true });
      await tombs.enter();
      await audit(page, 'exploring in hardcore');
      await tombs.choose('Map');
      await page.getByRole('application').press('ArrowRight');
      await auditDialog(page, /level 1$/, 'the map in hardcore');
      await tombs.choose('Journal');
      await auditDialog(page, 'Journal');
      await tombs.button('Options').click();
      await page.getByLabel('Play with a gamepad').check();
      await page.getByRole('button', { name: /^Explore, or/ }).click();
      await page.keyboard.press('Digit1');
      await expect(page.getByText('Reserved: press another')).toBeVisible();
      await auditDialog(page, 'Options');
      await page.keyboard.press('?');
      await auditDialog(page, 'Keys');
    });

    test('a battle with 36 foes', async ({ page, tombs }) => {
      await tombs.importScene('veterans');
      await expect(page.locator('.monster-health i')).toHaveCount(36);
      await audit(page, 'orders');
      // The audit allows what can be scrolled to, but a hero's few orders have to be in plain sight.
      await expect(tombs.commands.getByText(/40% to leave them silenced/)).toBeInViewport({ ratio: 1 });
      await tombs.choose('Cast');
      await audit(page, 'every spell');
      await tombs.button('Heal').click();
      await tombs.choose('Heal More');
      await audit(page, 'allies to choose from');
      await tombs.choose('Back');
      await tombs.choose('Use');
      await audit(page, 'items');
      await tombs.choose('Back');
      await tombs.choose('Attack');
      await audit(page, 'groups to choose from');
      await page.keyboard.press('Digit1');
      await audit(page, 'an order given');

      await tombs.choose('Fight');
      await expect(tombs.commands).toContainText('Skip ahead');
      await audit(page, 'a round being shown');
      await page.keyboard.press('Space');
      await tombs.log.locator('summary').last().click();
      await audit(page, 'the second round');
    });

    for (const scene of ['story', 'parley', 'challenge', 'chest']) {
      test(`a ${scene}, and what comes of it`, async ({ page, tombs }) => {
        await tombs.importScene(scene);
        await audit(page, scene);
        await page.keyboard.press('Digit1');
        await tombs.settle();
        await audit(page, `after a ${scene}`);
      });
    }

    test('a wipe', async ({ page, tombs }) => {
      await tombs.importScene('lastStand');
      await tombs.fightRound();
      await expect(page.getByRole('list', { name: 'The fallen' }).getByRole('listitem')).toHaveCount(6);
      await auditDialog(page, 'The party has fallen');
    });

    test('an ending', async ({ page, tombs }) => {
      await tombs.importScene('lastBlow');
      for (const key of 'vv') await page.keyboard.press(key);
      while ((await tombs.mode()) === 'battle') await tombs.fightRound();
      await expect(tombs.commands.getByRole('heading')).toContainText('Conquered');
      await audit(page, 'an ending');
      await tombs.button('Journal').click();
      await auditDialog(page, 'Journal', 'the journal, with an ending');
    });
  });
}
