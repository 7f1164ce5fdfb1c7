import { kindOf, learn } from '../battle/foes.ts';
import { harm, heal, relieve } from '../battle/harm.ts';
import { PASSING_STATUSES, type Status } from '../lore/basics.ts';
import { AURAS } from '../lore/powers.ts';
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
const STEPS_PER_POISON = 4;

const isPoisoned = ({ life, statuses }: Combatant): boolean =>
  life === 'alive' && statuses.includes('poisoned') && !statuses.includes('stoned');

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

/** After each step: poison bites, and auras burn down. */
export const wearSystem = belowGround('WearSystem', 'wear', (game: Game) => {
  const { auras, steps } = game.party;
  if (steps % STEPS_PER_POISON === 0)
    for (const hero of game.members.filter(isPoisoned)) harm(game, hero, 1, 'poison', 'poison');
  // Whatever a trap or a story inflicted that belongs in a battle passes with a step.
  for (const hero of game.battle ? [] : game.members)
    for (const status of PASSING_STATUSES) relieve(game, hero, status);
  for (const aura of AURAS) {
    const left = auras[aura];
    if (left === undefined) continue;
    auras[aura] = left - 1;
    if (left > 1) continue;
    delete auras[aura];
    game.emit({ type: 'aura', aura, lit: false });
  }
});
