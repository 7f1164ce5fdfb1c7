import type { Story } from '../../rules/definitions/stories.ts';
import { CHAPTERS } from '../tales/index.ts';
import { LEVEL_1 } from './level-1.ts';
import { LEVEL_2 } from './level-2.ts';
import { LEVEL_3 } from './level-3.ts';
import { LEVEL_4 } from './level-4.ts';
import { LEVEL_5 } from './level-5.ts';
import { LEVEL_6 } from './level-6.ts';
import { LEVEL_7 } from './level-7.ts';
import { LEVEL_8 } from './level-8.ts';
import { LEVEL_9 } from './level-9.ts';

/** Those that stand alone are filed under the first level where they may be met. */
export const BUILT_IN_STORIES: readonly Story[] = [
  ...LEVEL_1,
  ...LEVEL_2,
  ...LEVEL_3,
  ...LEVEL_4,
  ...LEVEL_5,
  ...LEVEL_6,
  ...LEVEL_7,
  ...LEVEL_8,
  ...LEVEL_9,
  ...CHAPTERS,
];
