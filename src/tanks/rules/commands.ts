import { bindSchedule, type CommandHandler, frozen, seedFrom, type World } from '../../engine/index.ts';
import { Body, FACINGS, Position } from '../../grid/index.ts';
import { type Bytecode, linkerOf, Processor } from '../../vm/index.ts';
import { type Arena, SIDES, startOf, tileAt } from './arena.ts';
import { ArenaError, toArena } from './arena-check.ts';
import { repetitionOf, WATCH_EVERY } from './repetition.ts';
import { DEFAULT_TURN_LIMIT, Luck, MAX_SEED, MAX_TURN_LIMIT, Score, Tank, Walls } from './state.ts';

export interface MatchSetup {
  readonly blue: Bytecode;
  readonly red: Bytecode;
  readonly arena: Arena;
  /** 0 by default. */
  readonly seed?: number;
  /** 1,000 by default. */
  readonly turnLimit?: number;
}

/** Clears the world and sets up a match. */
export interface StartCommand extends MatchSetup {
  readonly type: 'start';
}

/** Plays this many turns, or fewer if the match ends first. */
export interface PlayCommand {
  readonly type: 'play';
  readonly turns: number;
  /** Where the match is going round in a loop, whole laps may be counted and not played. They then give no events. */
  readonly skipsLaps?: boolean;
}

function rangeProblem(what: string, value: number, min: number, max: number): string | undefined {
  if (Number.isInteger(value) && value >= min && value <= max) return undefined;
  return `${what} must be a whole number from ${min} to ${max.toLocaleString('en')}.`;
}

export function seedProblem(seed: number): string | undefined {
  return rangeProblem('The seed', seed, 0, MAX_SEED);
}

export function turnLimitProblem(turnLimit: number): string | undefined {
  return rangeProblem('The turn limit', turnLimit, 1, MAX_TURN_LIMIT);
}

function arenaProblem(arena: Arena): string | undefined {
  try {
    toArena(arena);
    return undefined;
  } catch (error) {
    if (error instanceof ArenaError) return error.message;
    throw error;
  }
}

export function start(world: World): CommandHandler<StartCommand> {
  const link = world.shared(linkerOf);
  const begin = bindSchedule(world, 'begin');
  const spawnTank = world.spawner(Position, Body, Tank, Processor);
  const { tile, facing } = world.store(Position);
  const { solid } = world.store(Body);
  const { side } = world.store(Tank);
  const { program, random } = world.store(Processor);

  return {
    refusal(command): string | undefined {
      for (const name of SIDES) {
        const linked = link(command[name]);
        if (typeof linked === 'string') return `The ${name} program cannot be run: ${linked}.`;
      }
      const { arena, seed = 0, turnLimit = DEFAULT_TURN_LIMIT } = command;
      return arenaProblem(arena) ?? seedProblem(seed) ?? turnLimitProblem(turnLimit);
    },
    apply(command): void {
      const { seed = 0, turnLimit = DEFAULT_TURN_LIMIT } = command;
      const arena = toArena(command.arena);
      world.clear();
      world.resource(Walls).value = arena.rows;
      world.resource(Score).value.turnLimit = turnLimit;
      SIDES.forEach((name, index) => {
        const tank = spawnTank();
        const pose = startOf(arena, name);
        tile[tank] = tileAt(pose);
        facing[tank] = FACINGS.indexOf(pose.facing);
        solid[tank] = 1;
        side[tank] = index;
        program[tank] = frozen(command[name]);
        random[tank] = seedFrom(seed, name);
      });
      world.resource(Luck).value = seedFrom(seed, 'luck');
      begin();
    },
  };
}

export function play(world: World): CommandHandler<PlayCommand> {
  const score = world.resource(Score);
  const runTurn = bindSchedule(world, 'turn');
  const repetition = world.shared(repetitionOf);

  return {
    refusal({ turns }): string | undefined {
      if (score.value.turnLimit === 0) return 'No match has started.';
      if (score.value.outcome) return 'The match is over.';
      return rangeProblem('The number of turns', turns, 1, MAX_TURN_LIMIT);
    },
    apply({ turns, skipsLaps }): void {
      const now = score.value;
      const last = Math.min(now.turn + turns, now.turnLimit);
      const watch = skipsLaps ? repetition : undefined;
      watch?.forget();
      while (now.turn < last && now.outcome === null) {
        world.events.forget();
        runTurn();
        const lap =
          watch !== undefined && now.turn % WATCH_EVERY === 0 && now.outcome === null
            ? watch.lapAt(now.turn)
            : 0;
        // The last turn is always played, since it is the one that ends the match.
        if (lap > 0 && now.turn < last) now.turn += Math.floor((last - 1 - now.turn) / lap) * lap;
      }
    },
  };
}
