// Where the party can be sent with one press. Every route is the rules' own, by what is on the map.

import { type Game, type Place, type Prop, routeTo, tileOf, type Waypoint } from '../../../rules/view.ts';
import { addedPropsOn } from '../../extending/installed.ts';

/** A walk to a tile, or with no goal, to whatever is unexplored. */
export interface Journey {
  /** As in "Walk on to the way out". */
  readonly name: string;
  readonly goal?: Place;
}

export interface Destination {
  readonly label: string;
  readonly name: string;
  /** Why it cannot be walked to, when there is no route. */
  readonly unknown: string;
  /** It is left off the list when there is no route. */
  readonly isRare?: boolean;
  readonly route: (game: Game) => Place[] | undefined;
}

export const EXPLORING: Journey = { name: 'the unexplored' };

const WAYS_DOWN: readonly Prop[] = ['stairs-down', 'guardian', 'boss'];

function nearest(game: Game, props: readonly Prop[], onLevel?: number): Place[] | undefined {
  return routeTo(
    game,
    ({ prop, depth }: Waypoint) => prop !== undefined && props.includes(prop) && (onLevel ?? depth) === depth,
  );
}

export const HOME: Destination = {
  label: 'The way home',
  name: 'the way out',
  unknown: 'No way home is on the map.',
  route: (game) => nearest(game, ['entrance']),
};

const DESTINATIONS: readonly Destination[] = [
  HOME,
  {
    label: 'The stairs down',
    name: 'the way down',
    unknown: 'Not yet found',
    route: (game) => nearest(game, WAYS_DOWN, game.place.depth),
  },
  {
    label: 'The deepest point',
    name: 'the deepest point',
    unknown: 'No way is known',
    route(game): Place[] | undefined {
      const { deepest } = game.dungeon;
      return nearest(game, WAYS_DOWN, deepest) ?? routeTo(game, ({ depth }) => depth === deepest);
    },
  },
  {
    label: 'An unopened chest',
    name: 'the chest',
    unknown: 'None is known',
    route: (game) => nearest(game, ['chest']),
  },
  {
    label: 'A lost party',
    name: 'the fallen',
    unknown: 'No way is known',
    route(game): Place[] | undefined {
      const piles = game.piles
        .all()
        .filter(({ dungeon, lasting }) => lasting && dungeon === game.party.dungeon);
      return routeTo(game, (point) => point.isMapped && piles.some(({ tile }) => tile === tileOf(point)));
    },
    isRare: true,
  },
  {
    label: 'Someone to rescue',
    name: 'the stray',
    unknown: 'None is known',
    route: (game) => nearest(game, ['stray']),
    isRare: true,
  },
  {
    label: 'A lair',
    name: 'the lair',
    unknown: 'None is known',
    route: (game) => nearest(game, ['lair'], game.place.depth),
    isRare: true,
  },
];

/** The built-in destinations, and this level's added props that have a `noun`. */
export function destinationsOf(game: Game): Destination[] {
  const notable = addedPropsOn(game).flatMap(
    ({ kind: { name, noun }, isKnown, ...place }): Destination | [] => {
      if (!noun) return [];
      const route = (): Place[] | undefined =>
        routeTo(game, (point) => point.isMapped && tileOf(point) === tileOf(place));
      return { label: name, name: noun, unknown: 'No way is known', isRare: !isKnown, route };
    },
  );
  return [...DESTINATIONS, ...notable];
}
