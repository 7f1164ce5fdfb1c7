import { describe, expect, test } from 'vitest';
import { SCHOOLS } from '../../rules/lore/basics.ts';
import { AURAS, BOONS } from '../../rules/lore/powers.ts';
import { missing, NINE, names, valuesOf } from '../testing/survey.ts';
import { BUILT_IN_SPELLS as spells } from './index.ts';

describe('spells', () => {
  test.each(SCHOOLS)('the %s school offers a choice at every level', (school) => {
    const at = (level: number) => spells.filter((spell) => spell.school === school && spell.level === level);
    expect(NINE.filter((level) => at(level).length < 2)).toEqual([]);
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
    const effects = ['damage', 'heal', 'cure', 'inflict', 'slay', 'revive', 'reveal', 'recall', 'findTraps'];
    expect(missing([...effects, ...AURAS, ...BOONS], valuesOf(spells, 'type', 'aura', 'boon'))).toEqual([]);
  });
});
