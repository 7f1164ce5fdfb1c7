import type { System } from '../../../engine/index.ts';
import { keepInStep } from '../upkeep.ts';
import { worksOf } from '../works.ts';

/** Follows every command. */
export const upkeepSystem: System = {
  name: 'ClockworkSystem',
  phase: 'reckon',
  setup(world): () => void {
    const works = worksOf({ world });
    return () => keepInStep(works);
  },
};
