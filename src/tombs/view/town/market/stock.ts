// Finding things in the market's stock.

import { best, canWear, type Game, gainFrom, type Hero, type Item, stockOf } from '../../../rules/view.ts';

export const SHELVES = ['All', 'Upgrades', 'Weapons', 'Armour', 'Charms', 'Supplies'] as const;
export type Shelf = (typeof SHELVES)[number];

export const ORDERS = ['Best first', 'Cheapest first', 'Newest first'] as const;
export type Order = (typeof ORDERS)[number];

function shelfOf({ slot }: Item): Shelf {
  if (!slot) return 'Supplies';
  return slot === 'weapon' ? 'Weapons' : slot === 'charm' ? 'Charms' : 'Armour';
}

/** Those that the purse can pay for. */
export function upgradesFor(game: Game, hero: Hero): Item[] {
  return stockOf(game).filter((item) => item.price <= game.party.gold && gainFrom(game, hero, item) > 0);
}

/** The best are the finest upgrade for each slot that the purse allows, then supplies, then other upgrades. */
export function waresOn(game: Game, shelf: Shelf, order: Order, customer?: Hero): Item[] {
  const wares = stockOf(game)
    .sort((a, b) => a.price - b.price)
    .map((item) => ({ item, gain: customer ? gainFrom(game, customer, item) : 0 }))
    .filter(
      ({ item, gain }) => shelf === 'All' || (shelf === 'Upgrades' ? gain > 0 : shelfOf(item) === shelf),
    );
  type Ware = (typeof wares)[number];
  const isAffordable = ({ price }: Item): boolean => price <= game.party.gold;
  function rank({ item, gain }: Ware): number {
    if (!item.slot) return 1;
    if (gain <= 0) return customer && !canWear(game, customer, item) ? 5 : 4;
    if (!isAffordable(item)) return 3;
    const rivals = wares.filter((ware) => ware.item.slot === item.slot && isAffordable(ware.item));
    return best(rivals, (ware) => ware.gain).item === item ? 0 : 2;
  }
  const comparisons: Record<Order, (a: Ware, b: Ware) => number> = {
    'Best first': (a, b) => rank(a) - rank(b) || b.gain - a.gain,
    'Cheapest first': () => 0,
    'Newest first': (a, b) => (b.item.soldFrom ?? 0) - (a.item.soldFrom ?? 0),
  };
  return wares.sort(comparisons[order]).map(({ item }) => item);
}
