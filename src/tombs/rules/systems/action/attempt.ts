import type { System } from '../../../../engine/index.ts';
import { isDecided } from '../../battle/monsters.ts';
import { canAct, standing } from '../../heroes/condition.ts';
import type { Combatant, Hero, Monster } from '../../state/components.ts';
import type { Game } from '../../state/game.ts';
import { Action, type Deed } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

type ActorOf<Do> = Do extends 'monsterAttack' | 'ability' ? Monster : Hero;

export function canTakeTurn(game: Game, actor: Combatant): boolean {
  return canAct(actor) && !isDecided(game) && standing(game).length > 0;
}

/** A system that does some kinds of deed, if the actor still can: a mod may have changed things since the choice. */
export function attemptSystem<Do extends Deed['do']>(
  name: string,
  deeds: readonly Do[],
  run: (game: Game, actor: ActorOf<Do>, deed: Deed & { do: Do }) => void,
): System {
  return forEach(name, 'attempt', [Action], (game, { actor, deed, isLost }) => {
    if (!deed || isLost || !deeds.some((each) => each === deed.do)) return;
    const combatant = game.combatants.find(({ id }) => id === actor);
    if (combatant && canTakeTurn(game, combatant))
      run(game, combatant as ActorOf<Do>, deed as Deed & { do: Do });
  });
}
