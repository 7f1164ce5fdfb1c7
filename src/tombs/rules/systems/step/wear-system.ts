import { endBattleStatuses, harm, regain } from '../../battle/harm.ts';
import { AURAS } from '../../definitions/powers.ts';
import { canBeHarmed } from '../../heroes/condition.ts';
import { regenerationOf } from '../../heroes/stats.ts';
import type { Game } from '../../state/game.ts';
import { belowGround } from '../define.ts';

const STEPS_PER_PULSE = 4;
const MENDING = 2;

/** After each step: poison ticks, wounds mend, and auras burn down. */
export const wearSystem = belowGround('WearSystem', 'upkeep', (game: Game) => {
  const { auras, steps } = game.party;
  game.party.gloom = 0;
  for (const hero of steps % STEPS_PER_PULSE === 0 ? game.members : []) {
    for (const { noun, hurts } of hero.statusKinds)
      if (hurts && canBeHarmed(hero)) harm(game, hero, 1, noun, hurts);
    regain(game, hero, regenerationOf(game, hero) + (auras.mending ? MENDING : 0));
  }
  // Whatever a trap or a story inflicted that belongs in a battle passes with a step.
  for (const hero of game.battle ? [] : game.members) endBattleStatuses(game, hero);
  for (const aura of AURAS) {
    const left = auras[aura];
    if (left === undefined) continue;
    auras[aura] = left - 1;
    if (left > 1) continue;
    delete auras[aura];
    game.emit({ type: 'aura', aura, lit: false });
  }
});
