import { featureAt } from '../../dungeon/passages.ts';
import type { Feature } from '../../maps/maps.ts';
import type { Game } from '../../state/game.ts';
import type { Step } from '../../state/temporary.ts';

/** The feature that the party has stepped onto, unless something has already taken it elsewhere. */
export function enteredFeature(game: Game, { to }: Step): Feature | undefined {
  return game.party.dungeon !== 0 && game.party.tile === to ? featureAt(game.level, game.place) : undefined;
}
