import { canAct, whoIs } from '../../heroes/condition.ts';
import { classOf } from '../../heroes/stats.ts';
import type { Hero } from '../../state/components.ts';
import { Blow, Landing } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

const isLow = ({ hp, maxHp }: Hero): boolean => hp * 3 <= maxHp;

/** A hero of a class that covers takes the attacks on a friend who is down to a third of their HP. */
export const coverSystem = forEach('CoverSystem', 'aim', [Blow, Landing], (game, blow) => {
  const hero = blow.kind === 'weapon' && game.heroes.byId(blow.target);
  if (!hero || !isLow(hero)) return;
  const champion = game.members.find(
    (other) => classOf(game, other).covers && canAct(other) && !isLow(other),
  );
  if (!champion) return;
  game.emit({ type: 'covered', by: whoIs(game, champion), target: whoIs(game, hero) });
  blow.target = champion.id;
});
