import type { System } from '../../../engine/index.ts';
import { type Game, gameOf } from '../state/game.ts';

/** A system of the Tombs. An earlier one may have ended the trip, so none of them runs in town. */
export function belowGround(name: string, phase: string, run: (game: Game) => void): System {
  return {
    name,
    phase,
    setup(world): () => void {
      const game = world.shared(gameOf);
      return () => {
        if (game.party.dungeon !== 0) run(game);
      };
    },
  };
}
