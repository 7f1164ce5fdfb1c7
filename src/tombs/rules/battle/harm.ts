import { clamp, type Element, type Status } from '../definitions/basics.ts';
import { standardAt } from '../definitions/standard-monster.ts';
import { canBeHarmed, whoIs } from '../heroes/condition.ts';
import { killHero } from '../heroes/death.ts';
import { type Combatant, isHero, type Monster } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import { dealBlow } from './blows.ts';
import { entryFor, kindOf } from './monsters.ts';

/** Who or what is behind an effect: a combatant, or words for the hall such as "a pit". */
export type Cause = Combatant | string;

/** The damage of a status or a curse, which nothing resists. */
export function harm(game: Game, target: Combatant, damage: number, cause: string, element?: Element): void {
  dealBlow(game, { kind: 'status', cause, target: target.id, damage, element });
}

export function heal(game: Game, target: Combatant, most: number): void {
  const amount = Math.min(most, target.maxHp - target.hp);
  target.hp += amount;
  game.emit({ type: 'healed', target: whoIs(game, target), amount, hp: target.hp });
}

/** The slow change of HP that gear and vigour bring, in either direction. It never kills. */
export function regain(game: Game, target: Combatant, amount: number): void {
  if (!canBeHarmed(target)) return;
  const hp = clamp(target.hp + amount, 1, target.maxHp);
  if (game.battle && hp > target.hp) heal(game, target, amount);
  else if (game.battle && hp < target.hp) harm(game, target, target.hp - hp, 'a curse');
  // Between battles it makes no event, which would fill the log and stop every walk.
  else target.hp = hp;
}

export function relieve(game: Game, target: Combatant, status: Status): void {
  if (!target.statuses.includes(status)) return;
  target.statuses = target.statuses.filter((other) => other !== status);
  game.emit({ type: 'recovered', target: whoIs(game, target), status });
}

/** Ends the statuses that last only for a battle. */
export function endBattleStatuses(game: Game, target: Combatant): void {
  if (target.statuses.length === 0) return;
  for (const { name, lasts } of game.content.statuses.all)
    if (lasts === 'battle') relieve(game, target, name);
}

export function kill(game: Game, target: Combatant, cause: Cause): void {
  game.emit({ type: 'died', target: whoIs(game, target) });
  if (isHero(target)) {
    killHero(game, target, `to ${describe(game, cause)}`);
    return;
  }
  if (typeof cause !== 'string' && isHero(cause)) cause.kills++;
  slayMonster(game, target);
}

function describe(game: Game, cause: Cause): string {
  if (typeof cause === 'string') return cause;
  if (isHero(cause)) return cause.name;
  const kind = kindOf(game, cause);
  const [title] = kind.title;
  if (kind.boss) return `the ${title.replace(/^the /i, '')}`;
  return /^(\p{Lu}|the )/u.test(title) ? title : `${/^[aeiou]/.test(title) ? 'an' : 'a'} ${title}`;
}

/** The entity stays until the battle ends, so nothing that is looping over monsters finds another in its place. */
function slayMonster(game: Game, monster: Monster): void {
  const { battle, dice, town, party } = game;
  Object.assign(monster, { hp: 0, life: 'dead', dying: 1 });
  entryFor(game, monster.kind).slain++;
  for (const quest of town.quests)
    if (quest.taken && quest.monster === monster.kind && quest.dungeon === party.dungeon) quest.slain++;
  if (!battle) return;
  const { weight, hoards = 1 } = kindOf(game, monster);
  const { experience, gold } = standardAt(monster.level);
  battle.experience += Math.round(experience * weight);
  battle.gold += Math.round((gold * weight * hoards * dice.between(50, 150)) / 100) + monster.loot;
}
