import type { System, World } from '../../../engine/index.ts';
import { ERRORS, Processor } from '../../../vm/index.ts';
import { tankEventsOf } from '../events.ts';
import { fieldOf } from '../field.ts';

/** Reports what went wrong for each tank this turn. */
export const errorReportSystem: System = {
  name: 'ErrorReportSystem',
  phase: 'judge',
  onlyReports: true,
  setup,
};

function setup(world: World): () => void {
  const events = tankEventsOf(world);
  const { tanks, sideOf } = world.shared(fieldOf);
  const processor = world.store(Processor);

  return (): void => {
    for (const tank of tanks.entities) {
      const error = ERRORS[processor.error[tank]];
      if (error) events.emit({ type: 'error', side: sideOf(tank), error, address: processor.latest[tank] });
    }
  };
}
