import { STILL, turned } from '../../../grid/index.ts';
import { STRIDES, steerPatrols } from '../../../tombs/rules/index.ts';
import { inRun } from '../clockwork-state.ts';

/** Patrols take a step in this many of the scout's turns: about as many as it needs to look and step once. */
export const PATROL_PACE = 4;

/** Patrols go their rounds during a run. The party keeps still and hidden, so none hunts it or waits beside it. */
export const patrolRoundsSystem = inRun('PatrolRoundsSystem', 'spark', ({ game }, { turn, home }) => {
  if (turn % PATROL_PACE !== PATROL_PACE - 1) return;
  steerPatrols(game, false);
  for (const patrol of game.patrols.all()) {
    if (patrol.heading === STILL || patrol.tile + STRIDES[patrol.heading] !== home) continue;
    Object.assign(patrol, { heading: STILL, facing: turned(patrol.heading, 2) });
  }
});
