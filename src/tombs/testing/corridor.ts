import { frozen } from '../../engine/index.ts';
import { DEPTHS, packFaces, SIZE } from '../rules/maps/maps.ts';

const [WALL, DOOR, OPEN] = [0, 1, 2];

/** A tile of the corridor. */
export const at = (x, depth = 1) => ({ depth, x, y: 0 });

/**
 * A dungeon whose every level is one corridor along the north edge, with the entrance at the west end of level 1.
 * Features and doors give an `x`, and a `depth` if it is not 1. A door is on the east face, unless it says `W`.
 * `zones` has a digit for each of level 1's first tiles.
 */
export function corridor({ features = [], doors = [], zones = '' } = {}) {
  const levels = Array.from({ length: DEPTHS }, (_, index) => {
    const here = (things) =>
      things.flatMap(({ depth = 1, ...thing }) => (depth === index + 1 ? { y: 0, ...thing } : []));
    const own = here(doors).map((door) => ({ face: 'E', ...door }));
    const eastOf = (x) => {
      if (x < 0 || x === SIZE - 1) return WALL;
      return own.some((door) => door.x - Number(door.face === 'W') === x) ? DOOR : OPEN;
    };
    const row = Array.from({ length: SIZE }, (_, x) => packFaces(eastOf(x), WALL, eastOf(x - 1), WALL));
    return {
      depth: index + 1,
      style: 'halls',
      faces: row.join('').padEnd(SIZE ** 2, packFaces(WALL, WALL, WALL, WALL)),
      zones: (index === 0 ? zones : '').padEnd(SIZE ** 2, '0'),
      doors: own.filter((door) => door.secret || door.oneWay || door.lock),
      features: here([{ kind: 'entrance', x: 0 }, ...features]),
    };
  });
  return frozen({ seed: 'corridor', name: 'The Corridor', theme: 'crypt', levels });
}
