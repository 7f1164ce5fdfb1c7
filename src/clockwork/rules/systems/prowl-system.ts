import { steerPatrols } from '../../../tombs/rules/index.ts';
import { inRun } from '../works.ts';

/** Patrols take a step in this many of the scout's turns: about as many as it needs to look and step once. */
export const PATROL_PACE = 4;

/** Patrols go their rounds during a run. The party keeps still and hidden, so none hunts it. */
export const prowlSystem = inRun('ProwlSystem', 'spark', ({ game }, { turn }) => {
  if (turn % PATROL_PACE === PATROL_PACE - 1) steerPatrols(game, false);
});
