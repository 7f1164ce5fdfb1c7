import type { System } from '../../../engine/index.ts';
import { wipe } from '../dungeon/trips.ts';
import { standing } from '../heroes/condition.ts';
import { belowGround } from './below-ground.ts';

/** Runs after every command, and before a round is judged: a party that wins with its last breath is still lost. */
export const wipeSystem: System = belowGround('WipeSystem', 'reckon', (game) => {
  if (standing(game).length === 0) wipe(game);
});
