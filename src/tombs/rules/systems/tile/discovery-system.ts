import { unlock } from '../../exploring/interactions.ts';
import { Entered, Step } from '../../state/temporary.ts';
import { forEach } from '../define.ts';
import { enteredFeature } from './entered-feature.ts';

/** Picks up a key, and tells of a landmark or an elevator that is reached for the first time. */
export const discoverySystem = forEach('DiscoverySystem', 'feature', [Step, Entered], (game, step) => {
  const feature = enteredFeature(game, step);
  if (feature?.kind === 'key' && !game.dungeon.unlocked.includes(feature.opens)) unlock(game, feature);
  if (!step.isNew) return;
  if (feature?.kind === 'landmark') game.emit({ type: 'reached', what: 'landmark', name: feature.name });
  if (feature?.kind === 'elevator') game.emit({ type: 'found', what: 'elevator' });
});
