import { relieve } from '../../battle/harm.ts';
import { Blow, Landing } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** Being hurt may end a status, as it does sleep. */
export const wakeSystem = forEach('WakeSystem', 'apply', [Blow, Landing], (game, blow) => {
  const target = game.combatant(blow.target);
  if (blow.damage <= 0 || target.life !== 'alive') return;
  for (const { name, brokenByHarm } of target.statusKinds)
    if (brokenByHarm && game.dice.chance(brokenByHarm)) relieve(game, target, name);
});
