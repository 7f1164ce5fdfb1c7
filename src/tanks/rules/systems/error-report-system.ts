import type { System, World } from '../../../engine/index.ts';
import { Processor } from '../../../vm/index.ts';
import { tankEventsOf } from '../events.ts';
import { fieldOf } from '../field.ts';
import { ERRORS } from '../language.ts';
import { Tank } from '../state.ts';

/** Reports what went wrong for each tank this turn. */
export const errorReportSystem: System = {
  name: 'ErrorReportSystem',
  phase: 'judge',
  onlyReports: true,
  setup,
};

function setup(world: World): () => void {
  const events = tankEventsOf(world);
  const { activeTanks } = world.shared(fieldOf);
  const { number } = world.store(Tank);
  const processor = world.store(Processor);

  return (): void => {
    for (const entity of activeTanks.entities) {
      const error = ERRORS[processor.error[entity]];
      if (error)
        events.emit({ type: 'error', tank: number[entity], error, address: processor.latest[entity] });
    }
  };
}
