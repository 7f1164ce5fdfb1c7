import { clearBattlefield } from '../../battle/encounters.ts';
import { returnToTown } from '../../dungeon/trips.ts';
import { addGold, pileHere } from '../../heroes/belongings.ts';
import { standing } from '../../heroes/condition.ts';
import { describeTile } from '../../heroes/death.ts';
import type { Game } from '../../state/game.ts';
import { belowGround } from '../define.ts';

/**
 * Ends the trip of a party in which nobody can go on. The bodies and the purse stay where they are. It runs before
 * a round is judged, so a party that wins with its last breath is still lost, and again after every command.
 */
export const wipeSystem = belowGround('WipeSystem', 'reckon', (game) => {
  if (standing(game).length === 0) wipe(game);
});

export function wipe(game: Game): void {
  const { party } = game;
  const inBattle = game.battle !== undefined;
  clearBattlefield(game);
  const where = describeTile(game, party.dungeon, party.tile);
  const report = { heroes: game.members.map(({ name }) => name), where, gold: party.gold };
  const pile = pileHere(game);
  pile.lasting = 1;
  pile.bodies.push(...party.members, ...party.carried);
  addGold(pile, party.gold);
  Object.assign(party, { members: [], carried: [], escorting: [], gold: 0 });

  if (inBattle) game.emit({ type: 'battleEnded', result: 'lost', experience: 0, gold: 0 });
  game.emit({ type: 'wiped', ...report });
  returnToTown(game);
}
