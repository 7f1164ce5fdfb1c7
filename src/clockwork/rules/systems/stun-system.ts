import { Processor } from '../../../vm/index.ts';
import { rayFrom } from '../senses.ts';
import { inRun } from '../works.ts';

/** The turns after a `FIRE` for which `AMMO` is 0. */
export const RECHARGE = 8;

/** A spark crosses the corridor at once, before any patrol can step aside. */
export const stunSystem = inRun('StunSystem', 'spark', (works, scout) => {
  if (!scout.trigger) return;
  scout.trigger = 0;
  scout.readyAt = scout.turn + 1 + RECHARGE;
  const { patrol, over } = rayFrom(works, scout);
  if (patrol) {
    patrol.rest = works.build.stun;
    if (!scout.stunned.includes(patrol.id)) scout.stunned.push(patrol.id);
  }
  const address = works.world.store(Processor).latest[scout.entity];
  works.emit({ type: 'scoutFired', tiles: over.length, stunned: patrol !== undefined, address });
});
