import border from '../../../assets/arenas/border.json';
import bridge from '../../../assets/arenas/bridge.json';
import colosseum from '../../../assets/arenas/colosseum.json';
import courtyard from '../../../assets/arenas/courtyard.json';
import crossroads from '../../../assets/arenas/crossroads.json';
import fortress from '../../../assets/arenas/fortress.json';
import gauntlet from '../../../assets/arenas/gauntlet.json';
import hourglass from '../../../assets/arenas/hourglass.json';
import islands from '../../../assets/arenas/islands.json';
import lanes from '../../../assets/arenas/lanes.json';
import maze from '../../../assets/arenas/maze.json';
import open from '../../../assets/arenas/open.json';
import pillars from '../../../assets/arenas/pillars.json';
import pit from '../../../assets/arenas/pit.json';
import type { Arena } from '../rules/arena.ts';
import { toArena } from '../rules/arena-check.ts';

/**
 * Where tournaments and the ladder are played, unless told otherwise. Each funnels tanks on to the road between the
 * starts, so that simple programs meet, and has a wall in every row, so that no miss circles for ever.
 */
export const RANKED_ARENAS: readonly Arena[] = [hourglass, bridge, border].map(toArena);

/** Made for melees, with spawns for eight. They alternate between two sides of the field. */
export const MELEE_ARENAS: readonly Arena[] = [colosseum, islands, gauntlet].map(toArena);
export const DEFAULT_MELEE_ARENA: Arena = MELEE_ARENAS[0];

/** In the order of the menu. */
export const BUILT_IN_ARENAS: readonly Arena[] = [
  courtyard,
  open,
  pillars,
  crossroads,
  lanes,
  fortress,
  maze,
  pit,
  ...RANKED_ARENAS,
  ...MELEE_ARENAS,
].map(toArena);

/** The arena that the game opens with, and that `treads battle` uses unless told otherwise. */
export const DEFAULT_ARENA: Arena = BUILT_IN_ARENAS[0];
