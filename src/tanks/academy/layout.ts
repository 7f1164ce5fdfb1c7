import type { Facing } from '../../grid/index.ts';
import { type RegisterName, wrap } from '../../vm/index.ts';

export type RegisterValues = Readonly<Partial<Record<RegisterName, number>>>;

/** Text stands for its characters and then a 0, as `.string` lays them out. */
export type Words = readonly number[] | string;

/** The words from a place on, by its address or by a data label of the student's program. */
export type MemoryValues = Readonly<Record<string, Words>>;

export interface Given {
  readonly registers?: RegisterValues;
  /** Set after the program's own data. */
  readonly memory?: MemoryValues;
  readonly input?: readonly number[];
}

/** What must hold at the end. */
export interface Expected {
  readonly registers?: RegisterValues;
  readonly memory?: MemoryValues;
  /** Compared without white space at the ends of lines or of the whole. */
  readonly output?: string;
  /** With no arena: how often, at least, the program must `CALL` each of these labels. */
  readonly calls?: Readonly<Record<string, number>>;
}

/** A call of one routine by the calling convention. It must return with R4 to R7 and SP as they were. */
export interface RoutineCall {
  /** Its label. To demand recursion, put it in `expect.calls` too: the test's own call does not count. */
  readonly routine: string;
  readonly args?: readonly number[];
}

/** One of the cases that a program is checked on. One with no `map` is a test, which runs with no arena. */
export interface Layout {
  /**
   * Rows of marks, parted by white space, which are set in the middle of an arena of walls.
   * `.` is floor, `#` wall, `*` the flag and `+` a checkpoint to drive over.
   * `>` `v` `<` `^` is the student's tank, `E` `S` `W` `N` an enemy, and `e` `s` `w` `n` a teammate.
   */
  readonly map?: string;
  /** The program of each enemy. Without one, they stand still. */
  readonly enemy?: string;
  /** The program of each teammate. Without one, they run the student's. */
  readonly ally?: string;
  readonly seed?: number;
  /** Short for `expect.registers`. */
  readonly registers?: RegisterValues;
  /** The way that the tank must face when the program ends. */
  readonly facing?: Facing;
  readonly expect?: Expected;

  /** A few words on what it tries, such as "an empty list". */
  readonly name?: string;
  /** For a test. */
  readonly given?: Given;
  /** For a test: it runs this routine, and not the program from its top. */
  readonly call?: RoutineCall;
  /** For a test: the program must end within this many instructions. 100,000 by default. */
  readonly steps?: number;
}

export const DEFAULT_TEST_STEPS = 100_000;

export function expectedOf({ registers, expect = {} }: Layout): Expected {
  return registers ? { ...expect, registers: { ...registers, ...expect.registers } } : expect;
}

export function numbersOf(words: Words): readonly number[] {
  return typeof words === 'string' ? [...words.split('').map((unit) => wrap(unit.charCodeAt(0))), 0] : words;
}

/** It waits rather than halts, so that no replay marks it as having gone wrong. */
const IDLE_PROGRAM = '; This tank only stands still.\nrest:\n  WAIT\n  JMP rest\n';

/** By tank number: the program that the layout gives it, or undefined if it runs the student's. */
export function givenProgramsOf(
  { enemy = IDLE_PROGRAM, ally }: Layout,
  teams: readonly number[],
): (string | undefined)[] {
  return teams.map((team, tank) => (team !== 0 ? enemy : tank === 0 ? undefined : ally));
}
