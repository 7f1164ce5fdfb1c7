import { Round } from '../../state/temporary.ts';
import { canTakeTurn } from '../action/attempt.ts';
import { forEach } from '../define.ts';

/** Gives each hero and monster its turn, by the `action` schedule, the highest initiative first. */
export const combatSystem = forEach('CombatSystem', 'act', [Round], (game) => {
  const actors = game.combatants.filter(({ initiative }) => initiative !== null);
  actors.sort((a, b) => Number(b.initiative) - Number(a.initiative));
  for (const actor of actors) {
    actor.initiative = null;
    if (canTakeTurn(game, actor)) game.actions.during({ actor: actor.id }, () => game.run('action'));
  }
});
