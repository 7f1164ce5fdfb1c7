import { strike } from '../../battle/blows.ts';
import { traitsOf } from '../../battle/traits.ts';
import { whoIs } from '../../heroes/condition.ts';
import { classOf } from '../../heroes/stats.ts';
import { isHero, type Monster } from '../../state/components.ts';
import { Blow, Landing } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** The target answers a weapon: a hero with a riposte to a miss, and a monster by its traits, such as thorns. */
export const counterSystem = forEach('CounterSystem', 'react', [Blow, Landing], (game, blow) => {
  if (blow.kind !== 'weapon') return;
  const [attacker, target] = [game.combatant(blow.attacker), game.combatant(blow.target)];
  if (target.life !== 'alive') return;
  if (!isHero(target)) {
    for (const { trait, bearer } of blow.lands ? traitsOf(game, target) : []) trait.afterHit?.(bearer, blow);
    return;
  }
  const { ripostes } = classOf(game, target);
  if (blow.lands || !ripostes || !game.dice.chance(ripostes)) return;
  game.emit({ type: 'riposted', by: whoIs(game, target) });
  strike(game, target, attacker as Monster);
});
