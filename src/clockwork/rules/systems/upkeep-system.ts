import type { System } from '../../../engine/index.ts';
import { clockworkOf } from '../clockwork-state.ts';
import { syncWithTombs } from '../upkeep.ts';

/** Follows every command. */
export const upkeepSystem: System = {
  name: 'ClockworkSystem',
  phase: 'reckon',
  setup(world): () => void {
    const clockwork = clockworkOf({ world });
    return () => syncWithTombs(clockwork);
  },
};
