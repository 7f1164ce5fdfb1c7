import type { Ruleset, World } from '../../engine/index.ts';
import { BLOCKED, BreadthFirstSearch, FACINGS, UNREACHED } from '../../grid/index.ts';
import { assemble, type Bytecode, InstructionSet } from '../../vm/index.ts';
import {
  type Arena,
  type BySide,
  bySide,
  COLUMNS,
  type Point,
  pointOf,
  ROWS,
  tileAt,
} from '../rules/arena.ts';
import { Match } from '../rules/match.ts';
import { startPairsOf } from '../rules/starts.ts';
import { Tank } from '../rules/state.ts';
import { terrainOf } from '../rules/terrain.ts';

/** Side by side, or corner to corner with a way round the corner. */
const TOUCHING_STEPS = 2;

export interface ArenaReview {
  /** The fewest steps between the starts of the arena's own pair, if there is a way. */
  readonly steps?: number;
  /** Where each of two tanks can go, if they cannot meet. */
  readonly pens?: BySide<readonly Point[]>;
  /** What would spoil a match, though it can still be played. The first is about the `pens`, if there are any. */
  readonly warnings: readonly string[];
}

/** Returns a function that checks an arena's paths. It starts a real match, so that the rules decide each step. */
export function arenaReviewer(ruleset: Ruleset): (arena: Arena) => ArenaReview {
  const match = new Match(ruleset);
  const idle = assemble('', { set: InstructionSet.of(ruleset), core: false }).bytecode as Bytecode;

  return (arena) => {
    const { world } = match.start({ programs: [idle, idle], arena });
    const pairs = startPairsOf(arena).map(({ blue, red }, at) => {
      const which = arena.pairs ? ` of pair ${at + 1}` : '';
      return { which, blue, red, steps: searchFrom(world, blue).steps[tileAt(red)] };
    });
    const touching = pairs
      .filter(
        ({ blue, red, steps }) =>
          steps !== UNREACHED && steps <= TOUCHING_STEPS && Math.abs(blue.x - red.x) > COLUMNS / 2,
      )
      .map(
        ({ which }) =>
          `The starts${which} touch through the seam, so matches may be over at once. Move one, or wall the seam.`,
      );
    const [cutOff] = [
      ...pairs
        .filter(({ steps }) => steps === UNREACHED)
        .map((pair) => ({ ...pair, who: `The tanks${pair.which}` })),
      ...cutOffSpawns(world, arena),
    ];
    const steps = pairs[0].steps === UNREACHED ? undefined : pairs[0].steps;
    if (!cutOff) return { steps, warnings: touching };
    return {
      steps,
      pens: bySide((side) => searchFrom(world, cutOff[side]).reached().map(pointOf)),
      warnings: [
        `${cutOff.who} cannot reach each other. Open a way between the two shaded parts.`,
        ...touching,
      ],
    };
  };
}

/** Each spawn that the first has no way to, as a pair with it. */
function cutOffSpawns(world: World, { spawns }: Arena): (BySide<Point> & { who: string })[] {
  if (!spawns) return [];
  const { steps } = searchFrom(world, spawns[0]);
  return spawns
    .map((red, at) => ({ blue: spawns[0], red, who: `Spawns 1 and ${at + 1}` }))
    .filter(({ red }) => steps[tileAt(red)] === UNREACHED);
}

function searchFrom(world: World, start: Point): BreadthFirstSearch {
  const terrain = world.shared(terrainOf);
  const [tank] = world.query(Tank).entities;
  const search = new BreadthFirstSearch(COLUMNS * ROWS);
  search.run(tileAt(start), (tile) => {
    for (const direction of FACINGS.keys()) {
      const next = terrain.step(tile, direction, tank);
      if (next !== BLOCKED) search.reach(next, tile);
    }
  });
  return search;
}
