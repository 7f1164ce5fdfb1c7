// Plays every move of every monster, in every phase, and looks for what it did in the game's state.
import { describe, expect, test } from 'vitest';
import { strike } from '../../rules/battle/blows.ts';
import { clearBattlefield } from '../../rules/battle/encounters.ts';
import { harm, kill } from '../../rules/battle/harm.ts';
import { kindOf, livingMonsters, monsterArmour } from '../../rules/battle/monsters.ts';
import { BOONS, isHostile } from '../../rules/definitions/powers.ts';
import { playAftermath } from '../../rules/systems/action/aftermath-system.ts';
import { below, only, range } from '../../testing/scenes.ts';
import { BUILT_IN_SPELLS as spells } from '../spells/index.ts';
import { BUILT_IN_MONSTERS as monsters } from './index.ts';

const takeMonsterTurn = (game, { id }) => game.actions.during({ actor: id }, () => game.run('action'));

const FULL = 5000;
const TRIES = 3000;
const play = below({ content: { monsters, spells } });
const { game } = play;

const total = (list, part) => list.reduce((sum, one) => sum + part(one), 0);
const countOf = (name) => livingMonsters(game).filter(({ kind }) => kind === name).length;

function isWithin(amount, roll, more = 0) {
  const [count, sides = 1, plus = 0] = roll.split(/[d+]/).map(Number);
  return amount >= count + plus + more && amount <= count * sides + plus + more;
}

function stateOf(one) {
  const { hp, level, life, statuses, slots } = one;
  const boons = Object.fromEntries(BOONS.map((boon) => [boon, one[boon]]));
  return { hp, level, life, statuses: [...statuses], slots: slots?.mage[0], ...boons };
}

/** Whether an effect shows in the change from `was` to `now`. */
const SHOWS = {
  damage: ({ roll }, was, now) => now.life === 'alive' && isWithin(was.hp - now.hp, roll),
  heal: ({ roll }, was, now) => isWithin(now.hp - was.hp, roll),
  inflict: ({ status }, was, now) => !was.statuses.includes(status) && now.statuses.includes(status),
  boon: ({ boon, amount }, was, now) => now[boon] - was[boon] === amount,
  dispel: (_, was, now) => was.might > 0 && now.might === 0,
  slay: (_, was, now) => was.life === 'alive' && now.life === 'dead',
  drain: (_, was, now) => now.level === was.level - 1,
  sap: (_, was, now) => now.slots === was.slots - 1,
  steal: (_, __, ___, foe) => foe.loot > 0 && game.party.gold === FULL - foe.loot,
};

/** A fresh battle with a monster and its kin, all wounded, against heroes who have something of everything to lose. */
function stage({ name }, phase = 0, when = undefined) {
  clearBattlefield(game);
  game.party.gold = FULL;
  for (const hero of game.members) {
    Object.assign(hero, { hp: FULL / 2, maxHp: FULL, level: 10, life: 'alive', statuses: [], might: 1 });
    hero.stats.luck = 10;
    hero.slots = { mage: [9, ...Array(8).fill(0)], priest: Array(9).fill(0) };
  }
  const kin = play.meet([[name, when === 'alone' ? 1 : 2]]);
  for (const one of kin) Object.assign(one, { phase, maxHp: FULL, hp: FULL * (when === 'hurt' ? 0.4 : 0.8) });
  game.battle.round = when === 'opening' ? 1 : 2;
  return kin[0];
}

function eventsOf(act) {
  const events = [];
  game.emit = (event) => events.push(event);
  act();
  return events;
}

/** Tries until every check has held, each at least once. `attempt` gives one verdict a check, or none. */
function expectEach(labels, attempt) {
  const unseen = new Set(labels.keys());
  for (let i = 0; i < TRIES && unseen.size > 0; i++)
    for (const [at, holds] of (attempt() ?? []).entries()) if (holds) unseen.delete(at);
  expect([...unseen].map((at) => labels[at])).toEqual([]);
}

/** `act` says whether the move was made. Each effect must show on just as many as the power reaches. */
function expectPower({ target, effects }, setUp, act) {
  expectEach(effects, () => {
    const foe = setUp();
    const side = isHostile(target) ? game.members : game.monsters.all();
    const before = side.map(stateOf);
    if (!act(foe)) return undefined;
    const reached = { group: 3, foes: 6, party: livingMonsters(game).length }[target] ?? 1;
    return effects.map((effect) => {
      const shown = side.filter((one, i) => SHOWS[effect.type](effect, before[i], stateOf(one), foe));
      return 'chance' in effect ? shown.length > 0 : shown.length === reached;
    });
  });
}

function testAttacks(form, phase) {
  test('its attacks', () => {
    const riders = form.attacks.flatMap(({ effects = [] }, blow) =>
      effects.map((effect) => ({ effect, blow })),
    );
    expectEach(['every blow lands', ...riders], () => {
      const foe = stage(form, phase);
      const [before, { hp }] = [game.members.map(stateOf), foe];
      const blows = only(
        'struck',
        eventsOf(() => takeMonsterTurn(game, foe)),
      );
      const places = blows.map(({ target }) => game.party.members.indexOf(target.id));
      if (blows.length < form.attacks.length) return undefined;
      const losses = blows.map(({ sum }) => sum.total);
      expect(total(game.members, (hero) => FULL / 2 - hero.hp)).toBe(total(losses, Number));
      for (const [blow, { roll, elements = {} }] of form.attacks.entries())
        expect(isWithin(losses[blow], roll, total(Object.values(elements), Number))).toBe(true);
      expect(foe.hp - hp).toBe(
        total(
          losses.filter((_, blow) => form.attacks[blow].leeches),
          Number,
        ),
      );
      const shows = ({ effect, blow }) =>
        SHOWS[effect.type](effect, before[places[blow]], stateOf(game.members[places[blow]]), foe);
      return [true, ...riders.map(shows)];
    });
  });
}

function testAbility(form, phase, ability) {
  const { type, spell, verb, warning, monster = form.name } = ability;
  const setUp = () => stage(form, phase, ability.when ?? (type === 'flee' ? 'hurt' : undefined));
  const isUsed = (foe) => {
    const turn = () => eventsOf(() => takeMonsterTurn(game, foe));
    if (warning && !turn().some((event) => event.warning === warning)) return false;
    return turn().some((event) =>
      spell ? event.spell === spell : event.type === 'unleashed' && event.verb === verb,
    );
  };
  test(`its ${type} ${spell ?? verb ?? ''}`, () => {
    if (spell || verb) return expectPower(ability.power ?? game.content.spells.get(spell), setUp, isUsed);
    expectEach([type], () => {
      const foe = setUp();
      const before = countOf(monster);
      takeMonsterTurn(game, foe);
      return [countOf(monster) === before + (type === 'call' ? 1 : -1) && game.battle.experience === 0];
    });
  });
}

function testThorns(form, phase) {
  test('its thorns', () => {
    const isHit = (foe) =>
      only(
        'struck',
        eventsOf(() => strike(game, game.members[0], foe)),
      ).length > 0;
    expectPower({ target: 'foe', effects: form.thorns.effects }, () => stage(form, phase), isHit);
  });
}

function testThroes(kind) {
  const { power, leaves } = kind.throes;
  const dies = (foe) => {
    kill(game, foe, 'a test');
    playAftermath(game);
    return true;
  };
  test('its throes', () => {
    if (power) expectPower(power, () => stage(kind), dies);
    if (leaves) expect(dies(stage(kind)) && countOf(leaves.monster)).toBe(leaves.count);
  });
}

function testChange(kind, phase, next) {
  test('its change, with its escort still standing', () => {
    clearBattlefield(game);
    const escort = (kind.boss?.escort ?? []).map(({ monster, count }) => [monster, count]);
    const [foe] = play.meet([kind.name, ...escort]);
    Object.assign(foe, { phase, hp: next.below + 1, maxHp: 100 });
    const [was, company] = [kindOf(game, foe), livingMonsters(game).length];
    playAftermath(game);
    expect(foe.phase).toBe(phase);
    harm(game, foe, 1, 'a test');
    playAftermath(game);
    expect([foe.phase, monsterArmour(game, foe)]).toEqual([phase + 1, next.armour ?? was.armour]);
    expect(kindOf(game, foe).look).not.toEqual(was.look);
    expect(livingMonsters(game).length - company).toBe(total(next.summons ?? [], ({ count }) => count));
  });
}

for (const kind of monsters) {
  const phases = kind.phases ?? [];
  describe.each(range(phases.length + 1))(`${kind.name}, form %i`, (phase) => {
    const form = Object.assign({}, kind, ...phases.slice(0, phase));
    if (form.attacks.length > 0) testAttacks(form, phase);
    for (const ability of form.abilities ?? []) testAbility(form, phase, ability);
    if (form.thorns) testThorns(form, phase);
    if (form.throes) testThroes(kind);
    if (phases[phase]) testChange(kind, phase, phases[phase]);
  });
}
