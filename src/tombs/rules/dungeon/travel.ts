// Finding the way, by what is on the party's map and nothing else.

import { BreadthFirstSearch, UNREACHED } from '../../../grid/index.ts';
import type { Prop } from '../definitions/appearance.ts';
import { DEPTHS, type LevelMap, type Place, placeOf, SIZE, STRIDES, tileOf } from '../maps/maps.ts';
import { hasTile } from '../maps/tile-sets.ts';
import type { ReadonlyGame } from '../state/game.ts';
import { isTrodden } from './automap.ts';
import { featureAt, isPassable, seenFace } from './passages.ts';
import { propOf } from './visibility.ts';

/** A route leads to one of these only if it was asked to. A spinner may be the only way, and does no harm. */
const AVOIDED: readonly Prop[] = ['pit', 'chute', 'teleporter', 'lair', 'boss'];
/** Exploring goes to these, if no party has stood there. */
const INVITING: readonly Prop[] = ['key', 'lever', 'chest', 'event', 'elevator', 'stray'];

const search = new BreadthFirstSearch(DEPTHS * SIZE ** 2);

/** A tile as the map has it. One that is not on the map is just beyond an opening or a door that is. */
export interface Waypoint extends Place {
  readonly isMapped: boolean;
  readonly prop?: Prop;
}

/** Where the stairs or the elevator on a tile are known to lead. */
function shaftsFrom(game: ReadonlyGame, level: LevelMap, place: Place): readonly Place[] {
  const feature = featureAt(level, place);
  const isShaft = feature?.kind === 'stairs' || feature?.kind === 'elevator';
  return isShaft ? feature.to.filter((end) => isTrodden(game, end)) : [];
}

/** The tiles of the shortest walk to the nearest goal, less the one where it starts. */
export function routeTo(
  game: ReadonlyGame,
  isGoal: (waypoint: Waypoint) => boolean,
  mayChangeTo: (depth: number) => boolean = () => true,
): Place[] | undefined {
  const { dungeon } = game;
  const { tile: start, facing } = game.party;
  const { levels } = game.mapOf(dungeon.id);
  const goal = search.run(start, (tile) => {
    const place = placeOf(tile);
    const level = levels[place.depth - 1];
    const isMapped = hasTile(dungeon.seen[place.depth - 1], place);
    const prop = isMapped ? propOf(game, dungeon, level, place) : undefined;
    if (isGoal({ depth: place.depth, x: place.x, y: place.y, isMapped, prop })) return true;
    if (!isMapped || (prop && tile !== start && AVOIDED.includes(prop))) return false;

    // Straight on comes first, so that a walk does not zigzag.
    for (let quarters = 0; quarters < 4; quarters++) {
      const direction = (facing + quarters) % 4;
      const next = tile + STRIDES[direction];
      if (search.steps[next] === UNREACHED && isPassable(seenFace(dungeon, level, place, direction)))
        search.reach(next, tile);
    }
    if (prop && prop !== 'guardian')
      for (const end of shaftsFrom(game, level, place))
        if (mayChangeTo(end.depth)) search.reach(tileOf(end), tile);
    return false;
  });
  return goal === undefined ? undefined : search.pathTo(goal).map(placeOf);
}

/** Whether there is anything on a tile to find out. */
export function isUnexplored(game: ReadonlyGame, waypoint: Waypoint): boolean {
  return (
    !waypoint.isMapped ||
    (waypoint.prop !== undefined && INVITING.includes(waypoint.prop) && !isTrodden(game, waypoint))
  );
}

/** The way to the nearest such tile on the party's level. */
export function routeToUnexplored(game: ReadonlyGame): Place[] | undefined {
  return routeTo(
    game,
    (waypoint) => isUnexplored(game, waypoint),
    () => false,
  );
}
