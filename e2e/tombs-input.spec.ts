// The Tombs with no mouse: by keyboards of several layouts, and by gamepad.
import { expect, test } from './tombs-fixtures.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const MOST_MOVES = 60;
const [A, B, Y, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 3, 9, 12, 13, 14, 15];

const isFocused = (control) => control.evaluate((element) => element === document.activeElement);

function keyboardOf({ keyboard }) {
  return {
    forward: () => keyboard.press('ArrowUp'),
    back: () => keyboard.press('ArrowDown'),
    use: () => keyboard.press('KeyF'),
    async activate(control) {
      for (let moves = 0; moves < MOST_MOVES && !(await isFocused(control)); moves++)
        await keyboard.press('Tab');
      await expect(control).toBeFocused();
      await keyboard.press('Enter');
    },
  };
}

async function plugInGamepad(page) {
  await page.evaluate(() => {
    window.pad = { axes: [0, 0, 0, 0], buttons: [], polls: 0 };
    navigator.getGamepads = () => [{ ...window.pad, polls: window.pad.polls++ }];
    dispatchEvent(new Event('gamepadconnected'));
  });
  /** It is held for one poll, and let go for the next. */
  const hold = (input) =>
    page.evaluate(async (held) => {
      for (const state of [held, { axes: [0, 0, 0, 0], buttons: [] }]) {
        Object.assign(window.pad, state);
        for (const { polls } = window.pad; window.pad.polls === polls; ) await new Promise(setTimeout);
      }
    }, input);
  const press = (button) => hold({ buttons: { [button]: { pressed: true } } });
  /** The right stick, tilted as a player would: up or down to the control's row, and then along it. */
  const tiltTowards = (control) =>
    control.evaluate((element) => {
      const [from, to] = [document.activeElement, element].map((each) => each.getBoundingClientRect());
      if (!document.activeElement.matches('button, input') || to.top >= from.bottom) return [0, 0, 0, 1];
      return to.bottom <= from.top ? [0, 0, 0, -1] : [0, 0, Math.sign(to.left - from.left), 0];
    });
  return {
    press,
    forward: () => press(UP),
    back: () => press(DOWN),
    use: () => press(A),
    async activate(control) {
      for (let moves = 0; moves < MOST_MOVES && !(await isFocused(control)); moves++)
        await hold({ axes: await tiltTowards(control) });
      await expect(control).toBeFocused();
      await press(A);
    },
  };
}

/** From the title screen to a battle won, and home again to save. */
async function journey(page, tombs, { forward, back, use, activate }) {
  // A gamepad cannot type a seed, so the surprise is fixed.
  await page.evaluate(() => Object.assign(crypto, { getRandomValues: (numbers) => numbers.fill(7) }));
  for (const name of ['New game', 'Begin', 'Recruit a party', 'Tavern', 'Back to town', /^Enter /])
    await activate(page.getByRole('button', { name, exact: true }));
  await expect(tombs.log).toContainText('level 1');

  const wayOut = tombs.commands.getByText('Climb out to town');
  for (let hasWon = false; !hasWon || !(await wayOut.isVisible()); ) {
    const mode = await tombs.mode();
    if (mode === 'battle') await use();
    else if (mode === 'event') await tombs.leave(activate);
    else await ((await wayOut.isVisible()) ? forward() : back());
    await tombs.settle();
    hasWon = (await tombs.log.textContent()).includes('Victory!');
  }
  await activate(tombs.commands.getByRole('button', { name: 'Climb out to town' }));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The town');

  const purse = await page.locator('.purse').textContent();
  expect(purse).not.toBe('0 gold');
  await activate(tombs.button('Save'));
  await expect(page.locator('.save-mark')).toHaveText('Saved');
  for (const name of ['Quit', 'Load the manual save', 'Load']) await activate(tombs.button(name));
  await expect(page.locator('.purse')).toHaveText(purse);
}

test('a whole journey by keyboard alone', async ({ page, tombs }) => {
  test.slow();
  await journey(page, tombs, keyboardOf(page));
});

test('a whole journey by gamepad, once it is switched on', async ({ page, tombs }) => {
  test.slow();
  const pad = await plugInGamepad(page);
  await tombs.button('Options').click();
  await page.getByLabel('Play with a gamepad').check();
  await pad.press(B);
  await journey(page, tombs, pad);
});

test('a gamepad is not polled until it is asked for, and then has buttons for the map and camp', async ({
  page,
  tombs,
}) => {
  await tombs.importScene('stroll');
  const { press } = await plugInGamepad(page);
  await tombs.button('Options').click();
  expect(await page.evaluate(() => window.pad.polls)).toBe(0);
  await page.getByLabel('Play with a gamepad').check();
  await press(B);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  const bearing = await page.locator('.bearing').textContent();
  await press(RIGHT);
  await expect(page.locator('.bearing')).not.toHaveText(bearing);
  await press(LEFT);
  await expect(page.locator('.bearing')).toHaveText(bearing);
  await press(Y);
  await expect(page.getByRole('dialog')).toContainText('level 1');
  for (const button of [B, START, DOWN]) await press(button);
  await expect(tombs.commands.getByRole('button', { name: 'Break camp' })).toBeFocused();
  for (const button of [A, A]) await press(button);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The town');
  await press(DOWN);
  await expect(page.locator('.above-ground :focus')).toHaveCount(1);
});

const MOVES = {
  KeyW: 'Step forward',
  KeyS: 'Step back',
  KeyA: 'Turn left',
  KeyD: 'Turn right',
  KeyQ: 'Sidestep left',
  KeyE: 'Sidestep right',
};
/** What each layout has on those keys, in that order. */
const LAYOUTS = { AZERTY: 'zsqdae', Dvorak: ",oae'." };

for (const [layout, letters] of Object.entries(LAYOUTS)) {
  const keys = Object.keys(MOVES).map((code, i) => [code, letters[i]]);

  for (const isTold of [true, false]) {
    test(`on ${layout}, keys move by their place, and are named ${isTold ? 'at once' : 'once pressed, where the browser does not tell the layout'}`, async ({
      page,
      tombs,
      context,
    }) => {
      await page.addInitScript(
        (map) =>
          Object.defineProperty(navigator, 'keyboard', {
            value: map && { getLayoutMap: async () => new Map(map) },
          }),
        isTold ? keys : undefined,
      );
      await page.reload();
      await tombs.importScene('stroll');
      const names = () => Promise.all(Object.values(MOVES).map((name) => tombs.button(name).textContent()));
      expect((await names()).join('')).toBe(isTold ? letters.toUpperCase() : 'WSADQE');

      // Playwright's own keyboard is always QWERTY.
      const browser = await context.newCDPSession(page);
      await tombs.commands.evaluate((commands) => {
        window.moves = [];
        commands.addEventListener('click', ({ target }) => window.moves.push(target.ariaLabel));
      });
      const places = [];
      for (const [code, key] of keys) {
        for (const type of ['keyDown', 'keyUp'])
          await browser.send('Input.dispatchKeyEvent', { type, code, key });
        places.push(await page.locator('#view-account').textContent());
      }
      expect(await page.evaluate(() => window.moves)).toEqual(Object.values(MOVES));
      expect(places.slice(0, 4).map((place) => place.includes('Way out'))).toEqual([false, true, true, true]);
      expect([places[2] === places[1], places[3] === places[1]]).toEqual([false, true]);
      expect((await names()).join('')).toBe(letters.toUpperCase());
    });
  }
}

test('Enter that is held down answers no dialog that it opens', async ({ page, tombs }) => {
  async function holdEnterOn(control, title) {
    await control.focus();
    await page.keyboard.down('Enter');
    await expect(page.getByRole('dialog', { name: title })).toBeVisible({ timeout: 20_000 });
    // Pressing a key that is down already sends it as a repeat.
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await expect(page.getByRole('dialog', { name: title })).toBeVisible();
    await page.keyboard.press('Escape');
  }
  await holdEnterOn(tombs.button('New game'), 'New game');
  await tombs.importScene('lastStand');
  await holdEnterOn(tombs.commands.getByRole('button', { name: /^(Fight|Brace)/ }), 'The party has fallen');
});
