import { kindOf, learn } from '../battle/foes.ts';
import { harm, heal, relieve } from '../battle/harm.ts';
import { isPoisoned } from '../heroes/condition.ts';
import { PASSING_STATUSES, type Status } from '../lore/basics.ts';
import { isHero } from '../state/components.ts';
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
    if (isHero(combatant) || combatant.hp === combatant.maxHp) continue;
    const { regenerates } = kindOf(game, combatant);
    if (!regenerates) continue;
    heal(game, combatant, regenerates);
    learn(game, combatant, 'regenerates');
  }
});
