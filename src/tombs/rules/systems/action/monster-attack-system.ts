import { dealBlow } from '../../battle/blows.ts';
import { preyOf } from '../../battle/monster-targets.ts';
import { isNear, kindOf } from '../../battle/monsters.ts';
import { canAct, frontRow, standing } from '../../heroes/condition.ts';

import { attemptSystem } from './attempt.ts';

/** A monster makes all its attacks. Haste repeats the first, and slowness drops the last, but never the only one. */
export const monsterAttackSystem = attemptSystem(
  'MonsterAttackSystem',
  ['monsterAttack'],
  (game, monster, deed) => {
    const { attacks, reach } = kindOf(game, monster);
    if (attacks.length === 0 || !(reach || isNear(game, monster.group))) return;
    for (let i = 0; i < Math.max(1, attacks.length + monster.haste) && canAct(monster); i++) {
      const exposed = reach ? standing(game) : frontRow(game);
      if (exposed.length === 0) return;
      const prey = standing(game).find(({ id }) => id === deed.target) ?? preyOf(game, monster, exposed);
      dealBlow(game, {
        kind: 'weapon',
        attacker: monster.id,
        target: prey.id,
        attack: attacks[i % attacks.length],
      });
    }
  },
);
