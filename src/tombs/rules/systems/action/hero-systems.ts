// What a hero can do with a turn. Defending takes no action: the systems of a blow look at the order.

import { strike } from '../../battle/blows.ts';
import { planPower } from '../../battle/casting.ts';
import { isPossible, oddsToHide } from '../../battle/orders.ts';
import { weakestOf } from '../../battle/weapons.ts';
import { whoIs } from '../../heroes/condition.ts';
import { classOf, swingsOf } from '../../heroes/stats.ts';

import { attemptSystem } from './attempt.ts';

/** Each swing goes at the weakest of the group. */
export const attackSystem = attemptSystem('AttackSystem', ['attack'], (game, hero, deed) => {
  for (let swings = swingsOf(game, hero); swings > 0; swings--) {
    const monster = weakestOf(game, deed.target);
    if (!monster) return;
    strike(game, hero, monster);
    if (classOf(game, hero).cleaves && monster.life !== 'alive') swings++;
  }
});

export const hideSystem = attemptSystem('HideSystem', ['hide'], (game, hero) => {
  const by = whoIs(game, hero);
  hero.hidden = Number(game.dice.chance(oddsToHide(game, hero)));
  game.emit(hero.hidden ? { type: 'hid', by } : { type: 'faltered', by, why: 'seen' });
});

/** Spells, items and feats, any of which gives away a hidden hero. */
export const powerSystem = attemptSystem('PowerSystem', ['cast', 'use', 'feat'], (game, hero, deed) => {
  if (!isPossible(game, hero, deed)) return;
  planPower(game, hero, deed, 'battle')();
  hero.hidden = 0;
});
