import { expect, it } from 'vitest';
import { item } from '../../testing/content.ts';
import { inTown } from '../../testing/scenes.ts';
import { armourOf, damageRange, wearing } from '../view.ts';

it('works out what an item would do for a hero, who is left as they were', () => {
  const items = [
    item('monsterAttack', { slot: 'weapon', roll: '10d2' }),
    item('cap', { slot: 'helm', armour: 3 }),
  ];
  const { game, campaign } = inTown({ content: { items } });
  const [hero] = game.members;
  const before = campaign.snapshot();
  const [maul, cap] = items.map((each) => wearing(game, hero, each));
  expect(armourOf(game, cap)).toBe(armourOf(game, hero) + 3);
  const [least, most] = damageRange(game, maul);
  expect(most - least).toBe(10);
  expect(campaign.snapshot()).toEqual(before);
});
