import { describe, expect, test } from 'vitest';
import { meanOf, SCHOOLS } from '../../rules/definitions/basics.ts';
import { AURAS, BOONS } from '../../rules/definitions/powers.ts';
import { standardAt } from '../../rules/definitions/standard-monster.ts';
import { missing, NINE, names, valuesOf } from '../testing/survey.ts';
import { BUILT_IN_SPELLS as spells } from './index.ts';

/** The targets that reach at least as far as each. */
const COVERED_BY = {
  self: ['self', 'ally', 'party'],
  ally: ['ally', 'party'],
  party: ['party'],
  foe: ['foe', 'group', 'foes'],
  group: ['group', 'foes'],
  foes: ['foes'],
};

function sizeOf({ roll, chance, amount, steps, radius, level }) {
  if (roll) return roll === 'all' ? Number.POSITIVE_INFINITY : meanOf(roll);
  return Math.abs(chance ?? amount ?? steps ?? radius ?? level ?? 0);
}

const matches = (rival, effect) =>
  ['type', 'element', 'status', 'boon', 'aura'].every((key) => rival[key] === effect[key]) &&
  ['ashes', 'whole'].every((key) => rival[key] || !effect[key]) &&
  (!rival.only || rival.only === effect.only) &&
  missing(effect.statuses ?? [], rival.statuses ?? []).length === 0 &&
  sizeOf(rival) >= sizeOf(effect);

const outdoes = (rival, spell) =>
  rival !== spell &&
  rival.school === spell.school &&
  rival.level <= spell.level &&
  COVERED_BY[spell.target].includes(rival.target) &&
  spell.effects.every((effect) => rival.effects.some((other) => matches(other, effect)));

describe('spells', () => {
  test('there are 64 or more', () => expect(spells.length).toBeGreaterThanOrEqual(64));

  test('none is outdone in every way by one that costs no more', () => {
    expect(names(spells.filter((spell) => spells.some((rival) => outdoes(rival, spell))))).toEqual([]);
    const [heal, healMore] = ['dios', 'dial'].map((name) => spells.find((spell) => spell.name === name));
    expect(outdoes({ ...healMore, level: 1 }, heal)).toBe(true);
  });

  test('damage keeps pace with the monsters of its level', () => {
    const SHARES = { foe: 1.1, group: 0.45, foes: 0.4 };
    const astray = spells.filter(({ effects, target, level }) =>
      effects.some(
        ({ type, roll }) =>
          type === 'damage' && Math.abs(meanOf(roll) / (SHARES[target] * standardAt(level).hp) - 1) > 0.2,
      ),
    );
    expect(names(astray)).toEqual([]);
  });

  test('a priest can heal with a slot of any level', () => {
    const heals = spells.filter(({ effects }) => effects.some(({ type }) => type === 'heal'));
    expect(NINE.filter((level) => !heals.some((spell) => spell.level === level))).toEqual([]);
  });

  test.each([
    ['dios', 'Heal'],
    ['dial', 'Heal More'],
    ['dialma', 'Great Heal'],
  ])('%s is %s', (name, english) => {
    expect(spells.find((spell) => spell.name === name).english).toBe(english);
  });

  test.each(SCHOOLS)('the %s school offers a choice at every level', (school) => {
    const at = (level: number) => spells.filter((spell) => spell.school === school && spell.level === level);
    expect(NINE.filter((level) => at(level).length < 3)).toEqual([]);
  });

  test('no two share an English name', () => {
    expect(new Set(spells.map(({ english }) => english)).size).toBe(spells.length);
  });

  test('beginners can heal, burn and lull', () => {
    expect(missing(['dios', 'halito', 'katino'], names(spells.filter(({ level }) => level === 1)))).toEqual(
      [],
    );
  });

  test('they use every effect that suits a hero', () => {
    const effects = [
      'damage',
      'heal',
      'cure',
      'inflict',
      'slay',
      'revive',
      'reveal',
      'recall',
      'findTraps',
      'dispel',
      'escape',
      'identify',
      'uncurse',
      'refresh',
      'paralysed',
      'stoned',
      'poisoned',
    ];
    expect(
      missing([...effects, ...AURAS, ...BOONS], valuesOf(spells, 'type', 'aura', 'boon', 'status')),
    ).toEqual([]);
  });
});
