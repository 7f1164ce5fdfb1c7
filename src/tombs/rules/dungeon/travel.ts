import { beside, type Place, tileOf } from '../maps.ts';
import type { Game } from '../state/game.ts';
import { DIRECTIONS } from './charting.ts';
import { isPassable, seenFace } from './passages.ts';
import { propOf } from './sights.ts';
import { hasTile } from './tile-sets.ts';

/** A route leads to one of these only if it was asked to. */
const AVOIDED = ['pit', 'chute', 'teleporter', 'spinner', 'lair', 'boss'];

/** The directions of the shortest walk to a tile of this level, over tiles that are on the map. */
export function routeTo(game: Game, goal: Place): number[] | undefined {
  const { dungeon, level } = game;
  const seen = dungeon.seen[level.depth - 1];
  const routes = new Map<number, { place: Place; route: number[] }>([
    [game.party.tile, { place: game.place, route: [] }],
  ]);
  for (const { place, route } of routes.values()) {
    if (tileOf(place) === tileOf(goal)) return route;
    if (route.length > 0 && AVOIDED.includes(propOf(game, dungeon, level, place) ?? '')) continue;
    for (const direction of DIRECTIONS) {
      const next = beside(place, direction);
      if (
        !isPassable(seenFace(dungeon, level, place, direction)) ||
        !hasTile(seen, next) ||
        routes.has(tileOf(next))
      )
        continue;
      routes.set(tileOf(next), { place: next, route: [...route, direction] });
    }
  }
  return undefined;
}
