import { describe, expect, test } from 'vitest';
import { STATUSES } from '../../rules/lore/basics.ts';
import type { MonsterKind } from '../../rules/lore/monsters.ts';
import type { Effect } from '../../rules/lore/powers.ts';
import { BUILT_IN_ITEMS as items } from '../items/index.ts';
import { BUILT_IN_SPELLS as spells } from '../spells/index.ts';
import { missing, NINE, valuesOf, within } from '../testing/survey.ts';
import { BUILT_IN_MONSTERS as monsters } from './index.ts';

function effectsOf({ attacks, abilities = [] }: MonsterKind): Effect[] {
  return [
    ...attacks.flatMap(({ effects = [] }) => effects),
    ...abilities.flatMap((ability) => {
      if (ability.type === 'power') return ability.power.effects;
      return (ability.type === 'spell' && spells.find(({ name }) => name === ability.spell)?.effects) || [];
    }),
  ];
}

describe('monsters', () => {
  const wanderers = monsters.filter(({ boss }) => !boss);

  test.each(NINE)('six or more wander at depth %i', (depth) => {
    expect(wanderers.filter(({ depths }) => within(depth, depths)).length).toBeGreaterThanOrEqual(6);
  });

  test('there are two bosses, each with an escort', () => {
    expect(monsters.filter(({ boss }) => boss?.escort.length)).toHaveLength(2);
  });

  test('they use every behaviour', () => {
    const traits = ['reach', 'regenerates', 'factors', 'immune', 'family', 'friendly'];
    expect(missing(traits, wanderers.flatMap(Object.keys))).toEqual([]);
    expect(
      missing(
        ['spell', 'power', 'call', 'flee', 'drain', ...STATUSES],
        valuesOf(wanderers, 'type', 'status'),
      ),
    ).toEqual([]);
    expect(wanderers.some(({ attacks }) => attacks.length > 1)).toBe(true);
  });

  test.each(['poisoned', 'paralysed', 'stoned'] as const)(
    'the market can cure the %s before it is needed',
    (status) => {
      const bearers = wanderers.filter((kind) => valuesOf(effectsOf(kind), 'status').includes(status));
      const cures = items.filter((item) => valuesOf(item.use, 'statuses').includes(status));
      expect(Math.min(...cures.map(({ soldFrom = Infinity }) => soldFrom))).toBeLessThan(
        Math.min(...bearers.map(({ depths }) => depths[0])),
      );
    },
  );
});
