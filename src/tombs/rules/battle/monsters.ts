import { type Element, roll } from '../definitions/basics.ts';
import type { Band, MonsterKind } from '../definitions/monsters.ts';
import { levelsAddedBy, standardAt } from '../definitions/standard-monster.ts';
import { fromStatuses, whoIs } from '../heroes/condition.ts';
import type { Monster, ReadonlyMonster } from '../state/components.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';
import type { Battle, Group } from '../state/schemas.ts';

export const MAX_GROUPS = 4;
export const MAX_GROUP_SIZE = 9;
/** Groups behind these can be reached only by missiles and spells, and need reach themselves. */
const NEAR_GROUPS = 2;

/** No more come once a battle has had this many monsters in it. */
const MOST_MONSTERS = 60;

/** What a monster is now, with the phases that have begun. */
export function kindOf({ content }: ReadonlyGame, { kind, phase }: ReadonlyMonster): MonsterKind {
  const first = content.monsters.get(kind);
  return phase === 0 ? first : Object.assign({}, first, ...(first.phases ?? []).slice(0, phase));
}

/** How many times its kind's own damage a monster does: more than 1 in the higher tiers. */
export function damageScaleOf(game: Game, monster: Monster): number {
  return standardAt(monster.level).damage / standardAt(kindOf(game, monster).level).damage;
}

export function spawnMonster(game: Game, { id, monster }: Group): Monster {
  const kind = game.content.monsters.get(monster);
  const level = kind.level + levelsAddedBy(game.dungeon.tier);
  const hp = Math.floor((roll(game.dice, kind.hp) * standardAt(level).hp) / standardAt(kind.level).hp);
  return game.monsters.spawn({ kind: monster, group: id, level, hp, maxHp: hp });
}

export function newGroup(game: Game, id: number, monster: string): Group {
  const entry = entryFor(game, monster);
  entry.met++;
  entry.known ||=
    game.party.auras.insight !== undefined || game.content.monsters.get(monster).boss !== undefined;
  return { id, monster, known: entry.known };
}

function groupWithRoom(game: Game, monster: string): Group | undefined {
  return groupsOf(game).find(
    (group) => group.monster === monster && monstersIn(game, group.id).length < MAX_GROUP_SIZE,
  );
}

export function hasRoomFor(game: Game, monster: string): boolean {
  const fits = groupWithRoom(game, monster) !== undefined || groupsOf(game).length < MAX_GROUPS;
  return fits && game.monsters.all().length < MOST_MONSTERS;
}

/** Brings monsters into the battle, with their kin or as a group at the back. Returns those that fit. */
export function reinforce(game: Game, { monster, count }: Band): Monster[] {
  const { groups } = game.battle as Battle;
  const come: Monster[] = [];
  while (come.length < count && hasRoomFor(game, monster)) {
    const group = groupWithRoom(game, monster) ?? newGroup(game, groups.length + 1, monster);
    if (!groups.includes(group)) groups.push(group);
    come.push(spawnMonster(game, group));
  }
  return come;
}

/** The same, and tells of it. */
export function summon(game: Game, band: Band): void {
  const come = reinforce(game, band);
  if (come.length > 0) game.emit({ type: 'joined', by: whoIs(game, come[0]), count: come.length });
}

/** Whether the battle is won or fled, and waits only for VerdictSystem. */
export function isDecided(game: Game): boolean {
  const { battle } = game;
  return !battle || battle.retreating || battle.isWon === true || livingMonsters(game).length === 0;
}

/** A game, whose monsters can be changed only if it can. */
export type WithMonsters<M> = { readonly monsters: { all(): readonly M[] } };

export function monstersIn<M extends ReadonlyMonster>(game: WithMonsters<M>, group: number): M[] {
  return game.monsters.all().filter((monster) => monster.group === group && monster.life === 'alive');
}

/** Those with anyone left, from the front. */
export function groupsOf(game: ReadonlyGame): Readonly<Group>[] {
  const living = livingMonsters(game);
  return game.battle?.groups.filter(({ id }) => living.some(({ group }) => group === id)) ?? [];
}

export function livingMonsters<M extends ReadonlyMonster>(game: WithMonsters<M>): M[] {
  return game.monsters.all().filter(({ life }) => life === 'alive');
}

export function isNear(game: ReadonlyGame, group: number): boolean {
  return groupsOf(game).findIndex(({ id }) => id === group) < NEAR_GROUPS;
}

export function monsterArmour(game: ReadonlyGame, monster: ReadonlyMonster): number {
  const { armour, level } = kindOf(game, monster);
  return (
    armour +
    standardAt(monster.level).armour -
    standardAt(level).armour +
    monster.armour +
    fromStatuses(monster, 'armour')
  );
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
  game.emit({ type: 'recognised', monsters: game.content.monsters.get(group.monster).title[1] });
}
