// What a party can expect of a dungeon.
import type { Dungeon, Game, MonsterKind } from '../../../rules/view.ts';
import { advisedLevel, DEPTHS, isWayOn, keeperOf, levelsAddedBy } from '../../../rules/view.ts';

/** The levels of a party at the entrance of a tier and at its end: "1–13". */
export function levelsFor(tier: number): string {
  const levelAt = (depth: number): number => Math.round(advisedLevel(depth + levelsAddedBy(tier)));
  return `${levelAt(1)}–${levelAt(DEPTHS + 1)}`;
}

interface LevelInfo {
  readonly depth: number;
  readonly keeper?: MonsterKind;
  readonly isBeaten: boolean;
}

/** Each level, with its guardian or its boss. */
export function levelsOf(game: Game, dungeon: Dungeon): LevelInfo[] {
  return game.mapOf(dungeon.id).levels.map((level) => {
    const { depth, features } = level;
    const name = depth === DEPTHS ? dungeon.boss : dungeon.guardians?.[depth];
    if (name === undefined) return { depth, isBeaten: false };
    const isBeaten = features.some((each) => isWayOn(level, each) && !keeperOf(game, dungeon, level, each));
    return { depth, keeper: game.content.monsters.get(name), isBeaten };
  });
}
