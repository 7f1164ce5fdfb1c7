import type { Lesson } from '../lesson.ts';
import { ARITHMETIC } from './arithmetic.ts';
import { BITS } from './bits.ts';
import { DRIVING } from './driving.ts';
import { DUELS } from './duels.ts';
import { INSTRUMENTS } from './instruments.ts';
import { LOOKING } from './looking.ts';
import { LOOPS } from './loops.ts';
import { MAZES } from './mazes.ts';
import { REGISTERS } from './registers.ts';
import { STACK } from './stack.ts';
import { SUBROUTINES } from './subroutines.ts';

/** In the order of the course. */
export const BUILT_IN_LESSONS: readonly Lesson[] = [
  DRIVING,
  REGISTERS,
  LOOPS,
  LOOKING,
  INSTRUMENTS,
  ARITHMETIC,
  BITS,
  SUBROUTINES,
  STACK,
  MAZES,
  DUELS,
].flat();
