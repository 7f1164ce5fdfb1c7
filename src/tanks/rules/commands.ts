import { bindSchedule, type CommandHandler, frozen, seedFrom, type World } from '../../engine/index.ts';
import { Body, FACINGS, Position } from '../../grid/index.ts';
import { type Bytecode, linkerOf, loaderOf, Processor } from '../../vm/index.ts';
import type { Pose } from './arena.ts';
import { type Arena, COLOURS, MAX_TANKS, SIDES, startOf, tileAt } from './arena.ts';
import { ArenaError, checkStarts, toArena } from './arena-check.ts';
import { repetitionOf, WATCH_EVERY } from './repetition.ts';
import {
  DEFAULT_TURN_LIMIT,
  MAX_SEED,
  MAX_TURN_LIMIT,
  MatchProgress,
  ModDice,
  Tank,
  Walls,
} from './state.ts';

export interface MatchSetup {
  /** One for each tank, by number. */
  readonly programs: readonly Bytecode[];
  /** Each tank's team, from 0 to 7. By default, each is alone in its own. */
  readonly teams?: readonly number[];
  /** Where each tank begins. By default, on the arena's blue and red starts. */
  readonly starts?: readonly Pose[];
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

function placesProblem({ programs: { length }, arena, starts, teams }: MatchSetup): string | undefined {
  if (teams && (teams.length !== length || teams.some((team) => COLOURS[team] === undefined)))
    return `Each tank needs a team from 0 to ${MAX_TANKS - 1}.`;
  if ((starts ?? SIDES).length < length) return `There are ${length} tanks, and too few starts for them.`;
  try {
    if (starts) checkStarts(arena, starts);
    else toArena(arena);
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
  const { number, team } = world.store(Tank);
  const { load } = world.shared(loaderOf);

  return {
    refusal(command): string | undefined {
      const { programs, seed = 0, turnLimit = DEFAULT_TURN_LIMIT } = command;
      if (programs.length < 1 || programs.length > MAX_TANKS) return `A match has 1 to ${MAX_TANKS} tanks.`;
      for (const [at, bytecode] of programs.entries()) {
        const linked = link(bytecode);
        if (typeof linked === 'string') return `The ${COLOURS[at]} program cannot be run: ${linked}.`;
      }
      return placesProblem(command) ?? seedProblem(seed) ?? turnLimitProblem(turnLimit);
    },
    apply({ programs, teams, starts, seed = 0, turnLimit = DEFAULT_TURN_LIMIT, arena: given }): void {
      const arena = starts ? frozen(given) : toArena(given);
      world.clear();
      world.resource(Walls).value = arena.rows;
      programs.forEach((bytecode, at) => {
        const tank = spawnTank();
        const pose = starts?.[at] ?? startOf(arena, SIDES[at]);
        tile[tank] = tileAt(pose);
        facing[tank] = FACINGS.indexOf(pose.facing);
        solid[tank] = 1;
        number[tank] = at;
        team[tank] = teams?.[at] ?? at;
        load(tank, bytecode, seedFrom(seed, COLOURS[at]));
      });
      world.resource(MatchProgress).value.arena = arena.name;
      world.resource(ModDice).value = seedFrom(seed, 'luck');
      begin();
      world.resource(MatchProgress).value.turnLimit = turnLimit;
    },
  };
}

export function play(world: World): CommandHandler<PlayCommand> {
  const progress = world.resource(MatchProgress);
  const runTurn = bindSchedule(world, 'turn');
  const repetition = world.shared(repetitionOf);

  return {
    refusal({ turns }): string | undefined {
      if (progress.value.turnLimit === 0) return 'No match has started.';
      if (progress.value.outcome) return 'The match is over.';
      return rangeProblem('The number of turns', turns, 1, MAX_TURN_LIMIT);
    },
    apply({ turns, skipsLaps }): void {
      const now = progress.value;
      const last = Math.min(now.turn + turns, now.turnLimit);
      const watch = skipsLaps && repetition?.begin() ? repetition : undefined;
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
