import type { Style } from '../../rules/maps/maps.ts';
import { catacombs } from './catacombs.ts';
import { cisterns } from './cisterns.ts';
import { halls } from './halls.ts';
import { labyrinth } from './labyrinth.ts';
import type { Builder } from './layout.ts';
import { prison } from './prison.ts';
import { temple } from './temple.ts';
import { warrens } from './warrens.ts';

export const BUILDERS: Readonly<Record<Style, Builder>> = {
  catacombs,
  prison,
  halls,
  warrens,
  temple,
  labyrinth,
  cisterns,
};
