import assert from 'node:assert/strict';
import { expect, it } from 'vitest';
import { Dice } from '../../engine/index.ts';
import { Campaign, tombsRuleset } from '../index.ts';
import { allGold, allPlacings, allUids, canPlayOn, incomeOf, priceOf } from '../testing/audit.ts';
import { nudge, randomCommand, TYPES } from '../testing/random-player.ts';
import { standing } from './heroes/condition.ts';

/** More games are played, up to the most, for as long as anything wanted has not happened. */
const [FEWEST_GAMES, MOST_GAMES] = [4, 16];
const COMMANDS_A_GAME = 550;
const WANTED = [
  ...TYPES,
  ...[
    'a refusal',
    'battleEnded won',
    'battleEnded lost',
    'battleEnded retreated',
    'chest',
    'story',
    'sprang',
  ],
  ...['looted', 'died', 'wiped', 'revival alive', 'revival ashes', 'revival gone', 'levelled', 'depth 9'],
  ...['interact: fetched', 'fetchRemains: fetched', 'interact: returned', 'regenerated'],
];
const USE_UP_ITEMS = ['sell', 'discard', 'dismiss', 'use', 'answer', 'fight', 'repeat'];

const ruleset = tombsRuleset();

/** The maps are frozen and bulky, so they are kept apart, as storage keeps them. */
function stateOf(campaign) {
  const { resources, ...rest } = campaign.snapshot();
  const { Maps, ...others } = resources;
  return { Maps, text: JSON.stringify({ ...rest, resources: others }), contents: contentsOf(campaign) };
}

/** The same state read straight from the stores, which is much quicker than a snapshot. */
function contentsOf({ game: { world } }) {
  const resources = [...ruleset.resources.values()].filter(({ data }) => !data.constant);
  const cellsOf = (entity) =>
    [...ruleset.components.values()].map(
      (each) =>
        world.has(entity, each) && [...world.columnsOf(each).values()].map(({ cells }) => cells[entity]),
    );
  const entities = world.all().map((entity) => [world.idOf(entity), cellsOf(entity)]);
  return JSON.stringify([world.nextId, resources.map((each) => world.resource(each).value), entities]);
}

function resume({ Maps, text }) {
  const saved = JSON.parse(text);
  return Campaign.resume(ruleset, { ...saved, resources: { ...saved.resources, Maps } });
}

/** Sends a command to the game and to a copy that is just reloaded, checks them, and returns the new state. */
function sendChecked(campaign, before, command, reached) {
  const { game } = campaign;
  if (campaign.refusal(command) !== undefined) {
    assert.equal(campaign.send(command).ok, false);
    assert.equal(contentsOf(campaign), before.contents, 'A refusal changed the game.');
    reached.add('a refusal');
    return before;
  }
  const [gold, uids, { serial }] = [allGold(game), allUids(game), { ...game.progress }];
  const [least, most] = priceOf(game, command);
  const reloaded = resume(before);
  const { events } = campaign.send(command);
  const after = stateOf(campaign);
  assert.deepEqual(reloaded.send(command), { ok: true, events });
  assert.equal(contentsOf(reloaded), after.contents, 'A reload changed the game.');
  if (after.Maps !== before.Maps) assert.deepEqual(stateOf(reloaded).Maps, after.Maps);

  const paid = gold + incomeOf(command, events) - allGold(game);
  assert.ok(paid >= least && paid <= most, `It cost ${paid}, and the price was ${least}.`);
  const [now, placed] = [allUids(game), allPlacings(game)];
  assert.equal(new Set(now).size, now.length, 'An item is in two places.');
  assert.ok(
    now.every((uid) => uid > serial || uids.includes(uid)),
    'An item came back.',
  );
  if (!USE_UP_ITEMS.includes(command.type) && !events.some(({ type }) => type === 'returned'))
    assert.ok(
      uids.every((uid) => now.includes(uid)),
      'An item vanished.',
    );
  assert.equal(new Set(placed).size, placed.length, 'A hero is in two places.');
  assert.ok(game.heroes.all().every(({ hp, maxHp, life }) => hp <= maxHp && hp > 0 === (life === 'alive')));
  assert.ok(game.scene.mode === 'town' || standing(game).length > 0, 'A fallen party is still below.');
  assert.ok(canPlayOn(campaign), 'No command is open.');

  reached.add(command.type).add(`depth ${game.place.depth}`).add(game.scene.prompt?.kind);
  for (const { type, result } of events)
    reached.add(`${command.type}: ${type}`).add(`${type} ${result ?? ''}`.trim());
  return after;
}

it('keeps its promises through thousands of random commands', () => {
  const reached = new Set(['newGame']);
  const missed = () => WANTED.filter((what) => !reached.has(what));
  for (let seed = 0; seed < (missed().length > 0 ? MOST_GAMES : FEWEST_GAMES); seed++) {
    const dice = Dice.for('random play', seed);
    const campaign = new Campaign(ruleset);
    campaign.send({ type: 'newGame', seed: `random ${seed}`, hardcore: seed % 4 === 3 });
    const rare = [
      { type: 'addDungeon', tier: 1 + (seed % 5) },
      { type: 'regenerate' },
      { type: 'markRestored' },
    ];
    let state = stateOf(campaign);
    let planned = [];
    for (let sent = 0; sent < COMMANDS_A_GAME; sent++) {
      const following = planned.length === 0 && nudge(campaign, dice);
      if (following) [planned, state] = [following, stateOf(campaign)];
      const isRareDue = campaign.game.scene.mode === 'town' && sent > COMMANDS_A_GAME - 130 * rare.length;
      const command =
        planned.shift() ?? ((isRareDue && rare.shift()) || randomCommand(campaign, dice, reached));
      try {
        state = sendChecked(campaign, state, command, reached);
      } catch (cause) {
        throw new Error(`Game ${seed}, command ${sent}: ${JSON.stringify(command).slice(0, 500)}`, { cause });
      }
    }
  }

  expect(missed()).toEqual([]);
}, 240_000);
