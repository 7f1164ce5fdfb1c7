import { describe, expect, test } from 'vitest';
import { FAMILIES, meanOf } from '../../rules/definitions/basics.ts';
import { standardAt } from '../../rules/definitions/standard-monster.ts';
import { BUILT_IN_ITEMS as items } from '../items/index.ts';
import { BUILT_IN_SPELLS as spells } from '../spells/index.ts';
import { STATUS_NAMES } from '../statuses.ts';
import { missing, NINE, names, valuesOf } from '../testing/survey.ts';
import { BUILT_IN_MONSTERS as monsters } from './index.ts';
import { diceFor } from './monster.ts';

const wanderers = monsters.filter(({ boss }) => !boss);
const keepers = monsters.filter(({ boss }) => boss);
const castOf = (depth) => wanderers.filter(({ level }) => level === depth);
const repeats = (list) => list.filter((one, i) => list.indexOf(one) !== i);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** A monster as it begins, and after each change of phase. */
const formsOf = (kind) =>
  [kind, ...(kind.phases ?? [])].map((_, i, all) => Object.assign({}, ...all.slice(0, i + 1)));
const powerOf = ({ power, spell }) => power ?? spells.find(({ name }) => name === spell);
const damageIn = (effects = []) =>
  sum(effects.map(({ type, roll }) => (type === 'damage' ? meanOf(roll) : 0)));
const blowOf = ({ roll, elements = {} }) => meanOf(roll) + sum(Object.values(elements));
const HEROES_HIT = { foe: 1, group: 3, foes: 6 };

/** The statuses and effects that a monster can bring on a hero, with its spells'. */
function tricksOf(kind) {
  const cast = spells.filter(({ name }) => valuesOf(kind, 'spell').includes(name));
  return valuesOf([kind, cast], 'type', 'status');
}

/** The damage of an average round in which every blow lands, at full health and in company. */
function threatOf({ attacks, abilities = [] }) {
  let [left, damage, rounds] = [1, 0, 1];
  for (const ability of abilities.filter(({ when, type }) => !when && type !== 'flee')) {
    const odds = (left * ability.chance) / 100;
    const { target, effects } = powerOf(ability) ?? {};
    damage += odds * damageIn(effects) * (HEROES_HIT[target] ?? 0);
    if (ability.warning) rounds += odds;
    left -= odds;
  }
  return (damage + left * sum(attacks.map(blowOf))) / rounds;
}

/** The most that one hero takes from one blow or power, in standard damage. */
function worstOf({ attacks, abilities = [], level }, isWarned) {
  const powers = abilities.filter(({ warning }) => Boolean(warning) === isWarned).map(powerOf);
  const blows = [
    ...(isWarned ? [] : attacks.map(blowOf)),
    ...powers.map((power) => damageIn(power?.effects)),
  ];
  return Math.max(0, ...blows) / standardAt(level).damage;
}

/** How a monster plays, with no number, word, family, element or immunity in it. */
function signatureOf(data, key = '') {
  const named = ['type', 'status', 'boon', 'target', 'when', 'preys', 'spell'];
  const ignored = ['family', 'factors', 'immune', 'friendly', 'look', 'elements', 'element'];
  if (typeof data !== 'object') return named.includes(key) ? data : '';
  const parts = Object.entries(data)
    .filter(([name]) => !ignored.includes(name))
    .map(([name, value]) => `${Array.isArray(data) ? '' : name}(${signatureOf(value, name)})`);
  return parts.sort().join();
}

describe('the cast', () => {
  test.each(NINE)('level %i has twelve of its own, who neither look nor play alike', (depth) => {
    const cast = castOf(depth);
    expect(cast.map(({ depths }) => depths)).toEqual(Array(12).fill([depth, depth]));
    expect(repeats(cast.map(({ look }) => look.figure))).toEqual([]);
    expect(repeats(cast.map(signatureOf))).toEqual([]);
  });

  test('a renamed, stronger twin counts as playing alike', () => {
    const [rat] = monsters;
    const twin = { ...rat, name: 'twin', hp: '99', attacks: [{ roll: '9', verb: 'gums' }] };
    expect(signatureOf(twin)).toBe(signatureOf(rat));
    expect(signatureOf({ ...twin, reach: true })).not.toBe(signatureOf(rat));
  });

  test('the wanderers use every family and every behaviour', () => {
    const parts =
      'reach preys regenerates wards insubstantial thorns friendly ambushes hoards rises throes phases';
    expect(missing(parts.split(' '), wanderers.flatMap(Object.keys))).toEqual([]);
    const tricks = 'spell power call flee drain slay sap steal dispel boon heal opening hurt alone';
    const used = valuesOf(wanderers, 'type', 'status', 'when', 'family');
    expect(missing([...tricks.split(' '), ...STATUS_NAMES, ...FAMILIES], used)).toEqual([]);
  });

  test('two guard level 3, two guard level 6, and five bosses wait below', () => {
    const posts = keepers.map(({ boss, level, phases }) => [boss.guards, level, phases.length]);
    expect(posts).toEqual([[3, 4, 1], [3, 4, 1], [6, 8, 1], [6, 8, 1], ...Array(5).fill([undefined, 12, 2])]);
  });

  test.each(keepers)('$name has an escort, a weak spot and a trophy of its own', (keeper) => {
    const { escort, trophy } = keeper.boss;
    expect(escort).not.toEqual([]);
    expect(missing(['asleep', 'afraid', 'poisoned', 'paralysed', 'silenced'], keeper.immune)).not.toEqual([]);
    const { artefact, depth, soldFrom } = items.find(({ name }) => name === trophy);
    expect([artefact, depth, soldFrom]).toEqual([true, 0, undefined]);
    expect(keepers.filter(({ boss }) => boss.trophy === trophy)).toEqual([keeper]);
  });
});

describe('fairness', () => {
  test.each(Object.entries({ poisoned: 2, asleep: 2, paralysed: 4, stoned: 7, drain: 7, slay: 7 }))(
    '%s begins on level %i',
    (trick, depth) => {
      const bearers = monsters.filter((kind) => tricksOf(kind).includes(trick));
      expect(Math.min(...bearers.map(({ level, boss }) => boss?.guards ?? level))).toBe(depth);
    },
  );

  test('what cannot be undone in camp is rare, and all but one give a warning', () => {
    const isDire = (data) =>
      valuesOf(data, 'type', 'status').some((trick) => ['stoned', 'drain', 'slay'].includes(trick));
    const sudden = monsters.filter((kind) =>
      formsOf(kind).some(({ attacks, thorns, throes, abilities = [] }) =>
        isDire([attacks, thorns, throes, abilities.filter(({ warning }) => !warning).map(powerOf)]),
      ),
    );
    expect(names(sudden)).toEqual(['year-eater']);
    for (const depth of NINE) expect(castOf(depth).filter(isDire).length).toBeLessThanOrEqual(4);
  });

  test.each(castOf(1))('$name is gentle', (kind) => {
    expect(tricksOf(kind)).not.toContain('inflict');
    expect(valuesOf(kind, 'target').filter((target) => HEROES_HIT[target] > 1)).toEqual([]);
    expect(worstOf(kind, false)).toBeLessThanOrEqual(1.25);
  });

  test.each(['poisoned', 'paralysed', 'stoned'])(
    'the market can cure the %s before it is needed',
    (status) => {
      const bearers = monsters.filter((kind) => tricksOf(kind).includes(status));
      const cures = items.filter((item) => valuesOf(item.use, 'statuses').includes(status));
      expect(Math.min(...cures.map(({ soldFrom = Infinity }) => soldFrom))).toBeLessThan(
        Math.min(...bearers.map(({ level }) => level)),
      );
    },
  );
});

describe('threat', () => {
  test.each(wanderers)('$name is worth about its weight', (kind) => {
    const standard = standardAt(kind.level);
    const toughness = meanOf(kind.hp) / standard.hp / kind.weight;
    const threat = sum(formsOf(kind).map(threatOf)) / formsOf(kind).length / standard.damage / kind.weight;
    expect(toughness).toBeGreaterThan(0.45);
    expect(toughness).toBeLessThan(2);
    expect(threat).toBeGreaterThan(0.4);
    expect(threat).toBeLessThan(2);
    expect(toughness * threat).toBeLessThan(1.5);
  });

  test.each(keepers)('$name keeps to its rank in every phase', (kind) => {
    const standard = standardAt(kind.level);
    const [hp, damage] = kind.boss.guards ? [11, 3] : [24, 4];
    expect(Math.abs(meanOf(kind.hp) / standard.hp / hp - 1)).toBeLessThan(0.15);
    for (const form of formsOf(kind))
      expect(Math.abs(threatOf(form) / standard.damage / damage - 1)).toBeLessThan(0.25);
  });

  test('no blow is above twice the standard, or four times with a warning', () => {
    const brutal = monsters
      .flatMap(formsOf)
      .filter((form) => worstOf(form, false) > 2 || worstOf(form, true) > 4);
    expect(names(brutal)).toEqual([]);
  });

  test('dice keep to the mean that is asked of them, and give at least 1', () => {
    expect(diceFor(0.1)).toBe('1');
    for (let mean = 1; mean < 2000; mean *= 1.03)
      expect(Math.abs(meanOf(diceFor(mean)) - mean), `${mean}`).toBeLessThanOrEqual(0.5);
  });
});
