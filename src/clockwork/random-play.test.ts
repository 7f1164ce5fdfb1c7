import assert from 'node:assert/strict';
import { expect, it } from 'vitest';
import { Dice } from '../engine/index.ts';
import { Campaign, tombsRuleset } from '../tombs/index.ts';
import { allGold, canPlayOn } from '../tombs/testing/audit.ts';
import { nudge, randomCommand, whisk } from '../tombs/testing/random-player.ts';
import { READY_MADE } from './content/ready-made.ts';
import { clockworkPlugin, clockworkRuleset } from './plugin.ts';
import { clockworkOf } from './rules/clockwork-state.ts';
import { PRIZES } from './rules/parts.ts';
import { ENDINGS } from './rules/state.ts';
import { vaultsAbout } from './rules/vaults.ts';
import { fetchingPrice, repairPrice, SCOUT_PRICE } from './rules/workshop-commands.ts';
import { CHAMPION } from './testing/scenes.ts';

/** More games are played, up to the most, for as long as anything wanted has not happened. */
const [FEWEST_GAMES, MOST_GAMES] = [2, 12];
const COMMANDS_A_GAME = 500;
const [ON, OFF] = [clockworkRuleset(), tombsRuleset()];
const TYPES = Object.keys(clockworkPlugin.commands).filter((type) => type !== 'beginPractice');
const WANTED = [
  ...TYPES,
  ...ENDINGS,
  ...['a part', 'a charge', 'off while running', 'off while lying', 'off while duelling'],
  ...['battleBegan while running', 'wiped while lying', 'regenerated while lying'],
];
const PROGRAMS = [
  CHAMPION,
  ...READY_MADE.map(({ name, sourceFor }) => ({ name, source: sourceFor(1000) })),
  { name: 'rambler', source: 'go: RAND R0, 3\nCMP R0, 0\nJNE on\nROT_R\non: MOV_F\nJMP go' },
  { name: 'faulty', source: 'MOV_F\nMOV_F\nRET' },
  { name: 'typo', source: 'FIER' },
];

/** The maps are frozen and bulky, so they stay as they are. */
function reloaded(campaign, ruleset) {
  const saved = campaign.snapshot();
  const { Maps, ...resources } = saved.resources;
  const copy = JSON.parse(JSON.stringify({ ...saved, resources }));
  return Campaign.resume(ruleset, { ...copy, resources: { ...copy.resources, Maps } });
}

function shareOf(campaign) {
  const { resources, entities } = campaign.snapshot();
  const scouts = entities.filter(({ components }) => components.Automaton);
  return [scouts, ...clockworkPlugin.resources.map(({ name }) => resources[name])];
}

/** Mostly one that will be accepted, if there is any. */
function clockworkCommand(campaign, dice) {
  const commands = dice.shuffled(TYPES).map((type) => ({
    ...{ type, ...dice.pick(PROGRAMS), watched: dice.chance(60) },
    ...{ turns: dice.pick([0, 1, 9, 60, 2000]), turn: dice.between(-1, 30) },
  }));
  return dice.chance(10) ? commands[0] : commands.find((command) => !campaign.refusal(command));
}

/** Brings money, vaults, battles, patrols and new dungeons within reach. Returns the commands that should follow. */
function prod({ game }, dice, isOn) {
  if (game.scene.mode === 'town') {
    game.party.gold = Math.max(game.party.gold, 500);
    return dice.chance(15) ? [{ type: 'regenerate' }] : [];
  }
  if (game.scene.mode !== 'exploring') return [];
  const clockwork = isOn ? clockworkOf(game) : undefined;
  if (clockwork?.scout?.status === 'running') {
    if (dice.chance(50)) game.party.danger = 1000;
    else for (const patrol of game.patrols.all().slice(0, 1)) besiege(clockwork.scout, patrol, game.party);
    return [game.party.danger === 1000 ? { type: 'search' } : { type: 'runScout', turns: 2000 }];
  }
  if (clockwork && dice.chance(50)) whisk(game, dice.pick(vaultsAbout(clockwork)).tile);
  else if (dice.chance(60)) return [{ type: 'makeCamp' }, { type: 'leaveCamped' }];
  return [{ type: 'turn', way: 'left' }];
}

function besiege(scout, patrol, party) {
  if (scout.tile !== party.tile) Object.assign(patrol, { tile: scout.tile });
  scout.dents = Math.max(scout.dents, 2);
}

/** What must hold whenever a screen is drawn: after each command, and as soon as a save has opened. */
function checkInStep(campaign) {
  const { game } = campaign;
  const clockwork = clockworkOf(game);
  const { scout, challenge, parts } = clockwork;
  const isOpen = (command) => game.scene.mode !== 'exploring' || !campaign.refusal(command);
  assert.ok(
    !challenge || (game.party.tile === challenge.tile && isOpen({ type: 'settleDuel' })),
    'A stuck duel.',
  );
  assert.ok(game.party.dungeon === 0 || vaultsAbout(clockwork).length === 3, 'Vaults are missing.');
  const many = (part, among) => among.filter((each) => each === part).length;
  assert.ok(
    parts.every((part) => many(part, parts) <= many(part, PRIZES)),
    'A part too many.',
  );
  if (!scout || scout.status === 'carried') return;
  assert.ok(scout.dents <= clockwork.build.maxHp && game.mapOf(scout.dungeon), 'A scout is beyond help.');
  const isWatchable = game.party.dungeon === scout.dungeon && isOpen({ type: 'runScout', turns: 1 });
  assert.ok(scout.status === 'lying' || isWatchable, 'A stuck run.');
}

/** To the game, and to a copy that is just reloaded. That is slow, so only some commands go this way. */
function sendTwice(campaign, command) {
  const [before, twin] = [shareOf(campaign), reloaded(campaign, ON)];
  const reply = campaign.send(command);
  const after = shareOf(campaign);
  assert.deepEqual([twin.send(command), shareOf(twin)], [reply, after], 'A reload changed the game.');
  if (!reply.ok) assert.deepEqual(after, before, 'A refusal changed the game.');
  return reply;
}

function sendOurs(campaign, command, reached, isTwinned) {
  const { game } = campaign;
  const { scout, parts } = clockworkOf(game);
  const [gold, charges] = [allGold(game), game.party.charges];
  const prices = { buyScout: SCOUT_PRICE, ...(scout && { repairScout: repairPrice(scout) }) };
  const price = command.type === 'sendForScout' && scout ? fetchingPrice(scout) : (prices[command.type] ?? 0);
  const reply = isTwinned ? sendTwice(campaign, command) : campaign.send(command);

  const isCharged = reply.ok && command.type === 'releaseScout' && command.watched && game.progress.hardcore;
  assert.deepEqual([gold - allGold(game), charges - game.party.charges], [reply.ok ? price : 0, +isCharged]);
  assert.ok(game.party.gold >= 0 && game.party.charges >= 0);
  reached
    .add(reply.ok && command.type)
    .add(isCharged && 'a charge')
    .add(parts.length > 0 && 'a part');
  return reply;
}

function playGame(seed, reached) {
  const dice = Dice.for('clockwork play', seed);
  let campaign = new Campaign(ON);
  campaign.send({ type: 'newGame', seed: `clockwork ${seed}`, hardcore: seed % 2 === 1 });
  let planned = [];
  /** Clockwork's share of the save, while it is off. */
  let carried: unknown;
  for (let sent = 0; sent < COMMANDS_A_GAME; sent++) {
    const clockwork = carried ? undefined : clockworkOf(campaign.game);
    const doing = clockwork?.challenge ? 'duelling' : clockwork?.scout?.status;
    if (planned.length === 0 && dice.chance(carried ? 15 : 4)) {
      if (carried) assert.deepEqual(shareOf(campaign), carried, 'Something was lost while it was off.');
      carried = carried ? undefined : shareOf(campaign);
      campaign = reloaded(campaign, carried ? OFF : ON);
      reached.add(`off while ${doing}`);
    } else {
      if (planned.length === 0) planned = dice.chance(15) ? prod(campaign, dice, !carried) : [];
      if (planned.length === 0 && dice.chance(30)) planned = nudge(campaign, dice) ?? [];
      const ours = planned.length === 0 && clockwork && dice.chance(45) && clockworkCommand(campaign, dice);
      const command = ours || planned.shift() || randomCommand(campaign, dice, reached);
      const { events = [], ok } = ours
        ? sendOurs(campaign, command, reached, sent % 4 === 0)
        : campaign.send(command);
      // A nudge may have moved the party, and only a command that is accepted is followed by the upkeep.
      if (!ok && !ours) campaign.game.run('settle');
      for (const { type, ending } of events) reached.add(ending).add(`${type} while ${doing}`);
    }
    if (!carried) checkInStep(campaign);
    assert.ok(canPlayOn(campaign), 'No command is open.');
  }
}

it("keeps its promises among the Tombs' commands, however it is switched off and on", () => {
  const reached = new Set();
  const missed = () => WANTED.filter((what) => !reached.has(what));
  for (let seed = 0; seed < (missed().length > 0 ? MOST_GAMES : FEWEST_GAMES); seed++)
    playGame(seed, reached);
  expect(missed()).toEqual([]);
}, 240_000);
