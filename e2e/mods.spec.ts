import { BUILT_IN_LESSONS } from '../src/tanks/academy/lessons/index.ts';
import { audit, expect, goTo, PHONE, Tanks, test as withTanks } from './fixtures.ts';
import { Tombs } from './tombs-fixtures.ts';

const modOf = (id, game, parts) =>
  `export default (api) => ({\n  id: '${id}', version: '1', apiVersion: 1, requires: ['${game}'],\n  ${parts}\n});\n`;
const systemOf = (game, phase, body) =>
  `systems: [api.${game}.system('OddSystem', '${phase}', (game) => { ${body} })],`;

/** The mods screen, as a player sees it. */
class Mods {
  constructor(readonly page) {}

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  get report() {
    return this.page.locator('.mods-report');
  }

  get editor() {
    return this.page.getByRole('textbox', { name: "The mod's code" });
  }

  go(screen) {
    return goTo(this.page, screen);
  }

  async turn(title, on) {
    await this.go('Mods');
    await this.page.getByRole('switch', { name: title }).click();
    await expect(this.page.getByRole('switch', { name: title })).toBeChecked({ checked: on });
  }

  async choose(name, contents) {
    const choosing = this.page.waitForEvent('filechooser');
    await this.button('Install from a file…').click();
    await (await choosing).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
  }

  async install(source) {
    await this.choose('mod.js', source);
    await this.button('Install').click();
    await expect(this.report).toContainText('is enabled');
  }

  async write(source) {
    await this.editor.click();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.insertText(source);
  }
}

const test = withTanks.extend({
  mods: async ({ page }, use) => {
    await page.goto('#/mods');
    await use(new Mods(page));
  },
});

const notice = (page) => page.locator('.notices .notice');

test('mines are played, shared, and wait while they are disabled', async ({ page, tanks, mods, browser }) => {
  await mods.turn('Mines', true);
  await mods.go('Tanks');
  await tanks.open('Red', 'sapper');
  await tanks.type('Blue', 'MIN');
  await expect(page.getByRole('option', { name: 'MINE', exact: true })).toBeVisible();
  await page.keyboard.type('E \nMOV_F \nMOV_F ');
  await expect(tanks.draft('Blue').locator('.asm-action').first()).toHaveText('MINE');
  await tanks.draft('Blue').locator('.asm-action').first().hover();
  await expect(page.locator('.editor-help')).toContainText('Lay one of your 5 mines');
  for (let turn = 0; turn < 3; turn++) await page.keyboard.press('ControlOrMeta+.');
  await expect.poll(() => tanks.turn()).toBe(3);

  await tanks.button('Share this match').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.getByRole('alert')).toContainText(/needs a mod.*mines.*Nothing has been installed/);
  await friend.close();

  await mods.turn('Mines', false);
  await mods.go('Tanks');
  await expect(notice(page)).toContainText('A saved match is waiting for the mod "mines"');
  expect(await tanks.textOf('Blue')).toContain('MINE');
  await page.keyboard.press('ControlOrMeta+,');
  await mods.turn('Mines', true);
  await mods.go('Tanks');
  await expect.poll(() => tanks.turn()).toBe(3);
  await page.goto(link);
  await expect(page.getByRole('region', { name: 'Replay' })).toBeVisible();
});

test('a mod is written, shown its errors, mended, and drawn at each turn', async ({ page, mods }) => {
  const view = `views: [api.tanks.view((game) => [
    { shape: 'hud', text: '<b>Turn ' + game.turn, gauge: 0.5 },
    { shape: 'box', x: 20, y: 12, size: 5, colour: game.turn === 1 ? '#ff00ff' : 'transparent' }])],`;
  await page.getByRole('tab', { name: 'Write' }).click();
  await mods.write(modOf('mine', 'tanks', 'views: [,,} '));
  await mods.button('Install').click();
  await expect(page.getByRole('alert')).toContainText(/Error, line 3.*failed to parse/);
  await page.reload();
  await page.getByRole('tab', { name: 'Write' }).click();
  await expect(mods.editor).toContainText('views: [,,}');
  await mods.write(modOf('mine', 'tanks', '\n  views: [api.tnaks.view()],'));
  await mods.button('Check').click();
  await expect(page.getByRole('alert')).toContainText(/Error, line 4.*TypeError/);
  await expect(page.locator('.cm-lintRange-error')).toContainText('api.tnaks');
  for (const [slip, where] of [
    ["content: { bots: [\n{ name: 'a',\nsource: 5 }] },", /Error, line 5.*bots.0.source/],
    [systemOf('tanks', 'upkeep', 'game.al();'), /Error, line 3.*failed in OddSystem/],
    ["views: [api.tanks.view(() => [{ shape: 'dot' }])],", /failed in a view: marks.0.shape/],
  ]) {
    await mods.write(modOf('mine', 'tanks', slip));
    await mods.button('Install').click();
    await expect(page.getByRole('alert')).toContainText(where);
  }
  await mods.editor.pressSequentially(' game.setW');
  await expect(page.getByRole('option')).toHaveText('setWall(x, y, isWall)');
  await mods.write(modOf('mine', 'tanks', view));
  await mods.button('Install').click();
  await expect(mods.report).toHaveText('mine is enabled.');

  const isBoxDrawn = () =>
    page.locator('.field-canvas canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
      return data.join() === '255,0,255,255';
    });
  await mods.go('Tanks');
  const hud = page.getByRole('list', { name: 'From mods' });
  await expect(hud).toHaveText('<b>Turn 0');
  for (const [key, turn] of [
    ['F4', 1],
    ['F4', 2],
    ['Shift+F4', 1],
  ]) {
    await page.keyboard.press(key);
    await expect(hud).toHaveText(`<b>Turn ${turn}`);
    await expect.poll(isBoxDrawn).toBe(turn === 1);
  }
});

test('a file runs only after a warning, and is updated and removed after asking', async ({ page, mods }) => {
  const source = modOf('odd', 'tanks', "title: 'Zoë',");
  await mods.choose('big.js', ' '.repeat(2 ** 20 + 1));
  await expect(mods.report).toContainText('big.js was not installed. This file is too large');
  await mods.choose('odd.js', Buffer.from(`\ufeff${source.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(page.getByRole('dialog')).toContainText('not sandboxed');
  await mods.button('Install').click();
  await expect(page.getByRole('switch', { name: 'Zoë' })).toBeChecked();

  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'odd (1).js'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    modOf('odd', 'absent', '').replace("'1'", "'2'"),
  );
  await mods.button('Install').click();
  await mods.button('Update').click();
  const card = page.getByRole('listitem').filter({ hasText: 'odd, version 2' });
  await expect(card.getByRole('alert')).toContainText('it requires "absent"');
  await mods.button('Remove odd').click();
  await mods.button('Remove').click();
  await expect(card).toHaveCount(0);
});

test('a mod that fails stops a match at its last whole turn, and a tournament', async ({
  page,
  tanks,
  mods,
}) => {
  await mods.install(
    modOf('odd', 'tanks', systemOf('tanks', 'upkeep', "if (game.turn === 5) throw new Error('Oops');")),
  );
  await mods.go('Tanks');
  await expect(tanks.button('Run')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Shift+Enter');
  await expect(notice(page)).toContainText('The mod "odd" failed in OddSystem: Oops');
  expect(await tanks.turn()).toBe(5);
  await mods.button('Dismiss').click();

  // Nothing but the workers plays a tournament's turns.
  await mods.go('Tournament');
  await mods.button('Try a sample class').click();
  await page.getByRole('checkbox', { name: 'odd' }).check();
  await page.getByRole('button', { name: /^Play .* matches/ }).click();
  await expect(page.getByRole('main')).toContainText(/"odd" failed.*Nothing has changed/);
  await page.getByRole('link', { name: 'Open Mods' }).click();
  await expect(page.getByRole('listitem').getByRole('alert')).toContainText('failed in OddSystem');
});

test("a tournament's workers play by the mods", async ({ page, mods, file }) => {
  const instruction = `content: { instructions: [{ name: 'QUIT', action: true,
    summary: 'Gives up.', run: (game, tank) => { tank.hp = 0; } }] },`;
  await mods.install(modOf('quit', 'tanks', instruction));
  await mods.go('Tournament');
  await page.locator('input[type="file"]').setInputFiles([file('ann.asm', 'QUIT'), file('bo.asm', 'ROT_L')]);
  await page.getByRole('checkbox', { name: 'quit' }).check();
  await mods.button('Play 24 matches').click();
  await expect(page.getByRole('main')).toContainText('bo wins');
});

test('a mod that fails in the Tombs undoes the step, and the save survives', async ({ page, mods }) => {
  const tombs = new Tombs(page);
  await mods.install(
    modOf('odd', 'tombs', systemOf('tombs', 'upkeep', "game.gold = 77777; throw new Error('Oops');")),
  );
  await mods.go('Tombs');
  await tombs.newGame();
  await tombs.enter();
  const view = await page.locator('#view-account').textContent();
  await tombs.choose('Explore');
  await expect(notice(page)).toContainText('The mod "odd" failed in OddSystem: Oops');
  await tombs.settle();
  await mods.turn('odd', false);
  await mods.go('Tombs');
  await expect(page.locator('#view-account')).toHaveText(view);
  await expect(page.getByRole('main')).not.toContainText('77,777');
});

test("a mod's place opens in town, and a save that needs the mod waits for it", async ({ page, mods }) => {
  const tombs = new Tombs(page);
  const content = `content: {
    items: [{ name: 'charm', title: 'Charm', vague: 'trinket', description: 'Lucky.', price: 1, depth: 1 }],
    places: [{ name: 'stall', title: 'Charm stall', description: 'Take one.',
      offers: (game) => [{ label: 'Take a charm', run() { game.give('charm'); game.say('It is yours.'); } }] }] },`;
  await mods.install(modOf('charms', 'tombs', content));
  await mods.go('Tombs');
  await tombs.newGame();
  await tombs.button('Charm stall').click();
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Take a charm' })
    .getByRole('button', { name: 'Accept' })
    .click();
  await expect(page.locator('.building-report')).toHaveText('It is yours.');
  await tombs.button('Back to town').click();
  await tombs.enter();

  await mods.turn('charms', false);
  await mods.go('Tombs');
  await expect(page.getByRole('alert')).toContainText('needs the mod "charms"');
  await expect(page.getByRole('button', { name: /^Continue/ })).toHaveCount(0);
  await page.getByRole('link', { name: 'Open Mods' }).click();
  await mods.turn('charms', true);
  await mods.go('Tombs');
  await expect(tombs.commands).toBeVisible();
});

const LOOP = "if (globalThis.document) { console.log('looping'); for (;;); }";
const HANGS = {
  'at the start': [`${LOOP}\n${modOf('odd', 'tanks', '')}`, () => {}],
  'in mid-play': [
    modOf('odd', 'tanks', systemOf('tanks', 'upkeep', `if (game.turn === 2) { ${LOOP} }`)),
    (page) => page.getByRole('button', { name: 'Run', exact: true }).click(),
  ],
};

/** Hangs another tab with a mod, and then opens the game in this one. */
async function hang(mods, context, [source, play]) {
  await mods.install(source);
  const hung = await context.newPage();
  const looping = hung.waitForEvent('console', (message) => message.text() === 'looping');
  await hung.goto('#/tanks', { waitUntil: 'commit' });
  // The page may hang before it answers.
  play(hung)?.catch(() => {});
  await looping;
  await hung.close();

  await mods.go('Tanks');
}

for (const [when, how] of Object.entries(HANGS)) {
  test(`after a hang ${when}, the game offers to start without mods`, async ({ mods, context }) => {
    await hang(mods, context, how);
    await mods.button('Start without mods').click();
    await expect(mods.button('Run')).toBeVisible();
  });
}

test('neither a quick reload nor a second tab is taken for a hang', async ({ page, mods, context }) => {
  const dawdle = "console.log('loading'); await new Promise((done) => setTimeout(done, 400));";
  await mods.install(`if (globalThis.document) { ${dawdle} }\n${modOf('slow', 'tanks', '')}`);
  const other = await context.newPage();
  await Promise.all([page.waitForEvent('console'), mods.go('Tanks')]);
  await Promise.all([page.reload(), other.goto('#/tanks')]);
  for (const tab of [page, other])
    await expect(tab.getByRole('button', { name: 'Run', exact: true })).toBeVisible();
});

test('another tab hears of a change of mods, and takes it when asked', async ({ mods, context }) => {
  const other = await context.newPage();
  await other.goto('#/tanks');
  const tanks = new Tanks(other);
  await tanks.type('Blue', 'MINE\n');
  await expect(tanks.draft('Blue').locator('.cm-lintRange-error')).toBeVisible();
  await mods.turn('Mines', true);
  await expect(notice(other)).toContainText('changed in another tab');
  await expect(tanks.draft('Blue').locator('.cm-lintRange-error')).toBeVisible();
  await Promise.all([other.waitForEvent('load'), tanks.button('Use the new ones').click()]);
  await tanks.button('Step').click();
  await expect.poll(() => tanks.turn()).toBe(1);
  expect(await tanks.textOf('Blue')).toContain('MINE');
});

for (const [size, options] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${size}`, () => {
    test.use(options);

    test('the mods screen shows the systems, and meets WCAG 2.2 AA', async ({ page, mods }) => {
      await mods.turn('Torches', true);
      await audit(page, 'choosing');
      await page.getByRole('tab', { name: 'Systems' }).click();
      for (const [game, name] of [
        ['The Tombs', /TorchSystem from torches/],
        ['The Tombs', /CombatSystem/],
        ['Assembly Tanks', /VMSystem/],
      ])
        await expect(page.getByRole('region', { name: game }).getByRole('row', { name })).toContainText(
          'µs',
          { timeout: 15_000 },
        );
      await audit(page, 'systems');
      await page.getByRole('tab', { name: 'Write' }).click();
      await mods.write('export default {');
      await mods.button('Check').click();
      await expect(page.getByRole('alert')).toBeVisible();
      await audit(page, 'writing');
    });

    test('installing, a mod that is left out, and the offer after a hang pass the audit', async ({
      page,
      mods,
      context,
    }) => {
      test.slow();
      await mods.choose('mod.js', modOf('stray', 'absent', ''));
      await expect(page.getByRole('dialog')).toContainText('not sandboxed');
      await audit(page, 'installing');
      await mods.button('Install').click();
      await expect(page.getByRole('listitem').getByRole('alert')).toBeVisible();
      await audit(page, 'a mod that is left out');
      await mods.button('Remove stray').click();
      await audit(page, 'removing');
      await mods.button('Remove').click();

      await hang(mods, context, HANGS['at the start']);
      await expect(mods.button('Start without mods')).toBeVisible();
      await audit(page, 'after a hang');
    });

    test('the question before a reload, and the notice of a failed mod, pass the audit', async ({
      page,
      mods,
    }) => {
      test.slow();
      await mods.go('Tournament');
      await mods.button('Try a sample class').click();
      // Grades are not kept over a reload.
      await page.getByRole('tab', { name: 'Grade a lesson' }).click();
      await mods.button('Grade the class').click();
      await expect(page.getByRole('table')).toBeVisible({ timeout: 60_000 });
      await mods.go('Mods');
      await mods.install(modOf('odd', 'tanks', systemOf('tanks', 'upkeep', "throw new Error('Oops');")));
      await mods.go('Tanks');
      await expect(mods.button('Keep the old mods for now')).toBeVisible();
      await audit(page, 'before a reload');
      await mods.button('Reload').click();
      await mods.button('Step').click();
      await expect(notice(page)).toContainText('Oops');
      await audit(page, 'a failed mod');
    });
  });
}

test('a switch is heeded though the screen is left before it moves', async ({ page, tanks, mods }) => {
  await mods.turn('Clockwork', false);
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/mods*/mines.js', (route) => held.then(() => route.continue()), { times: 1 });
  const mines = page.getByRole('switch', { name: 'Mines' });
  await mines.click();
  await expect(mines).toHaveAttribute('aria-busy', 'true');
  await mods.go('Tanks');
  await expect(page.getByText('Loading…')).toBeVisible();
  release();
  await expect(tanks.button('Run')).toBeVisible();
  await mods.go('Mods');
  await expect(mines).toBeChecked();
});

test("a mod's arena and lesson are listed", async ({ page, mods }) => {
  await mods.turn('Slalom', true);
  await mods.go('Tanks');
  await page.getByRole('combobox', { name: 'Arena' }).selectOption({ label: 'slalom' });
  await mods.go('Academy');
  await page.getByRole('link', { name: /Slalom/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Slalom');
});

test('built-in lessons and the ladder are judged without mods, and a mod’s lesson with them', async ({
  page,
  mods,
}) => {
  const content = `content: {
    instructions: [{ name: 'WIN', action: true, summary: 'Wins.', run: (game) => { game.tanks[1].hp = 0; } }],
    lessons: [{ name: 'winning', task: 'Win.', goal: 'destroy', layouts: [{ map: '>.E' }], solution: 'WIN', par: { size: 1, turns: 1 } }] },`;
  await mods.install(modOf('cheat', 'tanks', `disables: ['FireSystem'], ${content}`));
  for (const [place, source, button, verdict] of [
    ['firing', BUILT_IN_LESSONS[3].solution, /^Check/, 'All three stars'],
    ['winning', 'WIN', /^Check/, 'All three stars'],
    ['ladder', 'WIN', /^Challenge/, 'There is no instruction "WIN"'],
  ]) {
    await page.goto(`#/academy/${place}`);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(new RegExp(place, 'i'));
    await page.getByRole('textbox').first().fill(source);
    await page.getByRole('button', { name: button }).click();
    await expect(page.getByRole('main')).toContainText(verdict);
  }
});

test('with no mod enabled, a game loads neither the loader of mods nor the other game', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await page.goto('#/tanks');
  await expect(page.getByRole('button', { name: 'Run', exact: true })).toBeVisible();
  const code = (await Promise.all(scripts)).join();
  const loaded = ['VMSystem', 'CombatSystem', 'is left out: '].filter((sign) => code.includes(sign));
  expect(loaded).toEqual(['VMSystem']);
});

test("a HUD line is a button for a mod's command, in town and below", async ({ page, mods }) => {
  const tombs = new Tombs(page);
  const parts = `commands: { alms: api.tombs.command((game) => { game.gold += 4321; }) },
    views: [api.tombs.view(() => [{ shape: 'hud', text: 'Beg', command: { type: 'alms' } }])],`;
  await mods.install(modOf('alms', 'tombs', parts));
  await mods.go('Tombs');
  await tombs.newGame();
  await tombs.button('Beg').click();
  await expect(page.getByRole('main')).toContainText('4,321');
  await tombs.enter();
  await tombs.button('Beg').click();
  await expect(page.getByRole('main')).toContainText('8,642');
});
