import { applyEffects } from '../../battle/effects.ts';
import { heal } from '../../battle/harm.ts';
import { damageScaleOf, learn } from '../../battle/monsters.ts';
import type { Attack } from '../../definitions/monsters.ts';
import { gearOf } from '../../heroes/stats.ts';
import { isHero } from '../../state/components.ts';
import { Blow, Landing } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** What a weapon's hit does besides its damage: the effects of a hero's gear, or of a monster's attack. */
export const onHitSystem = forEach('OnHitSystem', 'react', [Blow, Landing], (game, blow) => {
  if (blow.kind !== 'weapon' || !blow.lands) return;
  const [attacker, target] = [game.combatant(blow.attacker), game.combatant(blow.target)];
  if (isHero(attacker)) {
    const effects = gearOf(game, attacker)
      .filter(({ onHit }) => onHit)
      .flatMap(({ onHit = [] }) => onHit);
    applyEffects(game, [target], { cause: attacker, effects, unremarked: true });
    return;
  }
  const { leeches, effects = [] } = blow.attack as Attack;
  if (leeches && attacker.life === 'alive' && attacker.hp < attacker.maxHp) {
    learn(game, attacker, 'feeds on the wounds that it gives');
    heal(game, attacker, blow.damage);
  }
  applyEffects(game, [target], { cause: attacker, effects, scale: damageScaleOf(game, attacker) });
});
