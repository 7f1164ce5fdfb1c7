import { whoIs } from '../../heroes/condition.ts';
import { Action } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** A status such as fear may cost the actor its turn. */
export const falterSystem = forEach('FalterSystem', 'choose', [Action], (game, action) => {
  const actor = game.combatant(action.actor);
  const status = actor.statusKinds.find(({ falters }) => falters && game.dice.chance(falters));
  if (!status) return;
  action.isLost = 1;
  game.emit({ type: 'faltered', by: whoIs(game, actor), why: status.name });
});
