// What a hero can do with a turn. Defending takes no action: the systems of a blow look at the order.

import type { System } from '../../../../engine/index.ts';
import { strike } from '../../battle/blows.ts';
import { planPower } from '../../battle/casting.ts';
import { isPossible, oddsToHide } from '../../battle/orders.ts';
import { weakestOf } from '../../battle/weapons.ts';
import { whoIs } from '../../heroes/condition.ts';
import { classOf, swingsOf } from '../../heroes/stats.ts';
import type { Hero } from '../../state/components.ts';
import type { Game } from '../../state/game.ts';
import { Action, type Deed } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

function heroSystem(name: string, run: (game: Game, hero: Hero, deed: Deed) => void): System {
  return forEach(name, 'attempt', [Action], (game, { actor, deed, isLost }) => {
    const hero = deed && !isLost && game.heroes.byId(actor);
    if (hero) run(game, hero, deed);
  });
}

/** Each swing goes at the weakest of the group. */
export const attackSystem = heroSystem('AttackSystem', (game, hero, deed) => {
  if (deed.do !== 'attack') return;
  for (let swings = swingsOf(game, hero); swings > 0; swings--) {
    const monster = weakestOf(game, deed.target);
    if (!monster) return;
    strike(game, hero, monster);
    if (classOf(game, hero).cleaves && monster.life !== 'alive') swings++;
  }
});

export const hideSystem = heroSystem('HideSystem', (game, hero, deed) => {
  if (deed.do !== 'hide') return;
  const by = whoIs(game, hero);
  hero.hidden = Number(game.dice.chance(oddsToHide(game, hero)));
  game.emit(hero.hidden ? { type: 'hid', by } : { type: 'faltered', by, why: 'seen' });
});

/** Spells, items and feats, any of which gives away a hidden hero. */
export const powerSystem = heroSystem('PowerSystem', (game, hero, deed) => {
  if (deed.do !== 'cast' && deed.do !== 'use' && deed.do !== 'feat') return;
  // A mod's system may have changed things since the deed was chosen.
  if (!isPossible(game, hero, deed)) return;
  planPower(game, hero, deed, 'battle')();
  hero.hidden = 0;
});
