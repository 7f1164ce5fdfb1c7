import { Body, contactsOf } from '../../../grid/index.ts';
import { BUMP, ERROR_CODES, ERRORS, HIT } from '../../../tanks/index.ts';
import { placeOf } from '../../../tombs/rules/index.ts';
import { Processor, raiserOf } from '../../../vm/index.ts';
import { inRun } from '../clockwork-state.ts';
import { addSeenToMap, endRun, isWithParty } from '../runs.ts';
import { lookRound } from '../senses.ts';

/** Does what the turn's contacts mean, notes what the scout now sees, and ends the run if it is over. */
export const scoutSystem = inRun('ScoutSystem', 'tick', (clockwork, scout) => {
  const { world } = clockwork;
  const { entity } = scout;
  const { error, halt, latest, waiting } = world.store(Processor);
  const hasMoved = world.store(Body).from[entity] !== scout.tile;
  const raise = world.shared(raiserOf);
  scout.turn++;
  scout.radio = scout.sent;
  if (hasMoved) {
    const { x, y } = placeOf(scout.tile);
    clockwork.emit({ type: 'scoutMoved', to: { x, y } });
    scout.steps.push(scout.tile);
    lookRound(clockwork, scout);
  }

  for (const contact of world.shared(contactsOf).list) {
    const parties = [contact.entity, contact.other];
    if (!parties.includes(entity)) continue;
    if (contact.kind === 'wall') {
      error[entity] = ERROR_CODES.WALL;
      raise(entity, BUMP);
    }
    if (!clockwork.patrolsUp(scout).some((patrol) => parties.includes(patrol.entity))) continue;
    scout.dents = Math.min(clockwork.build.maxHp, scout.dents + 1);
    scout.kicks.push(scout.tile);
    raise(entity, HIT);
    clockwork.emit({ type: 'scoutKicked', hp: clockwork.hpOf(scout) });
  }
  const fault = ERRORS[error[entity]];
  const isHandled = fault === 'WALL' && (waiting[entity] & (1 << BUMP)) !== 0;
  if (fault)
    clockwork.emit({
      type: 'scoutErred',
      error: fault,
      address: latest[entity],
      ...(isHandled && { isHandled }),
    });

  const isBack = hasMoved && isWithParty(scout);
  if (isBack) addSeenToMap(clockwork, scout);
  if (clockwork.hpOf(scout) === 0) endRun(clockwork, scout, 'broken');
  // Any sooner, it may only be passing on its way out.
  else if (isBack && scout.turn * 2 >= scout.spring) endRun(clockwork, scout, 'back');
  else if (halt[entity] !== 0) endRun(clockwork, scout, 'halted');
  else if (scout.turn >= scout.spring) endRun(clockwork, scout, 'unwound');
});
