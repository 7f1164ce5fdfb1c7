import open from '../../../assets/arenas/open.json';
import type { Arena } from '../rules/arena.ts';
import { toArena } from '../rules/arena-check.ts';

/** In the order of the menu. */
export const BUILT_IN_ARENAS: readonly Arena[] = [open].map(toArena);

/** The arena that the game opens with, and that `treads battle` uses unless told otherwise. */
export const DEFAULT_ARENA: Arena = BUILT_IN_ARENAS[0];
