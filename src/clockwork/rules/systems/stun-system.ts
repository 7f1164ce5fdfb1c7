import { Processor } from '../../../vm/index.ts';
import { inRun } from '../clockwork-state.ts';
import { rayFrom } from '../senses.ts';

/** The turns after a `FIRE` for which `AMMO` is 0. */
export const RECHARGE = 8;

/** A spark crosses the corridor at once, before any patrol can step aside. */
export const stunSystem = inRun('StunSystem', 'spark', (clockwork, scout) => {
  if (!scout.trigger) return;
  scout.trigger = 0;
  scout.readyAt = scout.turn + 1 + RECHARGE;
  const { patrol, over } = rayFrom(clockwork, scout);
  if (patrol) {
    patrol.rest = clockwork.build.stun;
    if (!scout.stunned.includes(patrol.id)) scout.stunned.push(patrol.id);
  }
  const address = clockwork.world.store(Processor).latest[scout.entity];
  clockwork.emit({ type: 'scoutFired', tiles: over.length, stunned: patrol !== undefined, address });
});
