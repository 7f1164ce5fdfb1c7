import { expect, Tombs, test } from './tombs-fixtures.ts';

/** Runs a function on the store that holds the saves. */
async function inStorage(page, work) {
  return page.evaluate(
    (run) =>
      new Promise((resolve) => {
        indexedDB.open('treads-and-tombs').onsuccess = ({ target }) => {
          const store = target.result.transaction('shelf', 'readwrite').objectStore('shelf');
          const [keys, values] = [store.getAllKeys(), store.getAll()];
          values.onsuccess = () => {
            const saves = keys.result
              .map((key, i) => [key, values.result[i]])
              .filter(([key]) => key.startsWith('tombs-save'));
            const result = run(saves, store);
            store.transaction.oncomplete = () => resolve(result);
          };
        };
      }),
    await page.evaluateHandle(`[${work}]`).then((list) => list.getProperty('0')),
  );
}

test('a reload in round 3 resumes round 3, with the orders given and the same dice', async ({
  page,
  tombs,
  browser,
  baseURL,
}) => {
  const straight = new Tombs(await browser.newPage());
  await straight.page.goto(`${baseURL}#/tombs`);
  const thirdRounds = [];
  for (const player of [straight, tombs]) {
    await player.importScene('longBattle');
    await player.fightRound();
    await player.fightRound();
    await player.choose('Defend');
    if (player === tombs) await page.reload();
    await expect(player.commands.getByRole('heading').first()).toHaveText('Round 3');
    await expect(player.cards.first()).toContainText('Defend');
    await player.fightRound();
    thirdRounds.push((await player.log.textContent()).split('Round 3')[1]);
  }
  await straight.page.close();
  expect(thirdRounds[0]).toMatch(/hits|misses/);
  expect(thirdRounds[1]).toBe(thirdRounds[0]);
});

test('hardcore saves on quitting, has no manual save, and charges for the map', async ({ page, tombs }) => {
  await tombs.newGame({ hardcore: true });
  await tombs.enter();
  await expect(page.locator('.minimap')).toHaveCount(0);
  await expect(tombs.button('Save')).toBeDisabled();
  await page.keyboard.press('KeyD');
  const view = await page.locator('#view-account').textContent();

  for (const left of [2, 1, 0]) {
    await tombs.choose('Map');
    await expect(page.getByRole('dialog')).toContainText(`${left} left until town`);
    await expect(tombs.button('Travel there')).toBeDisabled();
    await page.keyboard.press('Escape');
    // Each way of quitting keeps the charges spent.
    if (left === 2) await page.reload();
    if (left === 1) {
      await tombs.button('Quit').click();
      await tombs.button('Continue').click();
    }
    await expect(page.locator('#view-account')).toHaveText(view);
  }
  await page.keyboard.press('KeyM');
  await expect(tombs.banner).toContainText('The map has no charge left');
  await expect(tombs.commands.getByRole('button', { name: /^(Explore|Go to|Home)/ })).toHaveCount(0);

  await tombs.choose('Climb out to town');
  await tombs.enter();
  await expect(tombs.commands).toContainText('3 left');
});

test('the manual save is apart from the autosave', async ({ page, tombs }) => {
  await tombs.newGame();
  await tombs.button('Save').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await tombs.enter();
  await tombs.button('Quit').click();
  await expect(page.locator('.title-choice').first()).toContainText('On level 1');
  await tombs.button('Load the manual save').click();
  await tombs.button('Load').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The town');
  await expect(tombs.cards).toHaveCount(6);
});

test('a second tab cannot play until the first has gone', async ({ page, tombs, context }) => {
  await tombs.newGame();
  const second = new Tombs(await context.newPage());
  await second.page.goto(page.url());
  await expect(second.page.getByRole('alert')).toContainText('open in another tab');
  await page.close({ runBeforeUnload: true });
  await expect(async () => {
    await second.button('Try again').click({ timeout: 1000 });
    await expect(second.button('Continue')).toBeVisible({ timeout: 2000 });
  }).toPass();
  await second.button('Continue').click();
  await expect(second.cards).toHaveCount(6);
});

test('a damaged autosave is named and kept, and the one before it is offered', async ({ page, tombs }) => {
  await tombs.newGame();
  await tombs.enter();
  await tombs.choose('Climb out to town');
  await tombs.button('Quit').click();
  const damaged = await inStorage(page, (saves, store) => {
    const [key, value] = saves.at(-1);
    value.data.world.nextId++;
    store.put(value, key);
    return [key, value];
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Your latest autosave is damaged');
  await tombs.button('Continue from the last good save').click();
  await tombs.choose('Climb out to town');
  await tombs.button('Quit').click();
  await expect(tombs.button('Continue')).toBeVisible();
  expect(await inStorage(page, (saves) => saves)).toContainEqual(damaged);
});

test('a failed write is shown as a failure, and Quit does not throw the game away', async ({
  page,
  tombs,
}) => {
  await tombs.newGame();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await tombs.enter();
  await expect(page.getByText('Not saved!')).toBeVisible();
  await tombs.button('Quit').click();
  await expect(page.getByText('could not be saved, so it is still open')).toBeVisible();
  await expect(tombs.commands).toBeVisible();
});

test('New game says what it erases and needs a tick, and a bad backup changes nothing', async ({
  page,
  tombs,
}) => {
  await tombs.newGame();
  await tombs.button('Quit').click();
  await tombs.importBackup(Buffer.from('{"name": "an arena"}'));
  await expect(page.getByRole('alert')).toContainText('backup.json is not a backup of the Tombs.');

  await tombs.button('New game').click();
  await expect(page.getByRole('dialog')).toContainText('6 characters');
  await expect(tombs.button('Erase and begin')).toBeDisabled();
  await page.getByLabel('I understand').check();
  await tombs.button('Erase and begin').click();
  await expect(tombs.button('Recruit a party')).toBeVisible();
  await expect.poll(() => inStorage(page, (saves) => saves.length)).toBe(1);
});

test('a browser that is slow to grant the lock is not taken for a second tab', async ({ page, tombs }) => {
  await page.addInitScript(() => {
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...given) =>
      new Promise((done) => setTimeout(done, 1000)).then(() => request(...given));
  });
  await page.reload();
  await expect(tombs.button('New game')).toBeVisible();
});

test('without Web Locks, as over plain HTTP, a second tab is kept out all the same', async ({
  page,
  tombs,
  context,
}) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  await page.reload();
  await tombs.newGame();
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(second.getByRole('alert')).toContainText('open in another tab');
  await expect(tombs.cards).toHaveCount(6);
});

test('a quit is kept even if its write dies with the page', async ({ page, tombs }) => {
  await tombs.newGame();
  await tombs.enter();
  await expect(page.getByText('Autosaved')).toBeVisible();
  await tombs.choose('Camp');
  await page.evaluate(() => {
    const nothing = () => {};
    IDBDatabase.prototype.transaction = function () {
      return {
        objectStore: () => ({ put: nothing, delete: nothing, transaction: { db: this, commit: nothing } }),
      };
    };
  });
  await page.reload();
  await expect(tombs.commands).toContainText('Break camp');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
