// What monsters do out of turn, once they have been hurt: their death throes, and a boss's change of phase.

import { endBattleStatuses } from '../../battle/harm.ts';
import { kindOf, learn, summon } from '../../battle/monsters.ts';
import { traitsOf } from '../../battle/traits.ts';
import { standing, whoIs } from '../../heroes/condition.ts';
import type { Monster } from '../../state/components.ts';
import type { Game } from '../../state/game.ts';
import { Action } from '../../state/temporary.ts';
import { belowGround, forEach } from '../define.ts';

export const aftermathSystem = forEach('AftermathSystem', 'aftermath', [Action], playAftermath);

/** The same, for what StatusSystem has done. */
export const statusAftermathSystem = belowGround('StatusAftermathSystem', 'afflict', playAftermath);

export function playAftermath(game: Game): void {
  for (const monster of game.monsters.all()) {
    if (standing(game).length === 0) return;
    if (monster.dying) {
      monster.dying = 0;
      for (const { trait, bearer } of traitsOf(game, monster)) trait.onDeath?.(bearer);
    } else if (monster.life === 'alive') {
      changePhase(game, monster);
    }
  }
}

function changePhase(game: Game, monster: Monster): void {
  const next = kindOf(game, monster).phases?.[monster.phase];
  if (!next || monster.hp * 100 > monster.maxHp * next.below) return;
  Object.assign(monster, { phase: monster.phase + 1, readied: 0 });
  learn(game, monster, 'changes when it is hurt');
  game.emit({ type: 'transformed', by: whoIs(game, monster), text: next.text });
  endBattleStatuses(game, monster);
  for (const band of next.summons ?? []) summon(game, band);
  changePhase(game, monster);
}
