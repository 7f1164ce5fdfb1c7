import { belongingOf, demandLoose, demandRoom, MOST_GOLD, takeOut } from '../heroes/belongings.ts';
import { command, demand, memberOf } from '../state/command.ts';
import type { Game } from '../state/game.ts';
import { count } from '../state/schemas.ts';

export const BANK_SIZE = 100;

/** Positive gold goes into the bank. */
function planTransfer({ party, town }: Game, gold: number): () => void {
  demand(gold !== 0, 'Give an amount above 0.');
  demand(gold <= party.gold, 'The purse does not hold that much.');
  demand(-gold <= town.bankGold, 'The bank does not hold that much.');
  demand(
    Math.max(town.bankGold + gold, party.gold - gold) <= MOST_GOLD,
    'That is more gold than can be counted.',
  );
  return () => {
    party.gold -= gold;
    town.bankGold += gold;
  };
}

export const deposit = command(['town'], { gold: count }, (game, { gold }) => planTransfer(game, gold));

export const withdraw = command(['town'], { gold: count }, (game, { gold }) => planTransfer(game, -gold));

export const depositItem = command(['town'], { hero: count, uid: count }, (game, { hero, uid }) => {
  const { items } = memberOf(game, hero);
  const belonging = belongingOf(items, uid);
  demandLoose(game, belonging);
  demand(game.town.bankItems.length < BANK_SIZE, `The bank keeps ${BANK_SIZE} items at most.`);
  return () => game.town.bankItems.push(takeOut(items, belonging));
});

export const withdrawItem = command(['town'], { hero: count, uid: count }, (game, { hero: id, uid }) => {
  const hero = memberOf(game, id);
  const belonging = belongingOf(game.town.bankItems, uid);
  demandRoom(hero);
  return () => hero.items.push(takeOut(game.town.bankItems, belonging));
});
