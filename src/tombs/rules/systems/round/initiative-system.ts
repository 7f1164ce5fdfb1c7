import { isSurprised } from '../../battle/commands.ts';
import { kindOf } from '../../battle/monsters.ts';
import { canAct } from '../../heroes/condition.ts';
import { classOf, statOf } from '../../heroes/stats.ts';
import { type Combatant, isHero } from '../../state/components.ts';
import type { Game } from '../../state/game.ts';
import { Round } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** More than agility and the dice can make up. */
const SWIFT = 100;

/** Rolls the initiative of everyone who has a turn this round. */
export const initiativeSystem = forEach('InitiativeSystem', 'initiative', [Round], (game) => {
  const { battle, dice } = game;
  if (!battle) return;
  game.emit({ type: 'roundBegan', round: battle.round });
  const heroes = isSurprised(game) ? [] : game.members.filter(({ order }) => order);
  const monsters =
    battle.round === 1 && battle.surprised === 'foes' ? [] : game.monsters.all().filter(canAct);
  for (const combatant of game.combatants) combatant.initiative = null;
  for (const combatant of [...heroes, ...monsters])
    combatant.initiative = speedOf(game, combatant) + dice.between(1, 10);
});

function speedOf(game: Game, combatant: Combatant): number {
  if (!isHero(combatant)) return kindOf(game, combatant).agility;
  return statOf(game, combatant, 'agility') + (classOf(game, combatant).swift ? SWIFT : 0);
}
