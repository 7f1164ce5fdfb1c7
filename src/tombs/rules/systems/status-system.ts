import { playAftermath } from '../battle/aftermath.ts';
import { harm, regain, relieve } from '../battle/harm.ts';
import { damageScaleOf, kindOf, learn } from '../battle/monsters.ts';
import { PASSING_STATUSES, type Status } from '../definitions/basics.ts';
import { isPoisoned } from '../heroes/condition.ts';
import { regenerationOf } from '../heroes/stats.ts';
import { type Combatant, isHero } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import { belowGround } from './below-ground.ts';

/** The percentage chance, each round, of shaking off a status. A hero's paralysis needs a cure. */
const RECOVERY: Readonly<Partial<Record<Status, number>>> = {
  asleep: 30,
  afraid: 30,
  silenced: 25,
  paralysed: 20,
};

/** After each round: poison, regeneration, and shaking things off. */
export const statusSystem = belowGround('StatusSystem', 'afflict', (game) => {
  for (const combatant of [...game.members, ...game.monsters.all()]) {
    if (isPoisoned(combatant))
      harm(game, combatant, 1 + Math.floor(Math.min(combatant.maxHp, 200) / 20), 'poison', 'poison');
    if (combatant.life !== 'alive') continue;
    for (const status of combatant.statuses) {
      const passes = !isHero(combatant) || PASSING_STATUSES.includes(status);
      if (passes && game.dice.chance(RECOVERY[status] ?? 0)) relieve(game, combatant, status);
    }
    regain(game, combatant, combatant.vigour + regrowthOf(game, combatant));
  }
  playAftermath(game);
});

function regrowthOf(game: Game, combatant: Combatant): number {
  if (isHero(combatant)) return regenerationOf(game, combatant);
  const { regenerates = 0 } = kindOf(game, combatant);
  if (regenerates > 0 && combatant.hp < combatant.maxHp) learn(game, combatant, 'regenerates');
  return Math.floor(regenerates * damageScaleOf(game, combatant));
}
