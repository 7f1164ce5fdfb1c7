// Whether the JSON describes a dungeon at all. The promises mean something only if it does.
import {
  COMPASS,
  type Dungeon,
  FACINGS,
  type Feature,
  type Level,
  type Spot,
  waysOut,
  where,
} from './dungeon.ts';

export function* checkStructure(dungeon: Dungeon): Generator<string> {
  for (const level of dungeon.levels) {
    yield* checkFaces(level);
    for (const { x, y, face } of level.doors) {
      if (level.tiles[y]?.[x]?.[face] !== 'door')
        yield `${where({ ...level, x, y })}: a listed door is not a door`;
    }
    for (const feature of level.features) {
      const problem = featureProblem(dungeon, feature, { depth: level.depth, x: feature.x, y: feature.y });
      if (problem) yield `${where({ ...level, ...feature })}: ${problem}`;
    }
  }
  for (const [kind, level] of [
    ['entrance', dungeon.levels[0]],
    ['boss', dungeon.levels.at(-1)],
  ] as const) {
    const homes = dungeon.levels.flatMap((each) =>
      each.features.filter((feature) => feature.kind === kind).map(() => each),
    );
    if (homes.length !== 1 || homes[0] !== level)
      yield `there is not exactly one ${kind}, on level ${level?.depth}`;
  }
}

function* checkFaces({ depth, tiles }: Level): Generator<string> {
  for (let y = 0; y < tiles.length; y++) {
    for (let x = 0; x < tiles[y].length; x++) {
      for (const facing of FACINGS) {
        const { dx, dy, back } = COMPASS[facing];
        if (tiles[y][x][facing] === (tiles[y + dy]?.[x + dx]?.[back] ?? 'wall')) continue;
        yield `${where({ depth, x, y })}: the ${facing} face disagrees with its neighbour`;
      }
    }
  }
}

function featureProblem({ levels }: Dungeon, { kind, to = [] }: Feature, here: Spot): string | undefined {
  const isFloor = ({ depth, x, y }: Spot): boolean => {
    const tile = levels[depth - 1]?.tiles[y]?.[x];
    return tile !== undefined && waysOut(tile) > 0;
  };
  const featuresAt = ({ depth, x, y }: Spot): Feature[] =>
    levels[depth - 1].features.filter((feature) => feature.x === x && feature.y === y);
  const leadsBack = (place: Spot): boolean =>
    featuresAt(place).some((end) => end.kind === kind && end.to?.some((back) => where(back) === where(here)));

  if (![here, ...to].every(isFloor)) return `the ${kind} is in rock, or leads into it`;
  if (featuresAt(here).length > 1) return 'two features share a tile';
  if (
    kind === 'stairs' &&
    (to.length !== 1 || Math.abs(to[0].depth - here.depth) !== 1 || !leadsBack(to[0]))
  ) {
    return 'the stairs have no other end on a neighbouring level';
  }
  if (
    kind === 'elevator' &&
    (to.length < 2 || !to.every((stop) => stop.x === here.x && stop.y === here.y && leadsBack(stop)))
  ) {
    return 'the elevator does not have three stops in one shaft';
  }
  if ((kind === 'chute' || kind === 'teleporter') && (to.length !== 1 || featuresAt(to[0]).length > 0)) {
    return `the ${kind} does not lead to one empty tile`;
  }
  return undefined;
}
