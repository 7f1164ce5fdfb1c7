import type { ContentKind } from '../../engine/index.ts';
import type { Syntax } from '../../vm/index.ts';
import type { TurnError } from '../rules/language.ts';
import type { Layout } from './layout.ts';
import type { Picture } from './picture.ts';
import type { Trial, TrialProgram } from './trial.ts';

/**
 * What ends a layout well:
 * - `finish`: the program ends, on the flag if there is one, and with what the layout expects.
 * - `reach`: the tank touches the flag, whatever it would do next.
 * - `destroy`: every enemy is destroyed and the student's tank is not.
 */
export type Goal = 'finish' | 'reach' | 'destroy';

/** Tries a lesson somewhere other than the arena, and reads the layouts' maps in its own way. */
export interface LessonRunner {
  /** One for each layout. `onInstruction` is told the address of each that the student's program runs. */
  trials(lesson: Lesson, program: TrialProgram, onInstruction: (address: number) => void): Trial[];
}

/** C in a lesson's text. It is shown beside what the compiler makes of it, so it must be a whole program. */
export interface CExample {
  readonly c: string;
  /** Show only this function. */
  readonly only?: string;
  /** Show the C alone, as where the task is to compile it by hand. */
  readonly alone?: boolean;
}

/** In `text`, `task` and `hints`, `backticks` mark code and **stars** mark a new word. */
export interface Lesson {
  /** The id in links, saves and teachers' scripts. It never changes. */
  readonly name: string;
  readonly title: string;
  readonly chapter: string;
  /** The part of the course that its chapter is in. Without it, that of the chapter before. */
  readonly part?: string;
  /** Paragraphs. One with a line break in it is an example program. */
  readonly text: readonly (string | CExample)[];
  readonly picture?: Picture;
  readonly task: string;
  /** `finish` by default, and always with no arena. */
  readonly goal?: Goal;
  readonly layouts: readonly Layout[];
  readonly starter: string;
  /** From a nudge to nearly the answer. */
  readonly hints: readonly string[];
  readonly solution: string;
  /** The most instructions for the short star, and the most turns (or steps, with no arena) in all for the fast one. */
  readonly par: { readonly size: number } & ({ readonly turns: number } | { readonly steps: number });
  /** What the program must be written in. Assembly by default. */
  readonly syntax?: Syntax;
  /** Whether only the core of the language is allowed. */
  readonly core?: boolean;
  /** Instructions that the program must run on some layout, where the goal alone would let the idea be skipped. */
  readonly needs?: readonly string[];
  /** Instructions that the program must not have. */
  readonly forbids?: readonly string[];
  /** Lines of the starter that the program must keep, unchanged and together. Assembly only. */
  readonly fixed?: string;
  /** Whether the program may have no instructions but those of `fixed`. */
  readonly onlyData?: boolean;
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

/** A lesson's layouts all have maps, or none has. */
export function hasArena({ layouts }: Pick<Lesson, 'layouts'>): boolean {
  return layouts[0].map !== undefined;
}

/** What a student calls one of the lesson's layouts. */
export function layoutWord(lesson: Lesson): 'layout' | 'test' {
  return hasArena(lesson) ? 'layout' : 'test';
}

export function layoutName(lesson: Lesson, index: number): string {
  return `${hasArena(lesson) ? 'Layout' : 'Test'} ${index + 1}`;
}

/** What the fast star counts. */
export function timeUnitOf(lesson: Lesson): 'turn' | 'step' {
  return hasArena(lesson) ? 'turn' : 'step';
}

export function fastLimitOf({ par }: Lesson): number {
  return 'steps' in par ? par.steps : par.turns;
}
