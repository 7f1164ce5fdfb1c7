import * as v from 'valibot';
import type { Item } from '../definitions/items.ts';
import {
  addGold,
  belongingOf,
  demandLoose,
  demandRoom,
  identify,
  isStuck,
  liftCurse,
  newBelonging,
  takeOut,
} from '../heroes/belongings.ts';
import { command, demand, demandGold, memberOf } from '../state/command.ts';
import type { ReadonlyGame } from '../state/game.ts';
import { type Belonging, count } from '../state/schemas.ts';

export function stockOf({ content, progress }: ReadonlyGame): Item[] {
  return content.items.all.filter(({ soldFrom }) => soldFrom !== undefined && soldFrom <= progress.deepest);
}

/** Half the price, less for what is used up, and nothing for a recruit's kit. */
export function resaleOf({ content }: ReadonlyGame, { item, issued, used }: Belonging): number {
  const { price, use } = content.items.get(item);
  return issued ? 0 : Math.floor((price / 2) * (use && !use.recharges ? 1 - used / use.uses : 1));
}

/** The same for every item, so that the fee gives nothing away. */
export function identifyFee({ progress }: ReadonlyGame): number {
  return 10 * Math.max(1, progress.deepest);
}

export function uncurseFee({ content }: ReadonlyGame, { item }: Belonging): number {
  return 60 * Math.max(1, content.items.get(item).depth);
}

const owned = { hero: count, uid: count };

export const buy = command(['town'], { hero: count, item: v.string() }, (game, { hero: id, item: name }) => {
  const hero = memberOf(game, id);
  const item = stockOf(game).find((each) => each.name === name);
  demand(item, 'The market does not sell that.');
  demandGold(game, item.price);
  demandRoom(hero);
  return () => {
    game.party.gold -= item.price;
    hero.items.push(newBelonging(game, name, true));
  };
});

export const sell = command(['town'], owned, (game, { hero, uid }) => {
  const { items } = memberOf(game, hero);
  const belonging = belongingOf(items, uid);
  demand(belonging.known, 'The market buys only what is identified.');
  demandLoose(game, belonging);
  demand(
    resaleOf(game, belonging) > 0,
    belonging.issued ? "A recruit's kit has no resale value." : 'The market will not buy that.',
  );
  return () => addGold(game.party, resaleOf(game, takeOut(items, belonging)));
});

export const payToIdentify = command(['town'], owned, (game, { hero, uid }) => {
  const belonging = belongingOf(memberOf(game, hero).items, uid);
  demand(!belonging.known, 'It is identified already.');
  demandGold(game, identifyFee(game));
  return () => {
    game.party.gold -= identifyFee(game);
    identify(game, belonging);
  };
});

export const uncurse = command(['town'], owned, (game, { hero, uid }) => {
  const belonging = belongingOf(memberOf(game, hero).items, uid);
  demand(isStuck(game, belonging), 'No curse holds it.');
  demandGold(game, uncurseFee(game, belonging));
  return () => {
    game.party.gold -= uncurseFee(game, belonging);
    liftCurse(belonging);
  };
});
