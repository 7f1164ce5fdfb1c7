import { powerOf } from '../../rules/heroes/belongings.ts';
import { ELEMENTS, STATS } from '../../rules/lore/basics.ts';
import type { Item } from '../../rules/lore/items.ts';
import type { Game } from '../../rules/state/game.ts';
import type { Belonging } from '../../rules/state/schemas.ts';
import { describePower } from './describe-power.ts';
import { counted, STAT_MARKS, signed } from './wording.ts';

const FACTORS = { 0: 'immune to', 0.5: 'resists', 1.5: 'weak to' } as const;
const RANGES = { reach: 'reaches from the back row', missile: 'shoots any group, from either row' } as const;

/** Everything that an item does, in one line. */
export function describeItem(game: Game, item: Item, used: number = 0): string {
  const { roll, armour, accuracy, multiplier, damage, stats, elements, factors, immune, range, use } = item;
  const power = powerOf(game, item);
  return [
    roll && `${roll} damage`,
    armour && `${signed(armour)} armour`,
    accuracy && `${signed(accuracy)} accuracy`,
    multiplier && `${multiplier}× AP`,
    damage && `${signed(damage)} damage per hit`,
    ...STATS.map((stat) => stats?.[stat] && `${signed(stats[stat])} ${STAT_MARKS[stat]}`),
    ...ELEMENTS.map((element) => elements?.[element] && `${signed(elements[element])} ${element} damage`),
    ...ELEMENTS.map(
      (element) => factors?.[element] !== undefined && `${FACTORS[factors[element]]} ${element}`,
    ),
    ...(immune ?? []).map((status) => `never ${status}`),
    range && RANGES[range],
    item.twoHanded && 'two-handed',
    power && describePower(game, power),
    use && use.uses > 1 && `${counted(use.uses - used, 'use')} left`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Gives nothing away until the item is identified. */
export function describeBelonging(game: Game, { item, known, used }: Belonging): string {
  return known
    ? describeItem(game, game.lore.items.get(item), used)
    : 'Not identified. It could be anything.';
}
