import { describe, expect, test } from 'vitest';
import { SCHOOLS, STATUSES } from '../rules/lore/basics.ts';
import { GEAR_SLOTS } from '../rules/lore/items.ts';
import type { MonsterKind } from '../rules/lore/monsters.ts';
import { AURAS, BOONS, type Effect } from '../rules/lore/powers.ts';
import type { Outcome, Story } from '../rules/lore/stories.ts';
import { BUILT_IN_CALLINGS as callings } from './callings.ts';
import { BUILT_IN_ITEMS as items } from './items/index.ts';
import { BUILT_IN_MONSTERS as monsters } from './monsters/index.ts';
import { BUILT_IN_RACES as races } from './races.ts';
import { BUILT_IN_SPELLS as spells } from './spells/index.ts';
import { BUILT_IN_STORIES as stories } from './stories/index.ts';
import { missing, names, types, valuesOf, within } from './testing/survey.ts';
import { BUILT_IN_TRAPS as traps } from './traps.ts';

const NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const everything = { callings, items, monsters, races, spells, stories, traps };

const flatten = (outcomes: readonly Outcome[]): Outcome[] =>
  outcomes.flatMap((one) =>
    one.type === 'check' ? [one, ...flatten(one.pass), ...flatten(one.fail)] : [one],
  );
const outcomesOf = (story: Story) => story.choices.flatMap(({ outcomes }) => flatten(outcomes));
const conditionsOf = (story: Story) => [story, ...story.choices].flatMap(({ conditions = [] }) => conditions);

function effectsOf({ attacks, abilities = [] }: MonsterKind): Effect[] {
  return [
    ...attacks.flatMap(({ effects = [] }) => effects),
    ...abilities.flatMap((ability) => {
      if (ability.type === 'power') return ability.power.effects;
      return (ability.type === 'spell' && spells.find(({ name }) => name === ability.spell)?.effects) || [];
    }),
  ];
}

describe('references', () => {
  test.each(Object.entries(everything))('%s have distinct, plain names', (_, list) => {
    expect(
      names(list).filter((name, i, all) => all.indexOf(name) !== i || !/^[a-z][a-z' -]*$/.test(name)),
    ).toEqual([]);
  });

  test.each([
    ['items', ['item', 'kit'], items],
    ['monsters', ['monster'], monsters],
    ['spells', ['spell', 'power'], spells],
    ['classes', ['classes'], callings],
  ])('all the %s that are named exist', (_, keys, list) => {
    const named = valuesOf(everything, ...keys);
    expect(named).not.toEqual([]);
    expect(missing(named, names(list))).toEqual([]);
  });

  test('all the spells that texts mention exist', () => {
    const mentioned = [...JSON.stringify(everything).matchAll(/\{([^"{}]*)\}/g)].map(([, name]) => name);
    expect(mentioned).toContain('halito');
    expect(missing(mentioned, names(spells))).toEqual([]);
  });
});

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

describe('items', () => {
  test('they fill every slot and depth, and use every property', () => {
    expect(items.length).toBeGreaterThanOrEqual(48);
    expect(missing([...GEAR_SLOTS, 'reach', 'missile'], valuesOf(items, 'slot', 'range'))).toEqual([]);
    expect(NINE.filter((depth) => !items.some((item) => item.depth === depth))).toEqual([]);
    const modifiers = [
      'stats',
      'multiplier',
      'damage',
      'elements',
      'armour',
      'accuracy',
      'factors',
      'immune',
    ];
    expect(missing([...modifiers, 'twoHanded', 'cursed', 'use'], items.flatMap(Object.keys))).toEqual([]);
  });

  test('a cursed item passes for a good one, and is never stocked', () => {
    const sound = valuesOf(
      items.filter(({ cursed }) => !cursed),
      'vague',
    );
    const cursed = items.filter((item) => item.cursed);
    expect(missing(valuesOf(cursed, 'vague'), sound)).toEqual([]);
    expect(names(cursed.filter(({ soldFrom }) => soldFrom !== undefined))).toEqual([]);
  });

  test('kit and first aid are sold from the start', () => {
    const stock = names(items.filter(({ soldFrom }) => soldFrom === 0));
    expect(missing([...valuesOf(callings, 'kit'), 'healing-potion', 'antidote'], stock)).toEqual([]);
  });

  test.each(callings)('a $name can wear the whole kit at once', ({ name, kit }) => {
    const gear = items.filter((item) => kit.includes(item.name));
    const slots = gear.flatMap(({ slot, twoHanded }) => (twoHanded ? [slot, 'shield'] : [slot]));
    expect(new Set(slots).size).toBe(slots.length);
    expect(names(gear.filter(({ classes }) => classes && !classes.includes(name)))).toEqual([]);
  });
});

describe('monsters', () => {
  const wanderers = monsters.filter(({ boss }) => !boss);

  test.each(NINE)('six or more wander at depth %i', (depth) => {
    expect(wanderers.filter(({ depths }) => within(depth, depths)).length).toBeGreaterThanOrEqual(6);
  });

  test('there are two bosses, each with an escort', () => {
    expect(monsters.filter(({ boss }) => boss?.escort.length)).toHaveLength(2);
  });

  test('they use every behaviour', () => {
    const traits = ['reach', 'regenerates', 'factors', 'immune', 'undead', 'friendly'];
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

describe('stories', () => {
  test('they cover every depth, trigger, condition and outcome', () => {
    expect(stories.length).toBeGreaterThanOrEqual(16);
    expect(NINE.filter((depth) => !stories.some(({ depths }) => within(depth, depths)))).toEqual([]);
    expect(
      missing(
        ['enter', 'face', 'search', 'lever'],
        stories.map(({ trigger }) => trigger.on),
      ),
    ).toEqual([]);
    expect(
      missing(['flag', 'noFlag', 'holding', 'class', 'gold'], types(stories.flatMap(conditionsOf))),
    ).toEqual([]);
    const outcomes = [
      'say',
      'check',
      'gold',
      'give',
      'take',
      'experience',
      'fate',
      'flag',
      'door',
      'teleport',
      'fight',
      'chest',
    ];
    expect(missing(outcomes, types(stories.flatMap(outcomesOf)))).toEqual([]);
  });

  test('each has a choice that any party can make', () => {
    expect(
      names(stories.filter(({ choices }) => choices.every(({ conditions }) => conditions?.length))),
    ).toEqual([]);
  });

  test('nothing follows a fight or a chest', () => {
    const interrupts = (outcome: Outcome) =>
      flatten([outcome]).some(({ type }) => type === 'fight' || type === 'chest');
    const runsOn = (outcomes: readonly Outcome[]): boolean =>
      outcomes.slice(0, -1).some(interrupts) ||
      outcomes.some((one) => one.type === 'check' && (runsOn(one.pass) || runsOn(one.fail)));
    expect(names(stories.filter(({ choices }) => choices.some(({ outcomes }) => runsOn(outcomes))))).toEqual(
      [],
    );
  });

  test('a choice asks for whatever it takes', () => {
    for (const { outcomes, conditions = [], label } of stories.flatMap(({ choices }) => choices))
      for (const outcome of flatten(outcomes)) {
        if (outcome.type === 'take')
          expect(conditions, label).toContainEqual({ type: 'holding', item: outcome.item });
        if (outcome.type === 'gold' && outcome.gold < 0)
          expect(conditions, label).toContainEqual({ type: 'gold', gold: -outcome.gold });
      }
  });

  test('a repeatable one cannot be farmed', () => {
    const pays = (one: Outcome) =>
      one.type === 'gold' ? one.gold > 0 : ['give', 'experience', 'chest', 'fight'].includes(one.type);
    const repeatable = stories.filter((story) => story.repeatable);
    expect(repeatable).not.toEqual([]);
    expect(names(repeatable.filter((story) => outcomesOf(story).some(pays)))).toEqual([]);
  });

  test('a flag or a trinket is won above the story that needs it', () => {
    const trinkets = names(items.filter(({ depth, soldFrom }) => depth === 0 && soldFrom === undefined));
    for (const story of stories) {
      const conditions = conditionsOf(story).filter(({ type }) => type !== 'noFlag');
      const needs = [
        ...valuesOf(conditions, 'flag'),
        ...valuesOf(conditions, 'item').filter((item) => trinkets.includes(item)),
      ];
      const earlier = stories.filter(({ depths }) => depths[1] < story.depths[0]).flatMap(outcomesOf);
      expect(
        missing(
          needs,
          valuesOf(
            earlier.filter(({ type }) => type !== 'take'),
            'flag',
            'item',
          ),
        ),
        story.name,
      ).toEqual([]);
    }
  });
});
