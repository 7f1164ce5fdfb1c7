import { entranceOf, setOut } from '../dungeon/trips.ts';
import { MOST_GOLD } from '../heroes/belongings.ts';
import { standing } from '../heroes/condition.ts';
import { command, demand } from '../state/command.ts';
import { count } from '../state/schemas.ts';

export const enter = command(['town'], { dungeon: count }, (game, { dungeon }) => {
  demand(
    game.dungeons.some(({ id }) => id === dungeon),
    'There is no such dungeon.',
  );
  demand(standing(game).length > 0, 'Form a party at the tavern first.');
  return () => {
    game.party.dungeon = dungeon;
    setOut(game, entranceOf(game, dungeon), 'entrance');
    game.run('begin');
  };
});

/** Takes up a party that was left camped. The one in town goes to the inn, and its purse to the bank. */
export const rejoin = command(['town'], { party: count }, (game, { party: id }) => {
  const camped = game.parties.byId(id);
  demand(camped && camped !== game.party, 'No such party is camped.');
  return () => {
    game.town.bankGold = Math.min(MOST_GOLD, game.town.bankGold + game.party.gold);
    game.world.despawn(game.party.entity);
    game.progress.party = id;
    setOut(game, game.place, 'camp');
  };
});
