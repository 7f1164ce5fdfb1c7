import type { System, World } from '../../../engine/index.ts';
import { Body, FACINGS, Position } from '../../../grid/index.ts';
import { pointOf } from '../arena.ts';
import { tankEventsOf } from '../events.ts';
import { fieldOf } from '../field.ts';
import { Bullet, Tank } from '../state.ts';

/** Reports the steps that still stand after collisions. */
export const travelReportSystem: System = {
  name: 'TravelReportSystem',
  phase: 'collide',
  onlyReports: true,
  setup,
};

function setup(world: World): () => void {
  const events = tankEventsOf(world);
  const { activeTanks, bullets } = world.shared(fieldOf);
  const { number } = world.store(Tank);
  const { owner } = world.store(Bullet);
  const { tile, facing } = world.store(Position);
  const { from } = world.store(Body);

  return (): void => {
    for (const tank of activeTanks.entities) {
      if (tile[tank] === from[tank]) continue;
      events.emit({ type: 'moved', tank: number[tank], from: pointOf(from[tank]), to: pointOf(tile[tank]) });
    }
    for (const bullet of bullets.entities) {
      if (tile[bullet] === from[bullet]) continue;
      events.emit({
        type: 'flew',
        tank: owner[bullet],
        bullet: world.idOf(bullet),
        from: pointOf(from[bullet]),
        facing: FACINGS[facing[bullet]],
      });
    }
  };
}
