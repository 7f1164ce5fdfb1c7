import type { Ruleset, World } from '../../engine/index.ts';
import { BLOCKED, BreadthFirstSearch, FACINGS, Position, UNREACHED } from '../../grid/index.ts';
import { assemble, type Bytecode, InstructionSet } from '../../vm/index.ts';
import {
  type Arena,
  COLUMNS,
  type Point,
  pointOf,
  ROWS,
  SIDES,
  type Side,
  startOf,
  tileAt,
} from '../rules/arena.ts';
import { Match } from '../rules/match.ts';
import { Tank } from '../rules/state.ts';
import { terrainOf } from '../rules/terrain.ts';

/** Side by side, or corner to corner with a way round the corner. */
const TOUCHING_STEPS = 2;

export interface ArenaReview {
  /** The fewest steps from one start to the other, if there is a way. */
  readonly steps?: number;
  /** Where each tank can go, if they cannot meet. */
  readonly pens?: Readonly<Record<Side, readonly Point[]>>;
  /** What would spoil a match, though it can still be played. */
  readonly warnings: readonly string[];
}

/** Returns a function that checks an arena's paths. It starts a real match, so that the rules decide each step. */
export function arenaReviewer(ruleset: Ruleset): (arena: Arena) => ArenaReview {
  const match = new Match(ruleset);
  const idle = assemble('', { set: InstructionSet.of(ruleset), core: false }).bytecode as Bytecode;

  return (arena) => {
    const { world } = match.start({ programs: [idle, idle], arena });
    const [blue, red] = [startOf(arena, 'blue'), startOf(arena, 'red')];
    const fromBlue = searchFrom(world, 'blue');
    const steps = fromBlue.steps[tileAt(red)];
    if (steps === UNREACHED) {
      const pens = {
        blue: fromBlue.reached().map(pointOf),
        red: searchFrom(world, 'red').reached().map(pointOf),
      };
      return {
        pens,
        warnings: ['The tanks cannot reach each other. Open a way between the two shaded parts.'],
      };
    }
    const touching = steps <= TOUCHING_STEPS && Math.abs(blue.x - red.x) > COLUMNS / 2;
    const warning =
      'The starts touch through the seam, so matches may be over at once. Move one, or wall the seam.';
    return { steps, warnings: touching ? [warning] : [] };
  };
}

function searchFrom(world: World, side: Side): BreadthFirstSearch {
  const terrain = world.shared(terrainOf);
  const tank = world.query(Tank).entities[SIDES.indexOf(side)];
  const search = new BreadthFirstSearch(COLUMNS * ROWS);
  search.run(world.store(Position).tile[tank], (tile) => {
    for (const direction of FACINGS.keys()) {
      const next = terrain.step(tile, direction, tank);
      if (next !== BLOCKED) search.reach(next, tile);
    }
  });
  return search;
}
