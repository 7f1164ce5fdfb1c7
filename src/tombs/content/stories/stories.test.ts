import { describe, expect, test } from 'vitest';
import { standardAt } from '../../rules/definitions/standard-monster.ts';
import type { Story, StoryOutcome } from '../../rules/definitions/stories.ts';
import { RELICS } from '../items/relics.ts';
import { boundsOf, branchesOf, ofType, sum } from '../testing/branches.ts';
import { missing, NINE, names, types, valuesOf } from '../testing/survey.ts';
import { BUILT_IN_STORIES as stories } from './index.ts';

const alone = stories.filter(({ tale }) => !tale);
const flatten = (outcomes: readonly StoryOutcome[]): StoryOutcome[] =>
  outcomes.flatMap((one) =>
    one.type === 'check' ? [one, ...flatten(one.pass), ...flatten(one.fail)] : [one],
  );
const outcomesOf = (story: Story) => story.choices.flatMap(({ outcomes }) => flatten(outcomes));
const conditionsOf = (story: Story) => [story, ...story.choices].flatMap(({ conditions = [] }) => conditions);

describe('stories', () => {
  test('45 or more stand alone, and every level has more of its own than it has spots', () => {
    expect(alone.length).toBeGreaterThanOrEqual(45);
    expect(NINE.filter((depth) => alone.filter(({ depths }) => depths[0] === depth).length < 5)).toEqual([]);
  });

  test('they cover every trigger, condition and outcome', () => {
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
    const interrupts = (outcome: StoryOutcome) =>
      flatten([outcome]).some(({ type }) => type === 'fight' || type === 'chest');
    const runsOn = (outcomes: readonly StoryOutcome[]): boolean =>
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
    const pays = (one: StoryOutcome) =>
      one.type === 'gold' ? one.gold > 0 : ['give', 'experience', 'chest', 'fight'].includes(one.type);
    const repeatable = stories.filter((story) => story.repeatable);
    expect(repeatable).not.toEqual([]);
    expect(names(repeatable.filter((story) => outcomesOf(story).some(pays)))).toEqual([]);
  });

  test('one that stands alone needs no other, and is always ready to be told', () => {
    expect(valuesOf(alone, 'flag')).toEqual([]);
    expect(valuesOf(alone, 'item').filter((item) => names(RELICS).includes(item))).toEqual([]);
    expect(names(stories.filter(({ conditions }) => conditions))).toEqual([]);
  });

  test('each can be walked away from, and its choices can be told apart', () => {
    for (const { name, choices } of stories) {
      expect(choices.at(-1), name).toEqual({ label: expect.any(String), outcomes: [] });
      expect(new Set(valuesOf(choices, 'label')).size, name).toBe(choices.length);
    }
  });

  test('rewards and harm suit the depth', () => {
    for (const { title, story, outcomes, effects } of stories.flatMap(branchesOf)) {
      const [depth] = story.depths;
      const total = (type, key) => sum(ofType(type, outcomes).map((outcome) => outcome[key]));
      expect(total('experience', 'points'), title).toBeLessThanOrEqual(2 * standardAt(depth).experience);
      expect(total('gold', 'gold'), title).toBeLessThanOrEqual(150 * depth);
      expect(sum(ofType('damage', effects).map(({ roll }) => boundsOf(roll)[1])), title).toBeLessThanOrEqual(
        4 * depth,
      );
      // Poison would kill a new recruit on the way home.
      if (depth === 1) expect(ofType('inflict', effects), title).toEqual([]);
    }
  });
});
