import type { Dice } from '../../../engine/index.ts';
import type { Landmark } from '../../rules/maps/maps.ts';
import type { Area } from '../area.ts';

interface Layout {
  /** In the order of WARDS. */
  readonly wards: readonly Area[];
  /** The tile for the landmark, and what it may be. */
  readonly landmark: number;
  readonly landmarks: readonly Landmark[];
}

/** Shares a level out among the wards and digs each. It has to leave some closets, for vaults and hoards. */
export type Builder = (level: Area, dice: Dice) => Layout;
