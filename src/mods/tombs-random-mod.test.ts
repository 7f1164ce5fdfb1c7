import { expect, it } from 'vitest';
import { Dice } from '../engine/index.ts';
import { FACINGS } from '../grid/index.ts';
import { Campaign } from '../tombs/index.ts';
import { canPlayOn } from '../tombs/testing/audit.ts';
import { nudge, randomCommand } from '../tombs/testing/random-player.ts';
import { arrange } from './index.ts';
import { rulesWith } from './testing/playing.ts';

const SEEDS = [3, 13, 16, 19, 33, 68, 163, 371];
const COMMANDS_A_GAME = 200;

/** Everything that the guide allows. Each returns nothing if it cannot be done just now. */
function actsOf(api) {
  const { Action, Blow, Body, Party, Patrol, Position, Stance } = api.tombs.components;
  const Rock = api.component('Rock', { weight: 1 });
  const pick = (game, list) => (list.length > 0 ? list[game.random(list.length)] : undefined);
  const anyone = (game) => pick(game, [...game.party, ...game.monsters]);
  const change = (thing, fields) => thing && Object.assign(thing, fields);
  const somewhere = (game) => ({ x: game.random(30), y: game.random(30), facing: pick(game, FACINGS) });
  const EFFECTS = [
    { type: 'damage', roll: '3d20' },
    { type: 'heal', roll: 'all' },
    { type: 'slay', chance: 100 },
    { type: 'escape' },
    { type: 'revive' },
    ...['asleep', 'paralysed', 'stoned', 'poisoned'].map((status) => ({
      type: 'inflict',
      status,
      chance: 100,
    })),
  ];
  return {
    affect: (game) => anyone(game) && [game.affect(anyone(game), [pick(game, EFFECTS)])],
    affectAll: (game) => [game.affect(pick(game, [game.party, game.monsters]), [pick(game, EFFECTS)])],
    order(game) {
      const order = { do: pick(game, ['attack', 'defend', 'hide', 'cast', 'feat', 'flee', 'wait']) };
      if (order.do === 'cast') order.spell = pick(game, ['dios', 'halito', 'katino', 'loktofeit']);
      return (
        anyone(game) && !game.order(anyone(game), { ...order, target: pick(game, [anyone(game), undefined]) })
      );
    },
    summon: (game) =>
      game.mode === 'battle' && [game.summon([{ monster: 'jackdaw', count: 1 + game.random(9) }])],
    fight: (game) => game.fight([{ monster: 'jackdaw', count: 2 }]),
    endBattle: (game) => game.mode === 'battle' && [game.endBattle(pick(game, ['won', 'retreated']))],
    blow: (game, isEarly) =>
      isEarly && change(game.all(Blow)[0], { lands: game.random(2) === 0, damage: game.random(60) - 10 }),
    retarget(game, isEarly) {
      const [blow] = isEarly ? game.all(Blow) : [];
      const side = [game.party, game.monsters].find((all) => all.some(({ id }) => id === blow?.target));
      const other =
        side &&
        pick(
          game,
          side.filter(({ alive }) => alive),
        );
      return other && change(blow, { target: other.id });
    },
    action: (game) => change(game.all(Action)[0], { isLost: game.random(2) === 0 }),
    stance: (game) =>
      change(pick(game, game.all(Stance)), {
        [pick(game, ['armour', 'accuracy', 'might', 'haste', 'ward', 'vigour'])]: game.random(101) - 50,
        hidden: game.random(2) === 0,
        initiative: pick(game, [null, 5]),
      }),
    danger: (game) => change(pick(game, game.all(Party)), { danger: game.random(500) }),
    movePatrol: (game) =>
      change(
        pick(game, game.all(Patrol, Position)),
        pick(game, [somewhere(game), game.position, { depth: 9 }]),
      ),
    steerPatrol: (game) =>
      change(pick(game, game.all(Patrol, Body)), {
        heading: pick(game, FACINGS),
        spin: 1,
        solid: game.random(2) === 0,
      }),
    removePatrol: (game) =>
      game.all(Patrol).length > 0 && [game.remove(Patrol, pick(game, game.all(Patrol)))],
    addRock: (game) => game.add([Rock, Position, Body], { solid: true, heading: pick(game, FACINGS) }),
    removeRock: (game) => game.all(Rock).length > 0 && [game.remove(Rock, pick(game, game.all(Rock)))],
  };
}

it('a mod that does anything the guide allows, in any phase, never breaks a game or its save', () => {
  const done = new Set();
  const phases = [...new Set([...arrange([], false).tombs.schedules.values()].flat())];
  let names = [];
  const { tombs } = rulesWith((api) => {
    const acts = actsOf(api);
    names = Object.keys(acts);
    const meddle = (phase) => (game) => {
      const name = names[game.random(names.length * 3)];
      if (name && acts[name](game, !['apply', 'react'].includes(phase))) done.add(name);
    };
    const systems = phases.map((phase) => api.tombs.system(`${phase}System`, phase, meddle(phase)));
    return { id: 'random', version: '1', apiVersion: 1, requires: ['tombs'], systems };
  });

  for (const seed of SEEDS) {
    const dice = Dice.for('random mod', seed);
    const campaign = new Campaign(tombs);
    campaign.send({ type: 'newGame', seed: `random mod ${seed}`, hardcore: false });
    let planned = [];
    for (let sent = 0; sent < COMMANDS_A_GAME; sent++) {
      try {
        if (planned.length === 0) planned = nudge(campaign, dice) ?? [];
        const reply = campaign.send(planned.shift() ?? randomCommand(campaign, dice, new Set()));
        if (reply.mod) throw new Error(reply.reason);
        if (reply.ok) expect(canPlayOn(Campaign.resume(tombs, campaign.snapshot()))).toBe(true);
      } catch (cause) {
        throw new Error(`Game ${seed}, command ${sent}`, { cause });
      }
    }
  }
  expect([...done].sort()).toEqual(names.sort());
});
