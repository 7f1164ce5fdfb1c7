// Filters and sorts the market's stock.

import { best, canWear, type Game, gainFrom, type Hero, type Item, stockOf } from '../../../rules/view.ts';

export const CATEGORIES = ['All', 'Upgrades', 'Weapons', 'Armour', 'Charms', 'Supplies'] as const;
export type Category = (typeof CATEGORIES)[number];

export const SORT_ORDERS = ['Best first', 'Cheapest first', 'Newest first'] as const;
export type SortOrder = (typeof SORT_ORDERS)[number];

function categoryOf({ slot }: Item): Category {
  if (!slot) return 'Supplies';
  return slot === 'weapon' ? 'Weapons' : slot === 'charm' ? 'Charms' : 'Armour';
}

/** Only those that the party can afford. */
export function upgradesFor(game: Game, hero: Hero): Item[] {
  return stockOf(game).filter((item) => item.price <= game.party.gold && gainFrom(game, hero, item) > 0);
}

/** The best are the finest upgrade for each slot that the purse allows, then supplies, then other upgrades. */
export function sortedStock(game: Game, category: Category, order: SortOrder, customer?: Hero): Item[] {
  const stock = stockOf(game)
    .sort((a, b) => a.price - b.price)
    .map((item) => ({ item, gain: customer ? gainFrom(game, customer, item) : 0 }))
    .filter(
      ({ item, gain }) =>
        category === 'All' || (category === 'Upgrades' ? gain > 0 : categoryOf(item) === category),
    );
  type StockItem = (typeof stock)[number];
  const isAffordable = ({ price }: Item): boolean => price <= game.party.gold;
  function rank({ item, gain }: StockItem): number {
    if (!item.slot) return 1;
    if (gain <= 0) return customer && !canWear(game, customer, item) ? 5 : 4;
    if (!isAffordable(item)) return 3;
    const rivals = stock.filter((each) => each.item.slot === item.slot && isAffordable(each.item));
    return best(rivals, (each) => each.gain).item === item ? 0 : 2;
  }
  const comparisons: Record<SortOrder, (a: StockItem, b: StockItem) => number> = {
    'Best first': (a, b) => rank(a) - rank(b) || b.gain - a.gain,
    'Cheapest first': () => 0,
    'Newest first': (a, b) => (b.item.soldFrom ?? 0) - (a.item.soldFrom ?? 0),
  };
  return stock.sort(comparisons[order]).map(({ item }) => item);
}
