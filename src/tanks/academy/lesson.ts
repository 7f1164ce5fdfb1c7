import type { ContentKind } from '../../engine/index.ts';
import type { Facing } from '../../grid/index.ts';
import type { RegisterName } from '../../vm/index.ts';
import type { TurnError } from '../rules/language.ts';
import type { Trial, TrialProgram } from './trial.ts';

/**
 * What ends a layout well:
 * - `finish`: the program ends, on the flag if there is one, and with what the layout expects.
 * - `reach`: the tank touches the flag, whatever it would do next.
 * - `destroy`: the enemy is destroyed and the student's tank is not.
 */
export type Goal = 'finish' | 'reach' | 'destroy';

/** One of the fields that a program is checked on. */
export interface Layout {
  /**
   * Rows of marks, parted by white space, which are set in the middle of an arena of walls.
   * `.` is floor, `#` wall, `*` the flag and `+` a checkpoint to drive over.
   * `>` `v` `<` `^` is the student's tank, and `E` `S` `W` `N` the enemy.
   */
  readonly map: string;
  /** The enemy's program. Without one, it stands still. */
  readonly enemy?: string;
  readonly seed?: number;
  /** What these must hold when the program ends. */
  readonly registers?: Readonly<Partial<Record<RegisterName, number>>>;
  /** The way that the tank must face when the program ends. */
  readonly facing?: Facing;
}

/** Tries a lesson somewhere other than the arena, and reads the layouts' maps in its own way. */
export interface LessonRunner {
  /** One for each layout. `onInstruction` is told the address of each that the student's program runs. */
  trials(lesson: Lesson, program: TrialProgram, onInstruction: (address: number) => void): Trial[];
}

/** In `text`, `task` and `hints`, `backticks` mark code and **stars** mark a new word. */
export interface Lesson {
  /** The id in links, saves and teachers' scripts. It never changes. */
  readonly name: string;
  readonly title: string;
  readonly chapter: string;
  /** Paragraphs. One with a line break in it is an example program. */
  readonly text: readonly string[];
  readonly task: string;
  readonly goal: Goal;
  readonly layouts: readonly Layout[];
  readonly starter: string;
  /** From a nudge to nearly the answer. */
  readonly hints: readonly string[];
  readonly solution: string;
  /** The most instructions for the short star, and the most turns over all layouts for the fast one. */
  readonly par: { readonly size: number; readonly turns: number };
  /** Whether only the core instructions are allowed. */
  readonly core?: boolean;
  /** Instructions that the program must run on some layout, where the goal alone would let the idea be skipped. */
  readonly needs?: readonly string[];
  /** Mishaps that do not fail a layout. `HIT` is losing HP. */
  readonly forgives?: readonly (TurnError | 'HIT')[];
  /** Whether its maps are shown with their columns and rows numbered. */
  readonly rulers?: boolean;
  /** For each layout. 100 by default. */
  readonly turnLimit?: number;
  /** The arena, by default. */
  readonly runner?: LessonRunner;
}

/** The content kind under which a plugin adds lessons. */
export const LESSONS: ContentKind<Lesson> = 'lessons';

export const MAX_STARS = 3;
const DEFAULT_TURN_LIMIT = 100;

export function turnLimitOf(lesson: Lesson): number {
  return lesson.turnLimit ?? DEFAULT_TURN_LIMIT;
}

/** It waits rather than halts, so that no replay marks it as having gone wrong. */
const IDLE_PROGRAM = '; This tank only stands still.\nrest:\n  WAIT\n  JMP rest\n';

export function enemyOf(layout: Layout): string {
  return layout.enemy ?? IDLE_PROGRAM;
}
