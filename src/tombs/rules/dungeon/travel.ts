// Finding the way, by what is on the party's map and nothing else.
import { beside, DEPTHS, type LevelMap, type Place, placeOf, SIZE, tileOf } from '../maps.ts';
import type { Prop } from '../sights.ts';
import type { Game } from '../state/game.ts';
import { DIRECTIONS, isTrodden } from './charting.ts';
import { featureAt, isPassable, seenFace } from './passages.ts';
import { propOf } from './sights.ts';
import { hasTile } from './tile-sets.ts';

/** A route leads to one of these only if it was asked to. */
const AVOIDED: readonly (Prop | undefined)[] = ['pit', 'chute', 'teleporter', 'spinner', 'lair', 'boss'];
/** Exploring goes to these, if no party has stood there. */
const INVITING: readonly (Prop | undefined)[] = ['key', 'lever', 'chest', 'event', 'elevator', 'stray'];

/** A tile as the map has it. One that is not on the map is just beyond an opening or a door that is. */
export interface Waypoint extends Place {
  readonly isMapped: boolean;
  readonly prop?: Prop;
}

/** Where the stairs or the elevator on a tile are known to lead. */
function shaftsFrom(game: Game, level: LevelMap, here: Waypoint): readonly Place[] {
  const feature = here.prop === 'guardian' ? undefined : featureAt(level, here);
  const isShaft = feature?.kind === 'stairs' || feature?.kind === 'elevator';
  return isShaft ? feature.to.filter((end) => isTrodden(game, end)) : [];
}

/** The tiles of the shortest walk to the nearest goal, less the one where it starts. */
export function routeTo(
  game: Game,
  isGoal: (waypoint: Waypoint) => boolean,
  range: 'level' | 'dungeon' = 'dungeon',
): Place[] | undefined {
  const { dungeon, party } = game;
  const { levels } = game.mapOf(dungeon.id);
  const cameFrom = new Int16Array(DEPTHS * SIZE ** 2).fill(-1);
  const queue = [party.tile];
  cameFrom[party.tile] = party.tile;

  for (const tile of queue) {
    const { depth, x, y } = placeOf(tile);
    const level = levels[depth - 1];
    const isMapped = hasTile(dungeon.seen[depth - 1], { x, y });
    const here = {
      depth,
      x,
      y,
      isMapped,
      prop: isMapped ? propOf(game, dungeon, level, { depth, x, y }) : undefined,
    };
    if (isGoal(here)) return retraced(cameFrom, tile);
    if (!isMapped || (tile !== party.tile && AVOIDED.includes(here.prop))) continue;

    const reach = (place: Place): void => {
      const next = tileOf(place);
      if (cameFrom[next] >= 0) return;
      cameFrom[next] = tile;
      queue.push(next);
    };
    // Straight on comes first, so that a walk does not zigzag.
    for (const quarters of DIRECTIONS) {
      const direction = (party.facing + quarters) % 4;
      if (isPassable(seenFace(dungeon, level, here, direction))) reach(beside({ depth, x, y }, direction));
    }
    if (range === 'dungeon' && here.prop) shaftsFrom(game, level, here).forEach(reach);
  }
  return undefined;
}

function retraced(cameFrom: Int16Array, goal: number): Place[] {
  const route: Place[] = [];
  for (let tile = goal; cameFrom[tile] !== tile; tile = cameFrom[tile]) route.push(placeOf(tile));
  return route.reverse();
}

/** Whether there is anything on a tile to find out. */
export function isUnexplored(game: Game, waypoint: Waypoint): boolean {
  return !waypoint.isMapped || (INVITING.includes(waypoint.prop) && !isTrodden(game, waypoint));
}
