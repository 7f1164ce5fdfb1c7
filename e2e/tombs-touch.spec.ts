import { DOUBLE_TAP_MS } from '../src/ui/presses.ts';
import { PHONE } from './fixtures.ts';
import { expect, test } from './tombs-fixtures.ts';

test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

test('a whole journey of the Tombs, by touch alone', async ({ page, tombs }) => {
  test.slow();
  const tap = (name) => tombs.button(name).tap();
  const order = (label) => tombs.commands.getByRole('button', { name: new RegExp(`^${label}`) });
  const gold = async () => Number((await page.locator('.purse').textContent()).replace(/\D/g, ''));
  /** Fights any battle, and takes the last choice of any event, which is to leave. */
  async function carryOn() {
    await tombs.settle();
    for (let mode = await tombs.mode(); mode !== 'exploring'; mode = await tombs.mode()) {
      await (mode === 'battle' ? order('(Fight|Brace)').tap() : tombs.leave((button) => button.tap()));
      await tombs.settle();
      // Any sooner, and a tap on the same spot would be the second half of this one.
      await page.waitForTimeout(DOUBLE_TAP_MS);
    }
  }

  await tap('New game');
  await page.getByLabel('Seed').tap();
  // As the keyboard on the screen would, with no key pressed.
  await page.keyboard.insertText('journey');
  await tap('Begin');
  await tap('Recruit a party');
  await tap('Tavern');
  await tombs.button('Take').first().tap();
  await expect(page.locator('.building-report')).toContainText('Quest taken');
  await tap('Back to town');
  await page.getByRole('button', { name: /^Enter / }).tap();

  await tap('Step forward');
  await expect(order('Climb out to town')).toBeHidden();
  while ((await gold()) < 15) {
    await carryOn();
    await order('Explore').tap();
    await carryOn();
  }
  await expect(tombs.log).toContainText('Victory!');

  await order('Map').tap();
  await expect(page.getByRole('dialog').locator('canvas.automap')).toBeInViewport();
  await tap('Close');
  while (!(await order('Climb out to town').isVisible())) {
    await order('Home').tap();
    await carryOn();
  }
  await order('Climb out to town').tap();

  await tap('Inn');
  await tap('Rest in the stables');
  await expect(page.locator('.building-report')).toContainText('The party wakes');
  await tap('Back to town');

  const before = await gold();
  await tap('Market');
  await page.getByRole('group', { name: 'Who is served' }).getByRole('radio').first().tap();
  await page.getByRole('radio', { name: 'Supplies' }).tap();
  await page.getByRole('listitem').filter({ hasText: 'Torch' }).getByRole('button', { name: 'Buy' }).tap();
  await expect.poll(gold).toBe(before - 15);
  await tap('Back to town');
  await tombs.cards.first().tap();
  await page.getByRole('tab', { name: 'Pack' }).tap();
  await expect(page.getByRole('dialog').getByText('Torch', { exact: true })).toBeVisible();
});
