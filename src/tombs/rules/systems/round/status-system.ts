import { applyEffects } from '../../battle/effects.ts';
import { harm, regain, relieve } from '../../battle/harm.ts';
import { traitsOf } from '../../battle/traits.ts';
import { canBeHarmed } from '../../heroes/condition.ts';
import { regenerationOf } from '../../heroes/stats.ts';
import { type Combatant, isHero } from '../../state/components.ts';
import type { Game } from '../../state/game.ts';
import { belowGround } from '../define.ts';

/** After each round, for each hero and monster: poison ticks, statuses may be shaken off, and HP regenerates. */
export const statusSystem = belowGround('StatusSystem', 'afflict', (game) => {
  for (const combatant of game.combatants) {
    suffer(game, combatant);
    if (combatant.life !== 'alive') continue;
    for (const { name, lasts, recovery = 0 } of combatant.statusKinds) {
      const canPass = !isHero(combatant) || lasts === 'battle';
      if (canPass && game.dice.chance(recovery)) relieve(game, combatant, name);
    }
    regain(game, combatant, combatant.vigour + regrowthOf(game, combatant));
  }
});

function suffer(game: Game, combatant: Combatant): void {
  const damage = 1 + Math.floor(Math.min(combatant.maxHp, 200) / 20);
  for (const { noun, hurts, eachRound } of combatant.statusKinds) {
    if (hurts && canBeHarmed(combatant)) harm(game, combatant, damage, noun, hurts);
    if (eachRound) applyEffects(game, [combatant], { cause: noun, effects: eachRound, unremarked: true });
  }
}

function regrowthOf(game: Game, combatant: Combatant): number {
  if (isHero(combatant)) return regenerationOf(game, combatant);
  return traitsOf(game, combatant).reduce(
    (sum, { trait, bearer }) => sum + (trait.regains?.(bearer) ?? 0),
    0,
  );
}
