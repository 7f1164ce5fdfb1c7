// Connects each ward's floor, then joins the wards as the plan says.
import type { Dice } from '../../engine/index.ts';
import { turned } from '../../grid/index.ts';
import { distanceBetween } from './chambers.ts';
import { best, ranked } from './choosing.ts';
import {
  behind,
  beyond,
  DOOR,
  EVERY_TILE,
  HALLWAY,
  INNER_SIDES,
  type LevelGrid,
  OPEN,
  ROCK,
  reverse,
  sideOf,
  WALL,
} from './level-grid.ts';
import { type Link, type Plan, WARDS } from './plan.ts';

/** How good a place a wall is for a door: between hallways, at the end of a corridor, and clear of other doors. */
function doorScore(grid: LevelGrid, wall: number): number {
  let score = 0;
  for (const side of [wall, reverse(wall)]) {
    const tile = behind(side);
    const [right, back, left] = [1, 2, 3].map((turn) => grid.faces[sideOf(tile, turned(side & 3, turn))]);
    if (grid.floor[tile] === HALLWAY) score += 8;
    if (grid.exits(tile) === 1) score += 2;
    if (left === right) score += 1;
    if (back === OPEN) score += 1;
    if (left === DOOR || right === DOOR || back === DOOR) score -= 2;
  }
  return score;
}

/** Gives a way in to whatever a style left shut, and fills in what rock has cut off. */
export function connectWards(grid: LevelGrid, dice: Dice): void {
  const parents = [...EVERY_TILE];
  const root = (tile: number): number => {
    let at = tile;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  };
  const unite = (side: number): void => {
    parents[root(behind(side))] = root(beyond(side));
  };
  const divides = (side: number): boolean => root(behind(side)) !== root(beyond(side));

  for (const side of INNER_SIDES) if (grid.faces[side] !== WALL) unite(side);
  const walls = INNER_SIDES.filter(
    (side) => grid.faces[side] === WALL && grid.isWithinWard(side) && divides(side),
  );
  for (const side of ranked(walls, dice, (wall) => doorScore(grid, wall))) {
    if (!divides(side)) continue;
    grid.setFace(side, DOOR);
    unite(side);
    unite(grid.twinOf(side));
  }

  const floor = EVERY_TILE.filter((tile) => grid.floor[tile] !== ROCK);
  const sizes = EVERY_TILE.map(() => 0);
  for (const tile of floor) sizes[root(tile)]++;
  const largest = WARDS.map(() => 0);
  for (const tile of floor) largest[grid.ward[tile]] = Math.max(largest[grid.ward[tile]], sizes[root(tile)]);
  grid.dig(
    floor.filter((tile) => sizes[root(tile)] < largest[grid.ward[tile]]),
    ROCK,
  );
}

/** Returns the near side of the gate, or nothing if rock keeps two wards apart that the plan joins. */
export function joinWards(grid: LevelGrid, plan: Plan, lock: string, dice: Dice): number | undefined {
  const borders = WARDS.map(() => WARDS.map((): number[] => []));
  for (const side of INNER_SIDES) {
    const from = grid.ward[behind(side)];
    const to = grid.ward[beyond(side)];
    if (from === to || !grid.canHaveDoor(side)) continue;
    borders[from][to].push(side);
    borders[to][from].push(reverse(side));
  }
  const borderOf = ([from, to]: Link): number[] => borders[from][to];
  const doorsOf = (link: Link): number[] => borderOf(link).filter((side) => grid.faces[side] === DOOR);
  const addDoor = (walls: readonly number[]): void => {
    const wall = best(walls, dice, (side) => doorScore(grid, side));
    if (wall !== undefined) grid.setFace(wall, DOOR);
  };

  for (const link of [plan.gate, ...plan.shortcuts, ...plan.passages]) {
    // In a mirrored level, another link's mirror image may be there already.
    if (doorsOf(link).length === 0) addDoor(borderOf(link));
    if (doorsOf(link).length === 0) return undefined;
  }
  for (const link of grid.mirror === undefined ? plan.passages : []) {
    const first = behind(doorsOf(link)[0]);
    addDoor(
      borderOf(link).filter(
        (side) => distanceBetween(behind(side), first) >= 5 && doorScore(grid, side) >= 16,
      ),
    );
  }

  for (const side of plan.passages.flatMap(doorsOf)) grid.taken[behind(side)] = grid.taken[beyond(side)] = 1;
  for (const side of plan.shortcuts.flatMap(doorsOf))
    grid.addSpecialDoor(side, { oneWay: true, shortcut: true });
  const [gate] = doorsOf(plan.gate);
  grid.addSpecialDoor(gate, { lock });
  return gate;
}
