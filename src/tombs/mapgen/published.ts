// The Dungeon JSON of `treads dungeon`, which scripts rely on. Fields may be added, but not changed.
import { EAST, type Facing, NORTH, SOUTH, WEST } from '../../grid/index.ts';
import {
  ANTI_MAGIC,
  DARK,
  type DungeonMap,
  type Face,
  faceAt,
  inZone,
  type LevelMap,
  type Point,
  SIZE,
} from '../rules/maps/maps.ts';

export interface PublishedLevel extends Omit<LevelMap, 'faces' | 'zones'> {
  /** By row, then column. */
  readonly tiles: readonly (readonly Readonly<Record<Facing, Face>>[])[];
  readonly dark: readonly Point[];
  readonly antiMagic: readonly Point[];
}

export interface PublishedDungeon extends Omit<DungeonMap, 'levels'> {
  readonly levels: readonly PublishedLevel[];
}

const ROWS: readonly Point[][] = Array.from({ length: SIZE }, (_, y) =>
  Array.from({ length: SIZE }, (_, x) => ({ x, y })),
);

export function publishDungeon(dungeon: DungeonMap): PublishedDungeon {
  return { ...dungeon, levels: dungeon.levels.map(publishLevel) };
}

function publishLevel(level: LevelMap): PublishedLevel {
  const { depth, style, doors, features } = level;
  const tiles = ROWS.map((row) =>
    row.map((point) => ({
      N: faceAt(level, point, NORTH),
      E: faceAt(level, point, EAST),
      S: faceAt(level, point, SOUTH),
      W: faceAt(level, point, WEST),
    })),
  );
  const within = (zone: number): Point[] =>
    ROWS.flatMap((row) => row.filter((point) => inZone(level, point, zone)));
  return { depth, style, tiles, doors, features, dark: within(DARK), antiMagic: within(ANTI_MAGIC) };
}
