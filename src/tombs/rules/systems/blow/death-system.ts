import { kill } from '../../battle/harm.ts';
import { traitsOf } from '../../battle/traits.ts';
import { isHero } from '../../state/components.ts';
import { Blow, Landing } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** Kills a target that is left with no HP, unless one of its traits saves it. */
export const deathSystem = forEach('DeathSystem', 'apply', [Blow, Landing], (game, blow) => {
  const target = game.combatant(blow.target);
  if (!blow.lands || target.hp > 0 || target.life !== 'alive') return;
  const isSaved =
    !isHero(target) && traitsOf(game, target).some(({ trait, bearer }) => trait.savesFromDeath?.(bearer));
  if (!isSaved) kill(game, target, blow.attacker ? game.combatant(blow.attacker) : blow.cause);
});
