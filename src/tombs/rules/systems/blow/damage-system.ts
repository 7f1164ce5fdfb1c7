import { whoIs } from '../../heroes/condition.ts';
import type { DamageSum } from '../../state/events.ts';
import { Blow, Landing } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** Takes a blow's damage from its target's HP, and tells of the hit or the miss. */
export const damageSystem = forEach('DamageSystem', 'apply', [Blow, Landing], (game, blow) => {
  const victim = game.combatant(blow.target);
  const target = whoIs(game, victim);
  const by = blow.kind === 'weapon' ? whoIs(game, game.combatant(blow.attacker)) : undefined;
  blow.isDone = 1;
  // A mod's system may have killed the target since the blow was aimed.
  if (victim.life !== 'alive') blow.lands = 0;
  if (!blow.lands) {
    blow.damage = 0;
    game.emit(by ? { type: 'missed', by, target } : { type: 'resisted', target });
    return;
  }
  const amount = Math.floor(blow.damage);
  const hp = Math.max(0, victim.hp - amount);
  blow.damage = amount;
  victim.hp = hp;
  const { sum, verb, element } = blow;
  if (by && sum) game.emit({ type: 'struck', by, target, verb, sum: changedTo(sum, amount), hp });
  else game.emit({ type: 'harmed', target, amount, element, hp });
});

/** The log shows a hit's working, which must add up whatever a mod has done. */
function changedTo(sum: DamageSum, total: number): DamageSum {
  return total === sum.total ? sum : { ...sum, total, byMods: total - sum.total };
}
