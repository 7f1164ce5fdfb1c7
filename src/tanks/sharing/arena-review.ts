import type { Ruleset, World } from '../../engine/index.ts';
import { BLOCKED, FACINGS, Position } from '../../grid/index.ts';
import { assemble, type Bytecode, InstructionSet } from '../../vm/index.ts';
import {
  type Arena,
  COLUMNS,
  type Point,
  pointOf,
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

/** Returns a function that judges arenas. It asks a real world where each step leads. */
export function arenaReviewer(ruleset: Ruleset): (arena: Arena) => ArenaReview {
  const match = new Match(ruleset);
  const idle = assemble('', { set: InstructionSet.of(ruleset), core: false }).bytecode as Bytecode;

  return (arena) => {
    const { world } = match.start({ blue: idle, red: idle, arena });
    const [blue, red] = [startOf(arena, 'blue'), startOf(arena, 'red')];
    const fromBlue = stepsFrom(world, 'blue');
    const steps = fromBlue.get(tileAt(red));
    if (steps === undefined) {
      const pens = {
        blue: [...fromBlue.keys()].map(pointOf),
        red: [...stepsFrom(world, 'red').keys()].map(pointOf),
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

function stepsFrom(world: World, side: Side): Map<number, number> {
  const terrain = world.shared(terrainOf);
  const tank = world.query(Tank).entities[SIDES.indexOf(side)];
  const reached = new Map([[world.store(Position).tile[tank], 0]]);
  // A map's iterator also visits what is added on the way, so it serves as the queue.
  for (const [tile, steps] of reached) {
    for (const direction of FACINGS.keys()) {
      const next = terrain.step(tile, direction, tank);
      if (next !== BLOCKED && !reached.has(next)) reached.set(next, steps + 1);
    }
  }
  return reached;
}
