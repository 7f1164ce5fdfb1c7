// Where the vaults are. Each is set into a wall that the map already has.

import { Dice } from '../../engine/index.ts';
import { BreadthFirstSearch, DIRECTIONS } from '../../grid/index.ts';
import { LADDER, RANKED_ARENAS } from '../../tanks/index.ts';
import {
  beside,
  DARK,
  DEPTHS,
  type DungeonMap,
  faceAt,
  featureAt,
  inZone,
  isHazard,
  isInside,
  isPlainWay,
  isRock,
  type LevelMap,
  type Place,
  placeOf,
  SIZE,
  tileOf,
} from '../../tombs/rules/index.ts';
import type { ReadonlyClockwork } from './clockwork-state.ts';
import type { Vault } from './state.ts';

/** The depths that each of the three may be at. The first is where a new party will come upon it. */
const BANDS = [[1], [4, 5], [7, 8, 9]];
/** In steps from the way into the level. */
const NEAREST = 6;
const FURTHEST = 30;

/** The tiles that can be walked to from the way in, with no key, search or hazard, and how far each is. */
function walksIn(level: LevelMap): [tile: number, steps: number][] {
  const { depth } = level;
  const wayIn = level.features.find(
    (feature) => feature.kind === 'entrance' || (feature.kind === 'stairs' && feature.to[0].depth < depth),
  );
  if (!wayIn) return [];
  const search = new BreadthFirstSearch(depth * SIZE ** 2);
  search.run(tileOf({ depth, x: wayIn.x, y: wayIn.y }), (tile) => {
    for (const direction of search.steps[tile] < FURTHEST ? DIRECTIONS : []) {
      const next = beside(placeOf(tile), direction);
      if (isPlainWay(level, placeOf(tile), direction) && !isHazard(featureAt(level, next)))
        search.reach(tileOf(next), tile);
    }
  });
  return search.reached().map((tile) => [tile, search.steps[tile]]);
}

/** Best is a lit wall with rock behind it, some way in, and at the end of a passage, where it is seen from afar. */
function meritOf(level: LevelMap, place: Place, direction: number, far: number): number {
  const behind = beside(place, direction);
  const merits = [
    !inZone(level, place, DARK),
    far >= NEAREST,
    !isInside(behind) || isRock(level, behind),
    faceAt(level, place, (direction + 2) % 4) === 'open',
  ];
  return merits.reduce((sum, holds) => sum * 2 + Number(holds), 0);
}

function vaultIn(level: LevelMap, dice: Dice): Vault[] {
  const walls = walksIn(level).flatMap(([tile, far]) => {
    const place = placeOf(tile);
    if (featureAt(level, place)) return [];
    return DIRECTIONS.filter((direction) => faceAt(level, place, direction) === 'wall').map((direction) => ({
      ...{ tile, direction },
      merit: meritOf(level, place, direction, far),
    }));
  });
  if (walls.length === 0) return [];
  const best = Math.max(...walls.map(({ merit }) => merit));
  const { tile, direction } = dice.pick(walls.filter(({ merit }) => merit === best));
  // The first level has the lowest rung and the last has the highest, with the rest spread evenly between.
  const guard = LADDER[Math.round(((level.depth - 1) * (LADDER.length - 1)) / (DEPTHS - 1))].name;
  return [{ tile, direction, guard, arena: dice.pick(RANKED_ARENAS).name, open: false }];
}

export function setVaults({ seed, levels }: DungeonMap): Vault[] {
  const dice = Dice.for(seed, 'sentry vaults');
  return BANDS.flatMap((depths) => vaultIn(levels[dice.pick(depths) - 1], dice));
}

/** Those of the dungeon that the party is in. */
export function vaultsAbout({ game, vaults }: ReadonlyClockwork): readonly Vault[] {
  return vaults[game.party.dungeon] ?? [];
}

export function vaultHere(clockwork: ReadonlyClockwork): Vault | undefined {
  return vaultsAbout(clockwork).find(({ tile }) => tile === clockwork.game.party.tile);
}
