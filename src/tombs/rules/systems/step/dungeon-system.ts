import { Body } from '../../../../grid/index.ts';
import { isTrodden } from '../../dungeon/automap.ts';
import { belowGround } from '../define.ts';

/** Counts the party's step, and has the systems of the `tile` schedule deal with where it stands. */
export const dungeonSystem = belowGround('DungeonSystem', 'arrive', (game) => {
  const { party, place, world } = game;
  const step = {
    from: world.store(Body).from[party.entity],
    to: party.tile,
    isNew: Number(!isTrodden(game, place)),
  };
  const hasMoved = step.from !== step.to;
  party.looking = 0;
  party.steps++;
  if (hasMoved) game.emit({ type: 'stepped', to: place, direction: party.facing });
  (hasMoved ? game.entries : game.steps).during(step, () => game.run('tile'));
});
