// The guardians of the stairs, and the boss.
import type { Boss, MonsterKind } from '../definitions/monsters.ts';
import { DEPTHS, type DungeonMap, type Feature, type LevelMap, tileOf } from '../maps/maps.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';
import type { Dungeon, ReadonlyDungeon } from '../state/schemas.ts';

export type Keeper = MonsterKind & { readonly boss: Boss };

/** The stairs down, or on the last level the boss's hall. */
export function isWayOn({ depth }: LevelMap, feature: Feature): boolean {
  return feature.kind === 'boss' || (feature.kind === 'stairs' && feature.to[0].depth > depth);
}

/** The guardian or the boss that still holds a feature. */
export function keeperOf(
  { content }: ReadonlyGame,
  dungeon: ReadonlyDungeon,
  level: LevelMap,
  feature: Feature | undefined,
): Keeper | undefined {
  if (!feature || !isWayOn(level, feature)) return undefined;
  const { depth } = level;
  const name = feature.kind === 'boss' ? dungeon.boss : dungeon.guardians?.[depth];
  const isBeaten = dungeon.spent.includes(tileOf({ depth, x: feature.x, y: feature.y }));
  return name === undefined || isBeaten ? undefined : (content.monsters.get(name) as Keeper);
}

/** Picks a new dungeon's guardians, boss and tale. */
export function appointKeepers(
  game: Game,
  { seed, theme }: DungeonMap,
): Pick<Dungeon, 'boss' | 'guardians' | 'tale'> {
  const dice = game.fixedDice('boss', seed);
  const pick = <T>(choices: readonly T[]): T | undefined =>
    choices.length > 0 ? dice.pick(choices) : undefined;
  const keepers = (guards?: number): MonsterKind[] =>
    game.content.monsters.all.filter(({ boss }) => boss && boss.guards === guards);
  const tale = pick(game.content.tales.all.filter((each) => each.theme === theme));
  const guardians: Record<number, string> = {};
  for (let depth = 1; depth < DEPTHS; depth++) {
    const guardian = pick(keepers(depth));
    if (guardian) guardians[depth] = guardian.name;
  }
  return { guardians, boss: tale?.boss ?? dice.pick(keepers()).name, ...(tale && { tale: tale.name }) };
}
