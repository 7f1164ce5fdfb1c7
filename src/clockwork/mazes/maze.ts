// Small dungeons of one level, drawn as text.
import { frozen } from '../../engine/index.ts';
import { BreadthFirstSearch, DIRECTIONS, DX, DY } from '../../grid/index.ts';
import {
  beside,
  DEPTHS,
  type DungeonMap,
  FACES,
  type Face,
  type Feature,
  isPlainWay,
  type LevelMap,
  type Point,
  packFaces,
  placeOf,
  SIZE,
  tileOf,
} from '../../tombs/rules/index.ts';
import { facingAtEntrance } from '../level-run.ts';

/** Somewhere for a scout to run: the first level of `map`. */
export interface Maze {
  readonly map: DungeonMap;
  /** In tiles, from the level's top left corner. */
  readonly width: number;
  readonly height: number;
  /** The entrance, where the party waits. */
  readonly home: Point;
  readonly facing: number;
  readonly flag?: Point;
  readonly chests: readonly Point[];
  /** Where the patrols start. */
  readonly patrols: readonly Point[];
}

/** In the order of `DIRECTIONS`. */
const ARROWS = '>v<^';
const EDGES: Readonly<Record<string, Face>> = { '-': 'wall', '|': 'wall', D: 'door', ' ': 'open' };
const TILES = ` *$P${ARROWS}`;

/**
 * Reads a drawing in which tiles and the faces between them take turns, with `+` at each corner.
 * A face is `-` or `|` for a wall, `D` for a door, or a space.
 * A tile is a space, an arrow for the scout, `*` for the flag, `$` for a chest or `P` for a patrol.
 */
export function drawnMaze(drawing: string, name: string): Maze {
  const rows = drawing.trim().split(/\s*\n\s*/);
  const [width, height] = [(rows[0].length - 1) / 2, (rows.length - 1) / 2];
  const refuse = (why: string): never => {
    throw new Error(`The maze "${name}" ${why}.`);
  };
  if (rows.some((row) => row.length !== rows[0].length)) refuse('has rows of different lengths');
  if (width > SIZE || height > SIZE) refuse(`is larger than ${SIZE} by ${SIZE}`);
  if (!/^(\+-)+\+\n([|+].*[|+]\n)+(\+-)+\+$/.test(rows.join('\n'))) refuse('needs a wall all round it');

  const isDrawn = ({ x, y }: Point): boolean => x < width && y < height;
  const markAt = ({ x, y }: Point, dx = 0, dy = 0): string => rows[2 * y + 1 + dy][2 * x + 1 + dx];
  const faceOf = (point: Point, way: number): number => {
    const mark = isDrawn(point) ? markAt(point, DX[way], DY[way]) : '|';
    return FACES.indexOf(EDGES[mark] ?? refuse(`has "${mark}" between two tiles`));
  };
  const all = Array.from({ length: SIZE ** 2 }, (_, tile) => ({
    x: tile % SIZE,
    y: Math.floor(tile / SIZE),
  }));
  const marked = (marks: string): Point[] => all.filter((at) => isDrawn(at) && marks.includes(markAt(at)));
  if (marked(TILES).length !== width * height) refuse(`has a tile that is none of "${TILES}"`);

  const home = marked(ARROWS).at(0) ?? refuse(`has no scout, which is one of ${ARROWS}`);
  const [chests, patrols] = [marked('$'), marked('P')];
  const features: Feature[] = [
    { ...home, kind: 'entrance' },
    ...chests.map((at): Feature => ({ ...at, kind: 'chest' })),
    ...patrols.map((at): Feature => ({ ...at, kind: 'patrol' })),
  ];
  const faces = all
    .map((at) => packFaces(faceOf(at, 0), faceOf(at, 1), faceOf(at, 2), faceOf(at, 3)))
    .join('');
  const facing = ARROWS.indexOf(markAt(home));
  return {
    map: mapOf(name, faces, features),
    width,
    height,
    home,
    facing,
    flag: marked('*').at(0),
    chests,
    patrols,
  };
}

/** A dungeon has all its levels, so those below the first are solid rock. */
function mapOf(name: string, faces: string, features: readonly Feature[]): DungeonMap {
  const rock = { faces: packFaces(0, 0, 0, 0).repeat(SIZE ** 2), features: [] };
  const levels = Array.from(
    { length: DEPTHS },
    (_, above): LevelMap => ({
      ...{ depth: above + 1, style: 'labyrinth', zones: '0'.repeat(SIZE ** 2), doors: [] },
      ...(above === 0 ? { faces, features } : rock),
    }),
  );
  return frozen({ seed: name, name, theme: 'crypt', levels });
}

/** The first level of a dungeon as it was generated. */
export function levelMaze(map: DungeonMap): Maze {
  const [level] = map.levels;
  const having = (wanted: Feature['kind']): Point[] => level.features.filter(({ kind }) => kind === wanted);
  const [home] = having('entrance');
  return {
    ...{ map: frozen(map), width: SIZE, height: SIZE, home, facing: facingAtEntrance(level) },
    ...{ chests: having('chest'), patrols: having('patrol') },
  };
}

/** How many tiles a scout could get to. */
export function reachOf({ map, home }: Maze): number {
  const search = new BreadthFirstSearch(SIZE ** 2);
  search.run(tileOf({ ...home, depth: 1 }), (tile) => {
    for (const way of DIRECTIONS)
      if (isPlainWay(map.levels[0], placeOf(tile), way))
        search.reach(tileOf(beside(placeOf(tile), way)), tile);
  });
  return search.count;
}
