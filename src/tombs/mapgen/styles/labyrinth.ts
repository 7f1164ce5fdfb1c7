// Mazes, with a few chambers lost in them, around rings that have to be walked round to reach the middle.
import type { Dice } from '../../../engine/index.ts';
import { DIRECTIONS, EAST, NORTH, SOUTH, WEST } from '../../../grid/index.ts';
import type { Area } from '../area.ts';
import { isWithin } from '../distances.ts';
import { beyond, CELL, DOOR, HALLWAY, type LevelGrid, OPEN, sideOf, WALL } from '../level-grid.ts';
import { HEART } from '../plan.ts';
import { inWards } from '../wards.ts';
import type { Builder } from './layout.ts';

/** How often a passage keeps its heading. Long runs look built; constant turning looks like noise. */
const STRAIGHT_ON = 65;
/** How many dead ends are broken through, to make loops. */
const BRAIDED = 75;
const SHORTEST_LOOP = 8;

export const labyrinth: Builder = (level, dice) => {
  const wards = inWards(level, 11, dice);
  wards.forEach((area, ward) => {
    if (ward === HEART) rings(area.reflectedAtRandom(dice));
    else maze(area.reflectedAtRandom(dice), dice);
  });
  return { wards, landmark: wards[HEART].centre, landmarks: ['statue', 'obelisk'] };
};

function maze(wing: Area, dice: Dice): void {
  const { grid } = wing;
  const room = wing.part(dice.between(2, wing.width - 5), dice.between(2, wing.height - 5), 3, 3).dig();
  const closet = wing.part(0, 0, 2, 2).dig(CELL);
  const passages = wing.tiles().filter((tile) => !grid.floor[tile]);
  for (const tile of passages) grid.floor[tile] = HALLWAY;
  digMaze(grid, new Set(passages), dice);

  for (const tile of passages) {
    if (grid.exits(tile) !== 1 || !dice.chance(BRAIDED)) continue;
    // Only straight ahead, which leaves no stub of wall standing by itself.
    const ahead = DIRECTIONS.find((direction) => grid.faces[sideOf(tile, direction ^ 2)] !== WALL) ?? EAST;
    const side = sideOf(tile, ahead);
    if (!grid.isWithinWard(side) || grid.floor[beyond(side)] !== HALLWAY) continue;
    if (!isWithin(grid, tile, beyond(side), SHORTEST_LOOP)) grid.setFace(side, DOOR);
  }
  room.doors(...dice.shuffled(DIRECTIONS).slice(dice.between(0, 2)));
  closet.doors(dice.pick([EAST, SOUTH]));
}

/** Digs one winding passage through the tiles, going back for a side turning whenever it is boxed in. */
function digMaze(grid: LevelGrid, left: Set<number>, dice: Dice): void {
  const path = [dice.pick([...left])];
  left.delete(path[0]);
  let heading = EAST;
  while (path.length > 0) {
    const tile = path[path.length - 1];
    const ways = DIRECTIONS.filter((direction) => left.has(beyond(sideOf(tile, direction))));
    if (ways.length === 0) {
      path.pop();
      continue;
    }
    if (!ways.includes(heading) || !dice.chance(STRAIGHT_ON)) heading = dice.pick(ways);
    const side = sideOf(tile, heading);
    grid.setFace(side, OPEN);
    left.delete(beyond(side));
    path.push(beyond(side));
  }
}

function rings(heart: Area): void {
  heart.dig();
  for (let ring = 1; heart.height - 2 * ring >= 3; ring++) {
    heart
      .inset(ring)
      .dig()
      .doors(...(ring % 2 ? [EAST, WEST] : [NORTH, SOUTH]));
  }
}
