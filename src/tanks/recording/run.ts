// What the debugger needs of anything that it records: a match, or a machine in some other game.
import type { Entity, World } from '../../engine/index.ts';
import { assemble, type Language, type Listing } from '../../vm/index.ts';
import type { Side } from '../rules/arena.ts';
import type { TankDetail, TankState } from '../rules/board.ts';
import type { Incident } from './incidents.ts';
import { type BySide, bySide } from './match-point.ts';

export type Vitals = Pick<TankState, 'hp' | 'halted' | 'haltReason' | 'error'>;

/** A run between two turns. Each kind of run adds whatever its own field draws. */
export interface Scene {
  readonly board: BySide<Vitals>;
  /** Missing until the run is over. */
  readonly result?: { readonly turns: number };
}

export interface PlayedTurn {
  readonly incidents: readonly Incident[];
  /** Whose programs halted in it. */
  readonly halts: readonly Side[];
}

/** Programs at work in a world, a turn at a time. There are two seats, and a lone machine takes Blue's. */
export interface Run<S extends Scene = Scene> {
  readonly world: World;
  readonly language: Language;
  readonly sources: BySide<string>;
  readonly listings: BySide<Listing>;
  /** How many turns are over. */
  readonly turn: number;
  readonly turnLimit: number;
  readonly isOver: boolean;
  /** Called once, when the world has its probe. */
  start(): void;
  step(): PlayedTurn;
  /** Returns the function that puts the run back as it is now, any number of times. */
  bookmark(): () => void;
  sideOf(machine: Entity): Side;
  detail(side: Side): TankDetail;
  scene(): S;
}

/** What a run tells of a seat that nobody is in. */
export const EMPTY_SEAT: TankDetail & Vitals = {
  ...{ registers: [], stack: [], latest: -1 },
  ...{ hp: 0, halted: true, haltReason: null, error: null },
};

/** Throws if a program has errors. */
export function listingsOf(sources: BySide<string>, language: Language): BySide<Listing> {
  return bySide((side) => {
    const { bytecode, lines } = assemble(sources[side], language);
    if (!bytecode) throw new Error(`The ${side} program has errors.`);
    return { bytecode, lines };
  });
}
