import type { Style } from '../../rules/maps.ts';
import type { Builder } from './layout.ts';
import { prison } from './prison.ts';

export const BUILDERS: Readonly<Record<Style, Builder>> = {
  catacombs: prison,
  prison,
  halls: prison,
  warrens: prison,
  temple: prison,
  labyrinth: prison,
  cisterns: prison,
};
