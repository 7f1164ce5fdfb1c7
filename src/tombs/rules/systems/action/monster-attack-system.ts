import { dealBlow } from '../../battle/blows.ts';
import { preyOf } from '../../battle/monster-targets.ts';
import { isNear, kindOf } from '../../battle/monsters.ts';
import { canAct, frontRow, standing } from '../../heroes/condition.ts';
import type { Monster } from '../../state/components.ts';
import { Action } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** A monster makes all its attacks. Haste repeats the first, and slowness drops the last, but never the only one. */
export const monsterAttackSystem = forEach(
  'MonsterAttackSystem',
  'attempt',
  [Action],
  (game, { actor, deed, isLost }) => {
    if (deed?.do !== 'maul' || isLost) return;
    const monster = game.combatant(actor) as Monster;
    const { attacks, reach } = kindOf(game, monster);
    if (attacks.length === 0 || !(reach || isNear(game, monster.group))) return;
    for (let i = 0; i < Math.max(1, attacks.length + monster.haste) && canAct(monster); i++) {
      const exposed = reach ? standing(game) : frontRow(game);
      if (exposed.length === 0) return;
      const prey = standing(game).find(({ id }) => id === deed.target) ?? preyOf(game, monster, exposed);
      dealBlow(game, {
        kind: 'weapon',
        attacker: actor,
        target: prey.id,
        attack: attacks[i % attacks.length],
      });
    }
  },
);
