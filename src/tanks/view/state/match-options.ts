import type { DEBUGGER, Stored, TANK_OPTIONS } from '../../../storage/index.ts';
import {
  type Arena,
  COLOURS,
  type Colour,
  DEFAULT_ARENA,
  DEFAULT_TURN_LIMIT,
  seedProblem,
  toArena,
  turnLimitProblem,
} from '../../index.ts';
import type { ArenaChoice } from './arena-choice.ts';
import { type Lineup, lineupOf } from './lineup.ts';

type StoredOptions = Stored<typeof TANK_OPTIONS>;

/** What, besides the two programs, decides a match. */
export interface MatchOptions {
  readonly arena: Arena;
  readonly seed: number;
  readonly turnLimit: number;
  readonly core: boolean;
}

/** `both` follows every tank. */
export type Camera = StoredOptions['camera'] | Colour;

export interface Options extends MatchOptions, ArenaChoice {
  /** The last arena that came from a file. It stays on the menu while others are tried. */
  readonly ownArena?: Arena;
  /** One of `SPEEDS`. */
  readonly speed: number;
  readonly camera: Camera;
  /** Only for a melee. */
  readonly tanks?: Lineup;
  /** Only for a melee: the tank that the editor and the debugger show. */
  readonly followed?: number;
}

/** Multiples of the usual pace, which is a turn in `TURN_MS`. */
export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 10, 30, 200];
export const TURN_MS = 500;

export const DEFAULT_OPTIONS: Options = {
  arena: DEFAULT_ARENA,
  seed: 0,
  turnLimit: DEFAULT_TURN_LIMIT,
  core: false,
  speed: 1,
  camera: 'field',
};

/** The whole field, while the tank that was being followed is out of the line-up. */
export function cameraOf(options: Options): Camera {
  const { camera } = options;
  return (COLOURS as readonly string[]).indexOf(camera) < lineupOf(options).length ? camera : 'field';
}

export type DebugSettings = Stored<typeof DEBUGGER>;

export const DEFAULT_DEBUG_SETTINGS: DebugSettings = { open: false, bytecode: false, stopOn: [] };

/** Throws if what was stored cannot be played. */
export function reviveMatchOptions({
  arena,
  seed,
  turnLimit,
  core,
}: Omit<StoredOptions, 'speed' | 'camera'>): MatchOptions {
  const problem = seedProblem(seed) ?? turnLimitProblem(turnLimit);
  if (problem) throw new Error(problem);
  return { arena: toArena(arena), seed, turnLimit, core };
}

export function reviveOptions(stored: Omit<StoredOptions, 'camera'> & { camera: Camera }): Options {
  return {
    ...reviveMatchOptions(stored),
    speed: SPEEDS.includes(stored.speed) ? stored.speed : 1,
    camera: stored.camera,
    arenaFrom: stored.arenaFrom,
    pair: stored.pair,
    ownArena: stored.ownArena === undefined ? undefined : toArena(stored.ownArena),
  };
}
