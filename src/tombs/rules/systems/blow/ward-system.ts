import { isHero } from '../../state/components.ts';
import { Blow, Landing } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** Defending halves the damage of a spell or a breath, and each point of ward takes off a tenth. */
export const wardSystem = forEach('WardSystem', 'modify', [Blow, Landing], (game, blow) => {
  if (blow.kind !== 'effect') return;
  const target = game.combatant(blow.target);
  const braced = isHero(target) && target.order?.do === 'defend' ? 0.5 : 1;
  blow.damage = (blow.damage * braced * (10 - target.ward)) / 10;
});
