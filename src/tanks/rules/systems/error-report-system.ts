import type { System, World } from '../../../engine/index.ts';
import { Processor } from '../../../vm/index.ts';
import { tankEventsOf } from '../events.ts';
import { fieldOf } from '../field.ts';
import { ERRORS } from '../language.ts';

/** Reports what went wrong for each tank this turn. */
export const errorReportSystem: System = {
  name: 'ErrorReportSystem',
  phase: 'judge',
  onlyReports: true,
  setup,
};

function setup(world: World): () => void {
  const events = tankEventsOf(world);
  const { tanks } = world.shared(fieldOf);
  const processor = world.store(Processor);

  return (): void => {
    for (const [tank, entity] of tanks.entities.entries()) {
      const error = ERRORS[processor.error[entity]];
      if (error) events.emit({ type: 'error', tank, error, address: processor.latest[entity] });
    }
  };
}
