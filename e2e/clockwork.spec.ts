import { backupOf } from '../.ci/tombs-backup.mjs';
import { audit, PHONE, Tanks } from './fixtures.ts';
import { expect, test } from './tombs-fixtures.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const CHAMPION = `look: ; turns on the spot, and fires on sight
SCAN R0, R1
CMP R1, ENEMY
JE shoot
ROT_R
JMP look
shoot:
FIRE
JMP look`;

async function play(tombs, scene) {
  await tombs.importBackup(backupOf(scene, 'e2e/clockwork-scenes.ts'));
  await expect(tombs.commands).toBeVisible();
}

async function visitWorkshop(tombs) {
  await tombs.choose('Climb out to town');
  await tombs.button('Workshop').click();
}

async function duelWith(tombs, program) {
  await tombs.page.getByRole('radio', { name: program }).check();
  await tombs.button('Begin the duel').click();
}

async function approachVault(tombs) {
  await play(tombs, 'vault');
  await tombs.page.keyboard.press('w');
  await tombs.choose('Challenge the vault');
}

/** Switches Clockwork, and comes back to a game that shows `landmark`. */
async function flip({ page }, landmark) {
  await page.goto('#/mods');
  await page.getByRole('switch', { name: 'Clockwork' }).click();
  await page.getByRole('link', { name: 'Tombs', exact: true }).click();
  await expect(page.getByRole('button', { name: /^Continue/ }).or(landmark)).toBeVisible();
  await page.reload();
  await expect(landmark).toBeVisible();
}

const scoutTurn = (page) => page.locator('.watch-readout strong');
const ending = (page) => page.getByRole('dialog').getByRole('status');
const partyLog = (page) => page.locator('.log-column').getByRole('log');

test('a program written in the arena opens a vault', async ({ page, tanks, tombs }) => {
  await page.goto('#/tanks');
  await tanks.type('Blue', CHAMPION);
  await page.getByRole('link', { name: 'Tombs', exact: true }).click();
  await play(tombs, 'vault');
  await tombs.choose('Go to');
  await tombs.choose('Sentry vault');
  await expect(tombs.log).toContainText('A brass vault door is set in the east wall. The sentry guards it.');
  await page.keyboard.press('f');

  await expect(page.getByRole('dialog')).toContainText('a longer mainspring');
  await expect(page.getByRole('radio', { name: /^sentry/ })).toHaveCount(0);
  await duelWith(tombs, /In Blue's editor/);
  await expect(page.locator('.duel-verdict')).toContainText('The sentry is beaten.');
  await expect(page.locator('.result-grid').getByRole('button')).toHaveCount(8);
  await tombs.button('Open the vault').click();
  await expect(tombs.commands).toContainText('The vault opens');
  await tombs.choose('Continue');
  await tombs.carryOn();
  await expect(tombs.commands).not.toContainText('Challenge the vault');
  await tombs.choose('Map');
  await expect(page.getByRole('list', { name: 'Map symbols' })).toContainText('Opened vault');
});

test('a duel survives a reload, and a lost one goes to the arena', async ({ page, tombs }) => {
  const tanks = new Tanks(page);
  await approachVault(tombs);
  await duelWith(tombs, /^starter/);
  const match = page.getByRole('button', { name: /start 3, as Blue$/ });
  await match.click();
  await expect.poll(() => tanks.turn()).toBeGreaterThan(3);
  await tombs.button('Pause').click();
  const turn = await tanks.turn();
  await page.reload();
  await expect(match).toHaveAttribute('aria-pressed', 'true');
  await expect(tombs.button('Play')).toBeVisible();
  expect(await tanks.turn()).toBe(turn);

  await expect(page.locator('.duel-verdict')).toContainText(/The sentry (holds out|wins)\./);
  await tombs.button('Try another program').click();
  await expect(page.getByRole('radio', { name: /^starter/ })).toBeChecked();
  await tombs.button('Begin the duel').click();
  await match.click();
  const [, turns] = /([\d,]+) turns/.exec(await match.getAttribute('aria-label'));
  await tombs.button('Work on it in the arena').click();
  await expect(tanks.editor('Blue')).toContainText('A start: it only lies in wait.');
  await expect(tanks.editor('Red')).toContainText('SENTRY');
  await tanks.button('Skip to result').click();
  await expect(tanks.result).toContainText(new RegExp(`turn ${turns}\\b`));
});

test('a scout is bought, loaded and run, and what it saw joins the map', async ({ page, tanks, tombs }) => {
  await page.goto('#/tanks');
  await tanks.type('Red', 'MOVE');
  await page.getByRole('link', { name: 'Tombs', exact: true }).click();
  await play(tombs, 'noScout');
  await expect(tombs.commands).not.toContainText('Scout');
  await visitWorkshop(tombs);
  await tombs.button('Buy the scout').click();
  await expect(page.locator('.building-purse')).toContainText('900 gold');

  await page.getByRole('radio', { name: /In Red's editor/ }).check();
  await expect(page.locator('.program-flaw')).toContainText('has an error on line 1');
  await expect(tombs.button('Load the scout')).toBeDisabled();
  await page.getByRole('radio', { name: /^probe/ }).check();
  await tombs.button('Load the scout').click();
  await expect(page.getByRole('radio', { name: /^probe Loaded/ })).toBeChecked();
  await tombs.button('Back to town').click();
  await tombs.enter();

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('KLet the clockwork scout loose');
  await page.keyboard.press('Escape');
  await page.keyboard.press('k');
  await expect(page.getByRole('dialog')).toContainText('running probe');
  await page.keyboard.press('Enter');
  await expect(ending(page)).toContainText(/The scout is back. It has added \d+ tiles/, { timeout: 20_000 });
  await page.keyboard.press('Enter');
  await expect(tombs.banner).toContainText('The scout is back.');
});

test("a scout's run survives a reload, and ends as it would have", async ({ page, tombs }) => {
  await play(tombs, 'scout');
  await page.keyboard.press('k');
  await tombs.button('Run unwatched').click();
  const report = await tombs.banner.textContent();
  expect(report).toMatch(/added \d\d+ tiles/);

  await tombs.button('Quit').click();
  await tombs.importBackup(backupOf('scout', 'e2e/clockwork-scenes.ts'));
  await page.getByRole('dialog').getByRole('checkbox').check();
  await tombs.button('Erase and import').click();
  await tombs.choose('Scout');
  await tombs.button('Watch it run').click();
  await expect(scoutTurn(page)).toHaveText(/\d\d/);
  // If these reached the party, it would walk off and the run would end.
  for (const key of ['w', 'ArrowUp', 'f']) await page.keyboard.press(key);
  await tombs.button('Pause').click();
  const turn = Number(await scoutTurn(page).textContent());
  const trail = await page.locator('.run-trail').getAttribute('points');
  expect(trail).toContain(' ');

  await page.reload();
  await expect(page.locator('.run-trail')).toHaveAttribute('points', trail);
  await expect(scoutTurn(page)).toHaveText(`${turn}`);
  await expect(tombs.button('Play')).toBeFocused();
  await tombs.button('One turn').click();
  await expect(scoutTurn(page)).toHaveText(`${turn + 1}`);
  await page.keyboard.press('Escape');
  await expect(tombs.banner).toHaveText(report);
});

test('in hardcore, watching costs a map charge, and running unwatched does not', async ({ page, tombs }) => {
  await play(tombs, 'hardcore');
  const map = tombs.commands.getByRole('button', { name: /^Map/ });
  const charges = Number(/(\d+) left/.exec(await map.textContent())[1]);
  await tombs.choose('Scout');
  await expect(page.getByRole('dialog')).toContainText('Watching costs a map charge');
  await tombs.button('Run unwatched').click();
  await expect(partyLog(page)).toContainText('The scout is back.');
  await expect(map).toContainText(`${charges} left`);

  await tombs.choose('Scout');
  await tombs.button('Watch it run').click();
  await tombs.button('Skip to the end').click();
  await tombs.button('Back to the party').click();
  await expect(map).toContainText(`${charges - 1} left`);
});

test('a scout that stops is on the map until it is picked up', async ({ page, tombs }) => {
  await play(tombs, 'shortRun');
  await tombs.choose('Scout');
  await tombs.button('Run unwatched').click();
  await expect(tombs.commands.getByRole('button', { name: 'Scout' })).toBeDisabled();
  await tombs.choose('Map');
  await expect(page.getByRole('list', { name: 'Map symbols' })).toContainText('Your scout');
  await page.keyboard.press('Escape');
  await tombs.choose('Go to');
  await tombs.choose('Your scout');
  await expect(partyLog(page)).toContainText('You pick up the scout.');
});

test("a patrol's kicks are told, and stay marked on the map of the run", async ({ page, tombs }) => {
  await play(tombs, 'patrolAhead');
  await tombs.choose('Scout');
  await tombs.button('Watch it run').click();
  await expect(page.getByRole('log', { name: 'What the scout does' })).toContainText('It has 2 HP left.');
  await expect(page.locator('.run-kick').first()).toBeInViewport();
});

test('the map of a run shows each step and each turn as it is made', async ({ page, tombs }) => {
  await play(tombs, 'pacer');
  await tombs.choose('Scout');
  await tombs.button('Watch it run').click();
  await tombs.button('Pause').click();
  const figure = page.locator('.run-scout');
  for (const _ of ['step', 'turn', 'turn again']) {
    const before = await figure.getAttribute('style');
    await tombs.button('One turn').click();
    await expect(figure).not.toHaveAttribute('style', before);
  }
});

test('switching Clockwork off takes the Workshop away, and loses nothing', async ({ page, tombs }) => {
  await play(tombs, 'shortRun');
  await visitWorkshop(tombs);
  const bench = await page.locator('.bench').textContent();
  await tombs.button('Back to town').click();
  await flip(tombs, tombs.button('Tavern'));
  await expect(tombs.button('Workshop')).toHaveCount(0);
  await tombs.enter();
  await tombs.choose('Climb out to town');
  await flip(tombs, tombs.button('Tavern'));
  await tombs.button('Workshop').click();
  await expect(page.locator('.bench')).toHaveText(bench);
  await expect(page.getByRole('radio', { name: /^one step Loaded/ })).toBeChecked();
});

test('a run waits while the party is in a camp made with Clockwork off', async ({ page, tombs }) => {
  await play(tombs, 'scout');
  await tombs.choose('Scout');
  await tombs.button('Watch it run').click();
  await tombs.button('Pause').click();
  await flip(tombs, tombs.commands);
  await tombs.choose('Camp');
  await flip(tombs, tombs.button('Break camp'));
  await expect(scoutTurn(page)).toHaveCount(0);
  await tombs.button('Break camp').click();
  await page.keyboard.press('Escape');
  await expect(tombs.banner).toHaveText(/added \d\d+ tiles/);
});

test('a program that is saved, and still in an editor, is listed once', async ({ page, tanks, tombs }) => {
  await page.goto('#/tanks');
  await tanks.type('Blue', 'MOV_F');
  await tanks.button("Save Blue's program").click();
  await page.getByRole('textbox', { name: 'Name' }).fill('mine');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await page.getByRole('link', { name: 'Tombs', exact: true }).click();
  await tombs.newGame();
  await tombs.button('Workshop').click();
  await expect(page.getByRole('radio', { name: /^mine/ })).toHaveAccessibleName(/^mine Saved/);
});

for (const [dialog, open] of Object.entries({
  async 'a duel'(tombs) {
    await approachVault(tombs);
    await duelWith(tombs, /^starter/);
  },
  async 'the practice maze'(tombs) {
    await tombs.newGame();
    await tombs.button('Workshop').click();
    await tombs.button('Practice maze').click();
  },
})) {
  test(`the debugger's keys work anywhere in ${dialog}, and ? lists them`, async ({ page, tombs }) => {
    const tanks = new Tanks(page);
    await open(tombs);
    await tombs.button('Pause').click();
    const turn = await tanks.turn();
    await page.keyboard.press('F4');
    await expect.poll(() => tanks.turn()).toBe(turn + 1);
    await tombs.button('Close').focus();
    await page.keyboard.press('Shift+F4');
    await expect.poll(() => tanks.turn()).toBe(turn);
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('F4Go on one turn');
    await page.keyboard.press('Escape');
    await expect(tombs.button('Close')).toBeFocused();
  });
}

test('the editor is fetched only when the practice maze opens, which needs no scout', async ({
  page,
  tombs,
}) => {
  const hasEditor = () =>
    page.evaluate(async () => {
      const scripts = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
      const texts = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
      return texts.some((text) => text.includes('cm-scroller'));
    });
  await tombs.newGame();
  await page.keyboard.press('0');
  await expect(page.getByRole('link', { name: 'the academy' })).toBeVisible();
  expect(await hasEditor()).toBe(false);
  await tombs.button('Practice maze').click();
  await tombs.button('Done').waitFor();
  expect(await hasEditor()).toBe(true);
  await page.keyboard.press('Escape');
  await expect(tombs.button('Practice maze')).toBeFocused();
});

for (const [size, device] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${size}`, () => {
    test.use(device);

    test("the scout's screens keep to WCAG 2.2 AA", async ({ page, tombs }) => {
      test.slow();
      await play(tombs, 'shortRun');
      await audit(page, 'exploring with a scout');
      await tombs.choose('Scout');
      await audit(page, 'letting it loose');
      await tombs.button('Watch it run').click();
      await expect(ending(page)).toContainText('until it is fetched');
      await audit(page, 'the end of a run');
      await tombs.button('Back to the party').click();
      await tombs.choose('Climb out to town');
      await audit(page, 'the town');
      await tombs.button('Workshop').click();
      await expect(page.locator('.gauge-spring')).not.toContainText('2,000');
      await audit(page, 'the Workshop, with the scout lost');
      await tombs.button('Send for it').click();
      await expect(page.locator('.gauge-spring')).toContainText('2,000');
      await audit(page, 'the Workshop');
      await tombs.button('Repair it').click();
      await expect(page.locator('.bench')).toContainText('5 of 5');
      await page.getByRole('radio', { name: /^wall-follower/ }).check();
      await tombs.button('Practice maze').click();
      await tombs.button('Pause').click();
      await audit(page, 'the practice maze');
      await page.getByRole('combobox', { name: 'Maze' }).selectOption('A whole level');
      await tombs.button('Skip to result').click();
      await tombs.button('Debug').click();
      await audit(page, 'a whole level, with the debugger');
      await tombs.button('Done').click();
      await tombs.button('Load the scout').click();
      await tombs.button('Back to town').click();
      await tombs.enter();
      await tombs.choose('Scout');
      await tombs.button('Watch it run').click();
      await tombs.button('Pause').click();
      await audit(page, 'a run');
    });

    test("a vault's screens keep to WCAG 2.2 AA", async ({ page, tanks, tombs }) => {
      test.slow();
      await page.goto('#/tanks');
      await tanks.type('Blue', CHAMPION);
      await page.getByRole('link', { name: 'Tombs', exact: true }).click();
      await approachVault(tombs);
      await audit(page, 'the challenge');
      await duelWith(tombs, /^starter/);
      await tombs.button('Pause').click();
      await audit(page, 'a lost duel');
      await tombs.button('Try another program').click();
      await duelWith(tombs, /In Blue's editor/);
      await expect(page.locator('.duel-verdict')).toBeFocused();
      await tombs.button('Skip to result').click();
      await audit(page, 'a won duel');
      await tombs.button('Open the vault').click();
      await audit(page, 'an opened vault');
    });
  });
}
