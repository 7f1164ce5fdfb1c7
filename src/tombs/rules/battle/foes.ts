import { type Element, roll } from '../lore/basics.ts';
import type { MonsterKind } from '../lore/monsters.ts';
import type { Monster } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import type { Group } from '../state/schemas.ts';

export const MAX_GROUPS = 4;
export const MAX_GROUP_SIZE = 9;
/** Groups behind these can be reached only by missiles and spells, and need reach themselves. */
const NEAR_GROUPS = 2;

/** Each tier above the first adds this many levels to every monster. */
const LEVELS_PER_TIER = 4;

export function kindOf({ lore }: Game, { kind }: Monster): MonsterKind {
  return lore.monsters.get(kind);
}

/** How many levels a monster has beyond its kind's own. */
export function extraLevels(game: Game, monster: Monster): number {
  return monster.level - kindOf(game, monster).level;
}

export function spawnMonster(game: Game, { id, monster }: Group): Monster {
  const kind = game.lore.monsters.get(monster);
  const extra = (game.dungeon.tier - 1) * LEVELS_PER_TIER;
  const hp = Math.floor(roll(game.dice, kind.hp) * (1 + extra / 10)) + extra * 4;
  return game.monsters.spawn({ kind: monster, group: id, level: kind.level + extra, hp, maxHp: hp });
}

export function monstersIn(game: Game, group: number): Monster[] {
  return game.monsters.all().filter((monster) => monster.group === group && monster.life === 'alive');
}

/** Those with anyone left, from the front. */
export function groupsOf(game: Game): Group[] {
  return game.battle?.groups.filter(({ id }) => monstersIn(game, id).length > 0) ?? [];
}

export function isNear(game: Game, group: number): boolean {
  return groupsOf(game).findIndex(({ id }) => id === group) < NEAR_GROUPS;
}

export function monsterArmour(game: Game, monster: Monster): number {
  return kindOf(game, monster).armour + Math.floor(extraLevels(game, monster) * 0.8) + monster.armour;
}

export function monsterFactor(game: Game, monster: Monster, element: Element): number {
  const factor = kindOf(game, monster).factors?.[element] ?? 1;
  if (factor !== 1)
    learn(game, monster, `${{ 0: 'is immune to', 0.5: 'resists', 1.5: 'is weak to' }[factor]} ${element}`);
  return factor;
}

export function entryFor({ bestiary }: Game, kind: string): Game['bestiary'][string] {
  bestiary[kind] ??= { met: 0, slain: 0, known: false, learnt: [] };
  return bestiary[kind];
}

/** Notes in the bestiary something that the party has just seen. */
export function learn(game: Game, { kind }: Monster, fact: string): void {
  const { learnt } = entryFor(game, kind);
  if (!learnt.includes(fact)) learnt.push(fact);
}

export function recognise(game: Game, group: Group): void {
  if (group.known) return;
  for (const kin of game.battle?.groups ?? []) if (kin.monster === group.monster) kin.known = true;
  entryFor(game, group.monster).known = true;
  game.emit({ type: 'recognised', monsters: game.lore.monsters.get(group.monster).title[1] });
}
