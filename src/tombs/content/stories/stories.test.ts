import { describe, expect, test } from 'vitest';
import type { Outcome, Story } from '../../rules/lore/stories.ts';
import { BUILT_IN_ITEMS as items } from '../items/index.ts';
import { missing, NINE, names, types, valuesOf, within } from '../testing/survey.ts';
import { BUILT_IN_STORIES as stories } from './index.ts';

const flatten = (outcomes: readonly Outcome[]): Outcome[] =>
  outcomes.flatMap((one) =>
    one.type === 'check' ? [one, ...flatten(one.pass), ...flatten(one.fail)] : [one],
  );
const outcomesOf = (story: Story) => story.choices.flatMap(({ outcomes }) => flatten(outcomes));
const conditionsOf = (story: Story) => [story, ...story.choices].flatMap(({ conditions = [] }) => conditions);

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
