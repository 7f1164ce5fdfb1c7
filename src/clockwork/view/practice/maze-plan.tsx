// What stands still in a maze. One unit is one tile, and tile (0, 0) has its centre at 0, 0.
import type { JSX } from 'preact';
import { DIRECTIONS, DX, DY } from '../../../grid/index.ts';
import { DARK, faceAt, inZone, isPlainWay, isRock, type Point } from '../../../tombs/rules/view.ts';
import type { Maze } from '../../mazes/maze.ts';

export function floorOf({ map, width, height }: Maze): Point[] {
  const tiles = Array.from({ length: width * height }, (_, i) => ({
    x: i % width,
    y: Math.floor(i / width),
  }));
  return tiles.filter((tile) => !isRock(map.levels[0], tile));
}

export function squares(tiles: readonly Point[]): string {
  return tiles.map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`).join('');
}

/** The part of a tile's face that lies between two distances from its middle. */
function along({ x, y }: Point, way: number, from: number, to: number): string {
  const at = (offset: number): string =>
    `${x + DX[way] / 2 + DY[way] * offset} ${y + DY[way] / 2 + DX[way] * offset}`;
  return `M${at(from)}L${at(to)}`;
}

export function Floor({ maze }: { maze: Maze }): JSX.Element {
  const floor = floorOf(maze);
  return (
    <>
      <path class="maze-floor" d={squares(floor)} />
      <path class="maze-dark" d={squares(floor.filter((tile) => inZone(maze.map.levels[0], tile, DARK)))} />
    </>
  );
}

/** A door that the scout cannot pass is drawn as the wall that its `SCAN` reports. */
export function Walls({ maze }: { maze: Maze }): JSX.Element {
  const [level] = maze.map.levels;
  const [walls, doors]: string[][] = [[], []];
  for (const tile of floorOf(maze)) {
    for (const way of DIRECTIONS) {
      if (!isPlainWay(level, tile, way)) {
        walls.push(along(tile, way, -0.5, 0.5));
      } else if (faceAt(level, tile, way) === 'door') {
        walls.push(along(tile, way, -0.5, -0.34), along(tile, way, 0.34, 0.5));
        doors.push(along(tile, way, -0.26, 0.26));
      }
    }
  }
  return (
    <>
      <path class="maze-shade" d={walls.join('')} />
      <path class="maze-walls" d={walls.join('')} />
      <path class="maze-doors" d={doors.join('')} />
    </>
  );
}

export function Furniture({ maze, trail = [] }: { maze: Maze; trail?: readonly Point[] }): JSX.Element {
  const { home, flag, chests } = maze;
  return (
    <>
      <circle class="maze-home" cx={home.x} cy={home.y} r={0.36} />
      {flag && <path class="layout-flag" d={`M${flag.x - 0.18} ${flag.y + 0.28}v-.54l.42 .16l-.42 .16`} />}
      {chests.map(({ x, y }) => (
        <g
          key={`${x} ${y}`}
          class={trail.some((at) => at.x === x && at.y === y) ? 'maze-chest maze-chest-passed' : 'maze-chest'}
          transform={`translate(${x} ${y})`}
        >
          <path d="M-.25 .19v-.24q0-.15 .14-.15h.22q.14 0 .14 .15v.24z" />
          <path d="M-.25-.02h.5M0-.06v.13" />
        </g>
      ))}
    </>
  );
}
