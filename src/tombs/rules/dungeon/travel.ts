import { beside, type Place, tileOf } from '../maps.ts';
import type { Game } from '../state/game.ts';
import { DIRECTIONS } from './charting.ts';
import { isPassable } from './passages.ts';
import { chartOf } from './sights.ts';

/** A route leads to one of these only if it was asked to. */
const AVOIDED = ['pit', 'chute', 'teleporter', 'spinner', 'lair', 'boss'];

/** The directions of the shortest walk to a tile of this level, over tiles that are on the map. */
export function routeTo(game: Game, goal: Place): number[] | undefined {
  const chart = chartOf(game, game.place.depth);
  const routes = new Map<number, { place: Place; route: number[] }>([
    [game.party.tile, { place: game.place, route: [] }],
  ]);
  for (const { place, route } of routes.values()) {
    if (tileOf(place) === tileOf(goal)) return route;
    if (route.length > 0 && AVOIDED.includes(chart.prop(place) ?? '')) continue;
    for (const direction of DIRECTIONS) {
      const next = beside(place, direction);
      if (!isPassable(chart.face(place, direction)) || !chart.isSeen(next) || routes.has(tileOf(next)))
        continue;
      routes.set(tileOf(next), { place: next, route: [...route, direction] });
    }
  }
  return undefined;
}
