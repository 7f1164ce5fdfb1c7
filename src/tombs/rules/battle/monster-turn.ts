import type { Ability } from '../definitions/monsters.ts';
import { BOONS, type Power } from '../definitions/powers.ts';
import { best, frontRow, standing, whoIs } from '../heroes/condition.ts';
import type { Combatant, Monster } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import { isMagicDead } from './casting.ts';
import { applyEffects } from './effects.ts';
import { maul, preyOf } from './monster-blows.ts';
import {
  damageScaleOf,
  hasRoomFor,
  kindOf,
  learn,
  livingMonsters,
  MAX_GROUP_SIZE,
  monstersIn,
  reinforce,
} from './monsters.ts';

const HELP_COMES = 60;

export function takeMonsterTurn(game: Game, monster: Monster): void {
  const { abilities = [] } = kindOf(game, monster);
  const ability =
    abilities[monster.readied - 1] ??
    abilities.find((each) => isApt(game, monster, each) && game.dice.chance(each.chance));
  if (!ability) {
    maul(game, monster);
  } else if (ability.type === 'power' && ability.warning && !monster.readied) {
    monster.readied = abilities.indexOf(ability) + 1;
    game.emit({ type: 'readied', by: whoIs(game, monster), warning: ability.warning });
  } else {
    monster.readied = 0;
    useAbility(game, monster, ability);
  }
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

function useAbility(game: Game, monster: Monster, ability: Ability): void {
  const by = whoIs(game, monster);
  if (ability.type === 'flee') {
    // It leaves the battle, and is worth nothing.
    monster.life = 'dead';
    learn(game, monster, 'runs away');
    game.emit({ type: 'fled', by });
  } else if (ability.type === 'call') {
    const came = game.dice.chance(HELP_COMES);
    if (came) reinforce(game, { monster: ability.monster ?? monster.kind, count: 1 });
    learn(game, monster, 'calls for help');
    game.emit({ type: 'called', by, came });
  } else if (ability.type === 'power') {
    learn(game, monster, ability.verb);
    game.emit({ type: 'unleashed', by, verb: ability.verb });
    unleash(game, monster, ability.power);
  } else if (isMagicDead(game) || monster.statuses.includes('silenced')) {
    game.emit({ type: 'faltered', by, why: isMagicDead(game) ? 'antiMagic' : 'silenced' });
  } else {
    learn(game, monster, `casts {${ability.spell}}`);
    game.emit({ type: 'cast', by, spell: ability.spell });
    unleash(game, monster, game.content.spells.get(ability.spell));
  }
}

export function unleash(game: Game, monster: Monster, { target, effects }: Power): void {
  const targets: Record<Power['target'], () => Combatant[]> = {
    self: () => [monster],
    ally: () => [best([monster, ...livingMonsters(game)], ({ hp, maxHp }) => (hp > 0 ? maxHp - hp : -1))],
    party: () => monstersIn(game, monster.group),
    foe: () => [preyOf(game, monster, standing(game))],
    group: () => frontRow(game),
    foes: () => game.members,
  };
  applyEffects(game, targets[target](), { cause: monster, effects, scale: damageScaleOf(game, monster) });
}
