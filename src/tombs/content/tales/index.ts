import type { Tale } from '../../rules/lore/stories.ts';

export const BUILT_IN_TALES: readonly Tale[] = [];
