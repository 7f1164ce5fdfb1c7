import type { Lesson } from '../lesson.ts';
import { DRIVING } from './driving.ts';

/** In the order of the course. */
export const BUILT_IN_LESSONS: readonly Lesson[] = [...DRIVING];
