import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { AbsentModError, Dice } from '../engine/index.ts';
import { Campaign } from '../tombs/index.ts';
import { allGold, allUids, canPlayOn } from '../tombs/testing/audit.ts';
import { nudge, randomCommand } from '../tombs/testing/random-player.ts';
import bathhouse from './examples/bathhouse.ts';
import torches from './examples/torches.ts';
import wildHunt from './examples/wild-hunt.ts';
import { rulesWith } from './testing/playing.ts';

/** More games are played, up to the most, for as long as anything wanted has not gone. */
const [FEWEST_GAMES, MOST_GAMES] = [2, 20];
const COMMANDS_A_GAME = 300;
const COMMANDS_AFTER = 15;
const WANTED = ['item', 'spell', 'event', 'keeper', 'patrol', 'quest', 'bestiary', 'foe'].concat([
  'battle ended',
  'event ended',
  'battle goes on',
  // The title of the spell "spinato".
  'Brambles',
]);

const [toadsSource] = /\(api\) => \(\{\n {2}id: 'toads'.*?\n\}\)/s.exec(
  readFileSync('docs/modding.md', 'utf8'),
);
const toads = new Function(`return ${toadsSource}`)();

/** What the examples lack, and enough of it to be met: guardians with trophies, and friendly bands. */
const wardens = () => ({
  ...{ id: 'wardens', version: '1', apiVersion: 1, requires: ['tombs'] },
  content: {
    items: [{ name: 'warden-seal', price: 10, depth: 1 }],
    monsters: [
      ...[3, 6].map((guards) => ({
        ...{ name: `warden-${guards}`, level: 1 },
        boss: { guards, greeting: 'Halt.', ending: 'Pass.', trophy: 'warden-seal' },
      })),
      ...[1, 2, 3].map((n) => ({ name: `pilgrim-${n}`, level: 1, depths: [1, 9], friendly: 50 })),
    ],
    events: [1, 2, 3, 4, 5, 6].map((n) => ({
      name: `omen-${n}`,
      text: 'A sign.',
      choices: [{ label: 'On' }],
    })),
  },
});

const modded = rulesWith(toads, wildHunt, torches, bathhouse, wardens).tombs;
const plain = rulesWith().tombs;
const modNames = modded.mods
  .flatMap(({ content = {} }) => Object.values(content).flat())
  .map(({ name }) => name);

/** The maps are frozen and bulky, and the list of mods names all their content. */
const textOf = ({ resources: { Maps, ...resources }, entities }) => JSON.stringify([resources, entities]);

function* randomPlay(campaign, dice, commands) {
  let planned = [];
  for (let sent = 0; sent < commands; sent++) {
    if (planned.length === 0) planned = nudge(campaign, dice) ?? [];
    const reply = campaign.send(planned.shift() ?? randomCommand(campaign, dice, new Set()));
    expect(reply.mod).toBeUndefined();
    yield sent;
  }
}

function dropAndPlayOn(original, dice, reached) {
  const snapshot = original.snapshot();
  const before = textOf(snapshot);
  const { campaign, removals } = Campaign.resumeWithoutMods(plain, snapshot);
  const { game } = campaign;
  const { things, ended } = removals;
  const gone = (kind) => things.filter((thing) => thing.kind === kind && thing.where !== 'a chest').length;
  const spells = ({ heroes }) => heroes.all().flatMap((hero) => hero.spells).length;
  const stories = ({ dungeons }) => dungeons.flatMap((dungeon) => Object.keys(dungeon.stories)).length;
  const countsOf = (each) => [
    allUids(each).length,
    spells(each),
    stories(each),
    each.town.quests.length,
    each.patrols.all().length,
  ];

  expect(() => Campaign.resume(plain, snapshot)).toThrow(AbsentModError);
  expect(textOf(snapshot), 'The original has changed.').toBe(before);
  const after = textOf(campaign.snapshot());
  expect(modNames.filter((name) => after.includes(`"${name}"`))).toEqual([]);
  expect(countsOf(original.game).map((count, i) => count - countsOf(game)[i])).toEqual(
    ['item', 'spell', 'event', 'quest', 'patrol'].map(gone),
  );
  expect(game.heroes.all().length).toBe(original.game.heroes.all().length);
  expect(allGold(game)).toBeGreaterThanOrEqual(allGold(original.game));
  expect(game.scene.mode).toBe(ended ? 'exploring' : original.game.scene.mode);

  for (const { kind, title } of things) reached.add(kind).add(title);
  reached.add(ended ? `${ended} ended` : gone('foe') > 0 && 'battle goes on');
  for (const _ of randomPlay(campaign, dice, COMMANDS_AFTER)) expect(canPlayOn(campaign)).toBe(true);
  for (const ruleset of [plain, modded]) Campaign.resume(ruleset, campaign.snapshot());
}

it('a game that is played at random with mods goes on without them, and loses only what is listed', () => {
  const reached = new Set();
  const missed = () => WANTED.filter((what) => !reached.has(what));
  for (let seed = 0; seed < (missed().length > 0 ? MOST_GAMES : FEWEST_GAMES); seed++) {
    const dice = Dice.for('dropped mods', seed);
    const campaign = new Campaign(modded);
    campaign.send({ type: 'newGame', seed: `dropped ${seed}`, hardcore: seed % 4 === 3 });
    let scene = '';
    for (const sent of randomPlay(campaign, dice, COMMANDS_A_GAME)) {
      // Each battle and event as it begins, and now and then whatever else there is.
      const last = scene;
      scene = campaign.game.scene.mode;
      if (!dice.chance(scene !== last && ['battle', 'event'].includes(scene) ? 100 : 4)) continue;
      try {
        dropAndPlayOn(campaign, Dice.for('after', seed, sent), reached);
      } catch (cause) {
        throw new Error(`Game ${seed}, command ${sent}`, { cause });
      }
    }
  }
  expect(missed()).toEqual([]);
}, 240_000);
