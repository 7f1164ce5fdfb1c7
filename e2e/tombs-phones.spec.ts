import { audit, PHONE } from './fixtures.ts';
import { expect, test } from './tombs-fixtures.ts';

test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

const order = (tombs, label) => tombs.commands.getByRole('button', { name: new RegExp(`^${label}`) });

for (const [way, viewport] of Object.entries({
  'on its side': { width: 844, height: 390 },
  "under the browser's bars": { width: 390, height: 664 },
})) {
  test.describe(`on a phone ${way}`, () => {
    test.use({ viewport });

    for (const [scene, label] of [
      ['stroll', 'Camp'],
      ['longBattle', 'Fight'],
    ]) {
      test(`the view, ${label} and everyone's HP show at once`, async ({ page, tombs }) => {
        await tombs.importScene(scene);
        await audit(page, `${scene}, with a hint`);
        while (await page.locator('.hint').isVisible()) await page.locator('.hint button').click();
        const bars = await page.locator('.hero-hp').all();
        expect(bars).toHaveLength(6);
        for (const part of [page.locator('.viewport'), order(tombs, label), ...bars])
          await expect(part).toBeInViewport({ ratio: 0.99 });
      });
    }

    test('the market shows some of its stock', async ({ page, tombs }) => {
      await tombs.newGame();
      await audit(page, 'the town');
      await tombs.button('Market').click();
      await expect(tombs.button('Buy').first()).toBeInViewport({ ratio: 0.99 });
      await audit(page, 'the market');
    });
  });
}

test('a chest is not left for good without asking', async ({ page, tombs }) => {
  await tombs.importScene('prize');
  await tombs.choose('Continue');
  await tombs.choose('Leave it');
  await expect(page.getByRole('dialog')).toContainText('gone for good');
  await audit(page, 'leaving a chest');
  await tombs.button('Cancel').click();
  expect(await tombs.mode()).toBe('event');
  await tombs.choose('Leave it');
  await page.getByRole('dialog').getByRole('button', { name: 'Leave it' }).click();
  await expect(order(tombs, 'Camp')).toBeVisible();
});

for (const [pointerType, detail] of [
  ['touch', 1],
  ['mouse', 2],
]) {
  test(`the second half of a double press by ${pointerType} does not answer the next question`, async ({
    tombs,
  }) => {
    await tombs.importScene('prize');
    // In the page, since the time between two calls from here depends on the machine.
    const pressTwice = (clientX) =>
      tombs.commands.evaluate(
        async (commands, second) => {
          const presses = [{ ...second, detail: 1 }, second].map(
            (init) => new PointerEvent('click', { bubbles: true, ...init }),
          );
          for (const press of presses) {
            commands.querySelector('button').dispatchEvent(press);
            await new Promise(setTimeout);
          }
        },
        { pointerType, detail, clientX },
      );
    await pressTwice(0);
    await expect(tombs.commands).toContainText('may be trapped');
    await pressTwice(100);
    await expect(order(tombs, 'Inspect')).toBeHidden();
    await expect(order(tombs, '(Disarm|Open)')).toBeVisible();
  });
}

test('the map zooms in to tiles that a finger can hit, and stays still when one is tapped', async ({
  page,
  tombs,
}) => {
  await tombs.importScene('stroll');
  await tombs.choose('Map');
  await tombs.button('Zoom in').click();
  await audit(page, 'a zoomed map');
  const [map, pane] = [page.getByRole('application'), await page.locator('.map-pane').boundingBox()];
  const before = await map.boundingBox();
  expect(before.width / 32).toBeGreaterThanOrEqual(24);
  await page.touchscreen.tap(pane.x + pane.width / 2, pane.y + pane.height * 0.8);
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/^8, \d+ · not yet seen/);
  expect(await map.boundingBox()).toEqual(before);
});
