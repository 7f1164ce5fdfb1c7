import { hasRoomFor, kindOf, livingMonsters, MAX_GROUP_SIZE, monstersIn } from '../../battle/monsters.ts';
import type { Ability } from '../../definitions/monsters.ts';
import { BOONS } from '../../definitions/powers.ts';
import { whoIs } from '../../heroes/condition.ts';
import type { Monster } from '../../state/components.ts';
import type { Game } from '../../state/game.ts';
import type { MonsterOrder } from '../../state/schemas.ts';
import { Action, type Deed } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** A monster follows a mod's order, finishes what it has wound up, tries its abilities in turn, or else attacks. */
export const monsterChoiceSystem = forEach('MonsterChoiceSystem', 'choose', [Action], (game, action) => {
  const monster = game.monsters.byId(action.actor);
  if (!monster) return;
  const { order } = monster;
  monster.order = null;
  if (!action.isLost) action.deed = order ? deedOf(order) : choose(game, monster);
});

function deedOf(order: MonsterOrder): Deed | null {
  if (order.do === 'attack') return { do: 'monsterAttack', target: order.target };
  if (order.do === 'cast')
    return { do: 'ability', ability: { type: 'spell', spell: order.spell, chance: 100 } };
  return order.do === 'flee' ? { do: 'ability', ability: { type: 'flee', chance: 100 } } : null;
}

function choose(game: Game, monster: Monster): Deed | null {
  const { abilities = [] } = kindOf(game, monster);
  const ability =
    abilities[monster.readied - 1] ??
    abilities.find((each) => isApt(game, monster, each) && game.dice.chance(each.chance));
  if (!ability) return { do: 'monsterAttack' };
  if (ability.type === 'power' && ability.warning && !monster.readied) {
    monster.readied = abilities.indexOf(ability) + 1;
    game.emit({ type: 'readied', by: whoIs(game, monster), warning: ability.warning });
    return null;
  }
  monster.readied = 0;
  return { do: 'ability', ability };
}

function isTime(game: Game, monster: Monster, when: Ability['when']): boolean {
  if (when === 'opening') return game.battle?.round === (game.battle?.surprised === 'foes' ? 2 : 1);
  if (when === 'alone') return monstersIn(game, monster.group).length === 1;
  return when === undefined || monster.hp * 2 <= monster.maxHp;
}

/** A monster does not waste its turn on what could do nothing. */
function isApt(game: Game, monster: Monster, ability: Ability): boolean {
  if (ability.type === 'flee') return monster.loot > 0 || isTime(game, monster, ability.when ?? 'hurt');
  if (!isTime(game, monster, ability.when)) return false;
  if (ability.type === 'call') {
    const isFull = !ability.monster && monstersIn(game, monster.group).length === MAX_GROUP_SIZE;
    return !isFull && hasRoomFor(game, ability.monster ?? monster.kind);
  }
  const { effects, target } =
    ability.type === 'spell' ? game.content.spells.get(ability.spell) : ability.power;
  const [first] = effects;
  if (first?.type === 'dispel') return game.members.some((hero) => BOONS.some((boon) => hero[boon] > 0));
  if (first?.type === 'boon' && first.amount > 0) return monster[first.boon] < first.amount;
  const patients = target === 'self' ? [monster] : livingMonsters(game);
  return first?.type !== 'heal' || patients.some(({ hp, maxHp }) => hp < maxHp);
}
