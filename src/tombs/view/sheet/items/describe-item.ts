import { BANE, type Belonging, ELEMENTS, type Game, type Item, powerOf, STATS } from '../../../rules/view.ts';
import { counted, STAT_LABELS, signed } from '../../wording.ts';
import { describeEffects, describePower, FAMILY_NAMES } from '../describe-power.ts';

const FACTORS = { 0: 'immune to', 0.5: 'resists', 1.5: 'weak to' } as const;
const RANGES = { reach: 'reaches from the back row', missile: 'shoots any group, from either row' } as const;

/** Everything that an item does, in one line. */
export function describeItem(game: Game, item: Item, used: number = 0): string {
  const { roll, armour, accuracy, multiplier, damage, stats, elements, factors, immune, range, use } = item;
  const { swings, potency, cunning, regenerates, bane, onHit } = item;
  const power = powerOf(game, item);
  return [
    roll && `${roll} damage`,
    armour && `${signed(armour)} armour`,
    accuracy && `${signed(accuracy)} accuracy`,
    multiplier && `${multiplier}× AP`,
    bane && `${BANE}× AP against ${FAMILY_NAMES[bane]}`,
    swings && `${signed(swings)} ${Math.abs(swings) === 1 ? 'blow' : 'blows'} a round`,
    damage && `${signed(damage)} damage per hit`,
    ...STATS.map((stat) => stats?.[stat] && `${signed(stats[stat])} ${STAT_LABELS[stat]}`),
    ...ELEMENTS.map((element) => elements?.[element] && `${signed(elements[element])} ${element} damage`),
    ...ELEMENTS.map(
      (element) => factors?.[element] !== undefined && `${FACTORS[factors[element]]} ${element}`,
    ),
    ...(immune ?? []).map((status) => `never ${status}`),
    potency && `${signed(potency)}% spell damage and healing`,
    cunning && `${signed(cunning)}% to hide and handle traps`,
    regenerates && `${signed(regenerates)} HP each round and every few steps`,
    onHit && `each hit: ${describeEffects(game, { target: 'foe', effects: onHit })}`,
    range && RANGES[range],
    item.twoHanded && 'two-handed',
    power && `${item.slot ? 'Use, while worn: ' : ''}${describePower(game, power)}`,
    use && (use.uses > 1 || use.recharges) && `${counted(use.uses - used, 'use')} left`,
    use?.recharges && 'recharges at the inn',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Gives nothing away until the item is identified. */
export function describeBelonging(game: Game, { item, known, used }: Belonging): string {
  return known
    ? describeItem(game, game.content.items.get(item), used)
    : 'Not identified. It could be anything.';
}
