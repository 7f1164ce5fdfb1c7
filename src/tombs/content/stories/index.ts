import type { Story } from '../../rules/lore/stories.ts';
import { DEEP_STORIES } from './deep.ts';
import { MIDDLE_STORIES } from './middle.ts';
import { UPPER_STORIES } from './upper.ts';

export const BUILT_IN_STORIES: readonly Story[] = [...UPPER_STORIES, ...MIDDLE_STORIES, ...DEEP_STORIES];
