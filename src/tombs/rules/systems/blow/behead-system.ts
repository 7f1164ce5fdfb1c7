import { kill } from '../../battle/harm.ts';
import { kindOf } from '../../battle/monsters.ts';
import { classOf } from '../../heroes/stats.ts';
import type { Monster } from '../../state/components.ts';
import { Blow, Landing } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** A hit by a hero of a class that beheads may kill outright. */
export const beheadSystem = forEach('BeheadSystem', 'react', [Blow, Landing], (game, blow) => {
  const hero = blow.kind === 'weapon' && blow.lands && game.heroes.byId(blow.attacker);
  if (!hero || !classOf(game, hero).beheads) return;
  const monster = game.combatant(blow.target) as Monster;
  if (monster.life !== 'alive' || kindOf(game, monster).boss) return;
  if (game.dice.chance(Math.min(30, 8 + 2 * (hero.level - monster.level)))) kill(game, monster, hero);
});
