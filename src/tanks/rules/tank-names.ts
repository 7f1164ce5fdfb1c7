import { titleOf } from '../../engine/index.ts';
import { COLOURS } from './arena.ts';

/** By number. It is not in `arena.ts`, whose constants are inlined only while it imports no value. */
export const TANK_NAMES: readonly string[] = COLOURS.map(titleOf);
