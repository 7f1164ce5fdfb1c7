import { type Component, entityListOf, type Handle, type System } from '../../../engine/index.ts';
import { type Game, gameOf } from '../state/game.ts';

/** A system that runs for each entity with these components. */
export function forEach<const Cs extends readonly [Component, ...Component[]]>(
  name: string,
  phase: string,
  components: Cs,
  run: (game: Game, each: Handle<Cs>) => void,
): System {
  return {
    name,
    phase,
    setup(world): () => void {
      const game = world.shared(gameOf);
      const matching = entityListOf(world, components);
      return () => {
        for (const each of matching.all()) run(game, each);
      };
    },
  };
}

/** A system of the party that is being played. An earlier one may have ended the trip, so it does not run in town. */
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
