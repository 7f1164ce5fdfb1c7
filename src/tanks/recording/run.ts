// What the debugger needs of anything that it records: a match, or a machine in some other game.
import { translateProgram } from '../../compiler/index.ts';
import type { Entity, World } from '../../engine/index.ts';
import type { CallFrame, CpuDetail, Language, Listing, ProgramText } from '../../vm/index.ts';
import { COLOURS } from '../rules/arena.ts';
import type { TankState } from '../rules/board.ts';
import type { Incident } from './incidents.ts';

export type Vitals = Pick<TankState, 'hp' | 'halted' | 'haltReason' | 'error'>;

/** A run between two turns. Each kind of run adds whatever its own field draws. */
export interface RunState {
  readonly board: { readonly tanks: readonly Vitals[] };
  /** Missing until the run is over. */
  readonly result?: { readonly turns: number };
}

export interface PlayedTurn {
  readonly incidents: readonly Incident[];
  /** Whose programs halted in it, or were stopped because the tank became a wreck. */
  readonly halts: readonly number[];
}

/** Programs at work in a world, a turn at a time. Each list here is by tank number, and a scout counts as tank 0. */
export interface Run<S extends RunState = RunState> {
  readonly world: World;
  readonly language: Language;
  readonly sources: readonly ProgramText[];
  readonly listings: readonly Listing[];
  /** How many turns are over. */
  readonly turn: number;
  readonly turnLimit: number;
  readonly isOver: boolean;
  /** The call that its one program is inside from the start, as when a test calls a routine. */
  readonly startsIn?: CallFrame;
  /** The address of the first word that was put in its memory from outside. */
  readonly givenAt?: number;
  /** The fewest turns between keyframes. A run whose turns cost far less than its bookmarks asks for more than 16. */
  readonly keyframeSpacing?: number;
  /** Called once, when the world has its probe. */
  start(): void;
  step(): PlayedTurn;
  /** Returns the function that puts the run back as it is now, any number of times. */
  bookmark(): () => void;
  numberOf(entity: Entity): number;
  detail(tank: number): CpuDetail;
  state(): S;
}

/** Throws if a program has errors. */
export function listingsOf(sources: readonly ProgramText[], language: Language): Listing[] {
  return sources.map((source, tank) => {
    const { bytecode, diagnostics: _, ...rest } = translateProgram(source, language);
    if (!bytecode) throw new Error(`The ${COLOURS[tank]} program has errors.`);
    return { bytecode, ...rest };
  });
}
