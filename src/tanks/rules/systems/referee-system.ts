import type { Entity, System, World } from '../../../engine/index.ts';
import { Processor } from '../../../vm/index.ts';
import { tankEventsOf } from '../events.ts';
import { fieldOf } from '../field.ts';
import { type Outcome, Score, Tank } from '../state.ts';

/** Counts the turn, and says whether the match is over. */
export const refereeSystem: System = { name: 'RefereeSystem', phase: 'judge', setup };

function setup(world: World): () => void {
  const events = tankEventsOf(world);
  const score = world.resource(Score);
  const { tanks, bullets } = world.shared(fieldOf);
  const { hp } = world.store(Tank);
  const { halt } = world.store(Processor);

  function end(blue: Entity, red: Entity, reason: Outcome['reason']): void {
    const lead = Math.max(0, hp[blue]) - Math.max(0, hp[red]);
    const leader = lead > 0 ? 'blue' : 'red';
    score.value.outcome = { winner: lead === 0 ? 'draw' : leader, reason };
    events.emit({ type: 'ended', ...score.value.outcome });
  }

  return (): void => {
    const blue = tanks.entities[0];
    const red = tanks.entities[1];
    const turn = ++score.value.turn;
    if (hp[blue] <= 0 || hp[red] <= 0) end(blue, red, 'destroyed');
    else if (halt[blue] !== 0 && halt[red] !== 0 && bullets.entities.length === 0) end(blue, red, 'halted');
    else if (turn >= score.value.turnLimit) end(blue, red, 'turn-limit');
  };
}
