import { monsterFactor } from '../../battle/monsters.ts';
import { heroFactor } from '../../heroes/stats.ts';
import { isHero } from '../../state/components.ts';
import { Blow, Landing } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** Multiplies the damage of a spell or a breath by the target's factor for its element. */
export const resistanceSystem = forEach('ResistanceSystem', 'modify', [Blow, Landing], (game, blow) => {
  if (blow.kind !== 'effect' || !blow.element) return;
  const target = game.combatant(blow.target);
  blow.damage *= isHero(target)
    ? heroFactor(game, target, blow.element)
    : monsterFactor(game, target, blow.element);
});
