import { expect, it } from 'vitest';
import { item, monster } from '../../testing/content.ts';
import { below, firstThat, only } from '../../testing/scenes.ts';
import { damageOf, hitOdds } from './damage.ts';

const FOUR_KINDS = [
  { stats: { strength: 1 } },
  { multiplier: 1.2 },
  { damage: 10 },
  { elements: { fire: 5 } },
];
const EXAMPLE = { base: 8, roll: 4, strength: 15, modifiers: FOUR_KINDS, factorFor: () => 0.5 };
const BARE = { base: 0, roll: 1, strength: 10, modifiers: [], factorFor: () => 1 };

it('gives 30 for the worked example, and shows its working', () => {
  expect(damageOf(EXAMPLE)).toEqual({
    ...{ base: 8, roll: 4, strength: 3, multipliers: [1.2], bonuses: [10], physical: 28, total: 30 },
    elements: [{ element: 'fire', bonus: 5, factor: 0.5 }],
  });
});

it.each([
  ['an immune target', { ...EXAMPLE, factorFor: () => 0 }, 28],
  ['a plain target', { ...EXAMPLE, factorFor: () => 1 }, 33],
  ['a weak target', { ...EXAMPLE, factorFor: () => 1.5 }, 35],
  ['a strength of 9, which rounds down', { ...BARE, roll: 5, strength: 9 }, 4],
  ['a feeble blow', { ...BARE, strength: 3 }, 1],
  ['a feeble blow that burns', { ...BARE, modifiers: [{ damage: -9, elements: { fire: 4 } }] }, 5],
  [
    'multipliers, floored once',
    { ...BARE, roll: 3, modifiers: [{ multiplier: 1.5 }, { multiplier: 1.5 }] },
    6,
  ],
  [
    'a product that is whole, but not in binary',
    { ...BARE, roll: 100, modifiers: [{ multiplier: 1.15 }] },
    115,
  ],
  [
    'two elements, floored apart',
    { ...BARE, factorFor: () => 0.5, modifiers: [{ elements: { fire: 3, cold: 3 } }] },
    3,
  ],
  [
    'one element twice, floored together',
    { ...BARE, factorFor: () => 0.5, modifiers: [{ elements: { fire: 3 } }, { elements: { fire: 3 } }] },
    4,
  ],
])('sums %s', (_, blow, total) => {
  expect(damageOf(blow).total).toBe(total);
});

it('keeps the odds of a hit between 10 and 95', () => {
  expect([hitOdds(0, 99), hitOdds(3, 3), hitOdds(3, 2), hitOdds(99, 0)]).toEqual([10, 55, 59, 95]);
});

it('gives 30 in a real battle too, from worn gear only', () => {
  const { play, foe } = firstThat((seed) => {
    const fighter = below().game.content.classes.get('fighter');
    const content = {
      classes: [{ ...fighter, power: 8, combatGrowth: 0 }],
      items: [
        item('club', { slot: 'weapon', roll: '4' }),
        ...FOUR_KINDS.map((kind, i) => item(`charm ${i}`, kind)),
      ],
      monsters: [monster('imp', { factors: { fire: 0.5 } })],
    };
    const play = below({ seed, content });
    const [hero] = play.game.members;
    hero.stats.strength = 15;
    for (const i of FOUR_KINDS.keys()) play.grant(hero, `charm ${i}`, { worn: true });
    play.grant(hero, 'charm 2');
    const [foe] = play.meet(['imp']);
    return only('struck', play.round({ 0: { do: 'attack', target: 1 } })).length > 0 && { play, foe };
  });
  expect(foe.hp).toBe(970);
  expect(play.game.bestiary.imp.learnt).toEqual(['resists fire']);
});
