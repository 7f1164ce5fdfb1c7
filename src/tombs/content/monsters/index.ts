import type { MonsterKind } from '../../rules/lore/monsters.ts';
import { BOSSES } from './bosses.ts';
import { DEEP_MONSTERS } from './deep.ts';
import { MIDDLE_MONSTERS } from './middle.ts';
import { UPPER_MONSTERS } from './upper.ts';

export const BUILT_IN_MONSTERS: readonly MonsterKind[] = [
  ...UPPER_MONSTERS,
  ...MIDDLE_MONSTERS,
  ...DEEP_MONSTERS,
  ...BOSSES,
];
