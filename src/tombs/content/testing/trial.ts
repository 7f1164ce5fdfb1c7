// Tries a power in play, one effect at a time, and holds what it did against its data.
import { expect, vi } from 'vitest';
import { meanOf } from '../../rules/definitions/basics.ts';
import { isHostile, suits } from '../../rules/definitions/powers.ts';
import { chartOf } from '../../rules/dungeon/visibility.ts';
import { offerChest } from '../../rules/prompts/chests.ts';
import { monster } from '../../testing/content.ts';
import { at } from '../../testing/corridor.ts';
import { below, firstThat, only, range } from '../../testing/scenes.ts';
import { BUILT_IN_ITEMS as items } from '../items/index.ts';
import { BUILT_IN_SPELLS as spells } from '../spells/index.ts';
import { STATUS_NAMES } from '../statuses.ts';

export const HP = 1000;
/** Nothing but damage touches it. */
export const STOLID = { immune: STATUS_NAMES, boss: { escort: [] } };
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A wounded party in a dungeon with the game's items and spells. The first of them has empty hands. */
export function arena({ seed = 0, foe = {}, heroClass = 'fighter' } = {}) {
  const play = below({ seed, content: { items, spells, monsters: [monster('foe', foe)] } });
  for (const each of play.game.members) Object.assign(each, { hp: HP, maxHp: 2 * HP });
  const hero = Object.assign(play.game.members[0], { heroClass, items: [] });
  return { play, hero, game: play.game };
}

export function expectWithin(amount, notation, scale = 1) {
  const [count, , plus = 0] = notation.split(/[d+]/).map(Number);
  const least = count + plus;
  expect(amount).toBeGreaterThanOrEqual(Math.floor(least * scale));
  expect(amount).toBeLessThanOrEqual(Math.floor((2 * meanOf(notation) - least) * scale));
}

/** Gives a `cast` or `use` order by the ordinary commands, and returns the events. */
export function invoke(play, hero, power, { do: type, ...fields }, target) {
  if (play.mode === 'battle') return play.round({ 0: { do: type, ...fields, target } });
  if (!suits(power, 'chest')) return play.do(type, { hero: hero.id, ...fields, target });
  offerChest(play.game, { key: 'trial', richness: 1, verdict: 'unexamined' });
  return play.answer(play.question.options.find(({ label }) => /^(Cast|Use)/.test(label)).label);
}

/**
 * For each type of effect: the `foe` to try it on, what to `arrange` on everyone beforehand, whether it `took`
 * on a target, and what more to `check` on those on whom it did.
 */
const TRIALS = {
  damage: ({ roll, element }) => ({
    foe: { ...STOLID, factors: element && { [element]: 1.5 } },
    took: ({ hp, id }, { blows }) => HP - hp > sum(blows(id)),
    check: ({ hp, id, kind }, { blows, scale }) =>
      expectWithin(HP - hp - sum(blows(id)), roll, scale * (element && kind ? 1.5 : 1)),
  }),
  heal: ({ roll }) => ({
    took: ({ hp }) => hp > HP,
    check: ({ hp, vigour }, { scale }) =>
      roll === 'all' ? expect(hp).toBe(2 * HP) : expectWithin(hp - HP - vigour, roll, scale),
  }),
  cure: ({ statuses }) => ({
    // Otherwise some would shake it off by themselves.
    isLuckless: true,
    // The user has to be able to act.
    arrange: (each, { hero }) => Object.assign(each, { statuses: each === hero ? [] : [...statuses] }),
    exempt: (each, { hero }) => each === hero,
    took: (each) => each.statuses.length === 0,
  }),
  inflict: ({ status }) => ({
    took: ({ statuses }) => statuses.includes(status),
    check: ({ life }) => expect(life).toBe(status === 'stoned' ? 'dead' : 'alive'),
  }),
  slay: ({ only: family = 'beast' }) => ({ foe: { family }, took: ({ life }) => life === 'dead' }),
  boon: ({ boon, amount }) => ({
    foe: STOLID,
    took: (each) => each[boon] !== 0,
    check: (each) => expect(each[boon]).toBe(amount),
  }),
  dispel: () => ({
    foe: STOLID,
    arrange: (each) => Object.assign(each, { might: 3 }),
    took: ({ might }) => might === 0,
  }),
  refresh: ({ level }) => ({
    arrange: (each, { hero }) =>
      each !== hero && Object.assign(each, { heroClass: 'mage', level: 20, slots: noSlots() }),
    exempt: (each, { hero }) => each === hero,
    took: ({ slots }) => sum(slots.mage) > 0,
    check: ({ slots }) => expect(slots.mage).toEqual(range(9).map((index) => Number(index < level))),
  }),
  gift: ({ stat, amount }) => ({
    arrange: ({ stats }) => Object.assign(stats, { [stat]: 10 }),
    took: ({ stats }) => stats[stat] !== 10,
    check: ({ stats }) => expect(stats[stat]).toBe(10 + amount),
  }),
  identify: () => ({
    arrange: (each, { play }) => play.grant(each, 'gem', { known: false }),
    took: (each) => each.items.every(({ known }) => known),
  }),
  uncurse: () => ({
    arrange: (each, { play }) => play.grant(each, 'bad-penny', { worn: true }),
    took: (each) => each.items.some(({ item, lifted, worn }) => item === 'bad-penny' && lifted && !worn),
  }),
  revive: ({ ashes, whole }) => ({
    arrange(each, { play, hero }) {
      if (each === hero) return;
      play.slay([each]);
      if (ashes) each.life = 'ashes';
    },
    exempt: (each, { hero }) => each === hero,
    took: (each, { game }) => game.members.includes(each) && each.life === 'alive',
    check: ({ hp }) => expect(hp).toBe(whole ? 2 * HP : 1),
  }),
};

/** The effects that befall the party as a whole. */
const OUTCOMES = {
  aura: ({ aura, steps }, { game }) => expect(game.party.auras[aura]).toBe(steps),
  recall: (_, { play }) => expect(play.mode).toBe('town'),
  escape: (_, { play, events }) =>
    expect([play.mode, only('battleEnded', events)[0].result]).toEqual(['exploring', 'retreated']),
  findTraps: (_, { game }) => expect(game.scene.prompt.chest.verdict).toBe('certain'),
  reveal({ radius }, { game }) {
    const { isSeen } = chartOf(game, 1);
    expect([isSeen(at(radius)), isSeen(at(radius + 1))]).toEqual([true, false]);
  },
};

const noSlots = () => ({ mage: range(9).fill(0), priest: range(9).fill(0) });

/** Sets a scene up for one effect, and has the deed done in it. */
function stage(power, trial, { heroClass, prepare }, seed) {
  const scene = arena({ seed, heroClass, foe: trial.foe });
  const { play, game, hero } = scene;
  game.dungeon.seen[0] = game.dungeon.seen[1];
  const { deed, scale = 1 } = prepare(scene);
  const monsters = suits(power, 'camp') || suits(power, 'chest') ? [] : play.meet([['foe', 2], 'foe']);
  const side = [...(isHostile(power.target) ? monsters : game.members)];
  for (const each of side) trial.arrange?.(each, scene);

  const chance = vi.spyOn(Object.getPrototypeOf(game.dice), 'chance');
  if (trial.isLuckless) chance.mockReturnValue(false);
  const events = deed(isHostile(power.target) ? 1 : side[1].id);
  const odds = chance.mock.calls.flat();
  chance.mockRestore();

  const reached = { self: [hero], ally: [side[1]], foe: side.slice(0, 2), group: side.slice(0, 2) };
  const blows = (id) =>
    only('struck', events).flatMap((blow) => (blow.target.id === id ? blow.sum.total : []));
  return { ...scene, side, reached: reached[power.target] ?? side, events, odds, scale, blows };
}

/**
 * `means.prepare` readies the hero, and returns the `deed` that aims the power at a target,
 * with the `scale` that its damage and healing should have.
 */
export function expectPower(power, means) {
  expect(power.effects).not.toEqual([]);
  for (const effect of power.effects) {
    if (effect.type in OUTCOMES) OUTCOMES[effect.type](effect, stage(power, {}, means, 0));
    else expectEffect(power, effect, means);
  }
}

function expectEffect(power, effect, means) {
  const trial = TRIALS[effect.type](effect);
  const isChancy = means.mayMiss || 'chance' in effect || effect.type === 'revive';
  const { taken, due, scene } = firstThat((seed) => {
    const scene = stage(power, trial, means, seed);
    const judged = (each) => !trial.exempt?.(each, scene);
    const taken = scene.side.filter((each) => judged(each) && trial.took(each, scene));
    return (taken.length > 0 || !isChancy) && { taken, due: scene.reached.filter(judged), scene };
  });

  expect(taken.filter((each) => !due.includes(each))).toEqual([]);
  if (power.target === 'foe') expect(taken).toHaveLength(1);
  else if (!isChancy) expect(taken).toHaveLength(due.length);
  if ('chance' in effect)
    expect(scene.odds).toContain(effect.chance < 100 ? Math.min(95, effect.chance) : 100);
  for (const each of taken) trial.check?.(each, scene);
}
