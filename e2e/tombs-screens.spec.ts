import { audit, PHONE } from './fixtures.ts';
import { expect, test } from './tombs-fixtures.ts';

const PLACES = [
  'Town square',
  'Tavern',
  'Inn',
  'Market',
  'Temple',
  'Training grounds',
  'Bank',
  'Hall of adventurers',
  'Edge of town',
];

for (const [size, device] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${size}`, () => {
    test.use({ ...device, contextOptions: { reducedMotion: 'reduce' } });

    test('no sheet or place in town breaks WCAG 2.2 AA or scrolls sideways', async ({ page, tombs }) => {
      test.slow();
      async function auditDialog(opener, name) {
        await opener.click();
        await expect(page.getByRole('dialog')).toBeVisible();
        await audit(page, name);
        await page.keyboard.press('Escape');
      }

      await tombs.importScene('doomedLeader');
      await tombs.carryOn();
      await tombs.choose('Camp');
      await auditDialog(tombs.cards.last(), 'a sheet');
      for (const name of ['Journal', 'Bestiary']) await auditDialog(tombs.button(name), name);
      await tombs.choose('Break camp');
      await tombs.choose('Climb out to town');
      await audit(page, 'the town');
      for (const place of PLACES) {
        await tombs.button(place).click();
        await audit(page, place);
        await tombs.button('Back to town').click();
      }
    });
  });
}
