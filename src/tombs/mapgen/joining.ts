// Makes each ward one piece, then joins the wards as the plan says.
import type { Dice } from '../../engine/index.ts';
import { turned } from '../../grid/index.ts';
import { apart } from './chambers.ts';
import { best, ranked } from './choosing.ts';
import { type Link, type Plan, WARDS } from './plan.ts';
import {
  behind,
  beyond,
  DOOR,
  EVERY_TILE,
  HALLWAY,
  INNER_SIDES,
  OPEN,
  ROCK,
  reverse,
  type Site,
  sideOf,
  WALL,
} from './site.ts';

/** How good a place a wall is for a door: between hallways, at the end of a corridor, and clear of other doors. */
function doorScore(site: Site, wall: number): number {
  let score = 0;
  for (const side of [wall, reverse(wall)]) {
    const tile = behind(side);
    const [right, back, left] = [1, 2, 3].map((turn) => site.faces[sideOf(tile, turned(side & 3, turn))]);
    if (site.floor[tile] === HALLWAY) score += 8;
    if (site.exits(tile) === 1) score += 2;
    if (left === right) score += 1;
    if (back === OPEN) score += 1;
    if (left === DOOR || right === DOOR || back === DOOR) score -= 2;
  }
  return score;
}

/** Gives a way in to whatever a style left shut, and fills in what rock has cut off. */
export function knit(site: Site, dice: Dice): void {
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

  for (const side of INNER_SIDES) if (site.faces[side] !== WALL) unite(side);
  const walls = INNER_SIDES.filter(
    (side) => site.faces[side] === WALL && site.isWithinWard(side) && divides(side),
  );
  for (const side of ranked(walls, dice, (wall) => doorScore(site, wall))) {
    if (!divides(side)) continue;
    site.setFace(side, DOOR);
    unite(side);
    unite(site.twinOf(side));
  }

  const floor = EVERY_TILE.filter((tile) => site.floor[tile] !== ROCK);
  const sizes = EVERY_TILE.map(() => 0);
  for (const tile of floor) sizes[root(tile)]++;
  const largest = WARDS.map(() => 0);
  for (const tile of floor) largest[site.ward[tile]] = Math.max(largest[site.ward[tile]], sizes[root(tile)]);
  site.dig(
    floor.filter((tile) => sizes[root(tile)] < largest[site.ward[tile]]),
    ROCK,
  );
}

/** Returns the near side of the gate, or nothing if rock keeps two wards apart that the plan joins. */
export function joinWards(site: Site, plan: Plan, lock: string, dice: Dice): number | undefined {
  const borders = WARDS.map(() => WARDS.map((): number[] => []));
  for (const side of INNER_SIDES) {
    const from = site.ward[behind(side)];
    const to = site.ward[beyond(side)];
    if (from === to || !site.canPierce(side)) continue;
    borders[from][to].push(side);
    borders[to][from].push(reverse(side));
  }
  const borderOf = ([from, to]: Link): number[] => borders[from][to];
  const doorsOf = (link: Link): number[] => borderOf(link).filter((side) => site.faces[side] === DOOR);
  const pierce = (walls: readonly number[]): void => {
    const wall = best(walls, dice, (side) => doorScore(site, side));
    if (wall !== undefined) site.setFace(wall, DOOR);
  };

  for (const link of [plan.gate, ...plan.shortcuts, ...plan.passages]) {
    // In a mirrored level, another link's twin may be there already.
    if (doorsOf(link).length === 0) pierce(borderOf(link));
    if (doorsOf(link).length === 0) return undefined;
  }
  for (const link of site.mirror === undefined ? plan.passages : []) {
    const first = behind(doorsOf(link)[0]);
    pierce(borderOf(link).filter((side) => apart(behind(side), first) >= 5 && doorScore(site, side) >= 16));
  }

  for (const side of plan.passages.flatMap(doorsOf)) site.taken[behind(side)] = site.taken[beyond(side)] = 1;
  for (const side of plan.shortcuts.flatMap(doorsOf)) site.hang(side, { oneWay: true, shortcut: true });
  const [gate] = doorsOf(plan.gate);
  site.hang(gate, { lock });
  return gate;
}
