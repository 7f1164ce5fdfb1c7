// Judging gear, and dressing the party in the best that it has.
import * as v from 'valibot';
import { damageOf } from '../battle/damage.ts';
import { FISTS } from '../battle/weapons.ts';
import { extremesOf, meanOf } from '../definitions/basics.ts';
import type { Item } from '../definitions/items.ts';
import { canWear, displacedBy, isStuck, PACK_SIZE, takeOut, wear } from '../heroes/belongings.ts';
import { best, whoIs } from '../heroes/condition.ts';
import { likelyRows, type Row } from '../heroes/rows.ts';
import { asIf, attackPowerOf, classOf, gearOf, sumOf, trainedSwings, wornIn } from '../heroes/stats.ts';
import { command, demand } from '../state/command.ts';
import type { Hero, ReadonlyHero } from '../state/components.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';
import { type Belonging, count } from '../state/schemas.ts';

/** A gain or a loss of fewer points than this is only rounding. */
const TRIFLE = 0.01;

export function wearing(game: ReadonlyGame, hero: ReadonlyHero, item: Item): ReadonlyHero {
  const displaced = displacedBy(game, hero, item);
  const kept = hero.items.filter((belonging) => !displaced.includes(belonging));
  return asIf(hero, { items: [...kept, { uid: 0, item: item.name, known: true, worn: true, used: 0 }] });
}

/** One hit's damage to a foe with no resistances. */
function plainHit(game: ReadonlyGame, hero: ReadonlyHero, modifiers: readonly Item[], roll: number): number {
  const base = attackPowerOf(game, hero);
  return damageOf({ base, roll, strength: hero.stats.strength, modifiers, factorFor: () => 1 }).total;
}

/** The least and the most of that, for a hero with a weapon. */
export function damageRange(game: ReadonlyGame, hero: ReadonlyHero): number[] | undefined {
  const notation = wornIn(game, hero, 'weapon')?.roll;
  return notation && extremesOf(notation).map((roll) => plainHit(game, hero, gearOf(game, hero), roll));
}

/** The damage of a hero's round in some gear. From the back row, a weapon that cannot reach does none. */
function offenceIn(game: ReadonlyGame, hero: ReadonlyHero, gear: readonly Item[], inFront: boolean): number {
  const weapon = gear.find(({ slot }) => slot === 'weapon');
  if (!inFront && !weapon?.range) return 0;
  const blow = plainHit(game, hero, gear, Math.ceil(meanOf(weapon?.roll ?? FISTS)));
  const swings = Math.max(1, trainedSwings(game, hero) + sumOf(gear, (item) => item.swings));
  const edge = sumOf(
    gear,
    ({ accuracy = 0, bane, onHit }) => 0.05 * accuracy + (bane ? 0.06 : 0) + (onHit ? 0.1 : 0),
  );
  return blow * swings * (1 + edge + (weapon?.range === 'missile' ? 0.05 : 0));
}

/** In points, each of which is about a hundredth of what the hero is worth in a fight. */
function meritOf(game: ReadonlyGame, hero: ReadonlyHero, gear: readonly Item[], row: Row): number {
  const { combatGrowth, studies, cunning } = classOf(game, hero);
  const inFront = row === 'front';
  const usual = attackPowerOf(game, hero) + 8 + hero.level;
  const offence =
    (100 * combatGrowth * offenceIn(game, hero, gear, inFront)) / usual / trainedSwings(game, hero);
  const protection = sumOf(gear, ({ factors = {}, immune = [], stats = {}, regenerates = 0 }) =>
    [
      ...Object.values(factors).map((factor) => 6 * (1 - factor)),
      ...Object.values(stats),
      2 * immune.length + 4 * regenerates,
    ].reduce((sum, points) => sum + points),
  );
  return (
    offence +
    protection +
    sumOf(gear, (item) => item.armour) * (inFront ? 7 : 4) +
    sumOf(gear, (item) => item.potency) * (studies ? 1.2 - combatGrowth : 0) +
    sumOf(gear, (item) => item.cunning) * (cunning ? 0.4 : 0)
  );
}

/** How much better a hero would be for wearing an item, in points, in each of their likely rows. */
export function gainsByRow(game: ReadonlyGame, hero: ReadonlyHero, item: Item): number[] {
  const displaced = displacedBy(game, hero, item);
  if (!canWear(game, hero, item) || item.cursed || displaced.some((belonging) => isStuck(game, belonging)))
    return [0];
  const kept = gearOf(game, { items: hero.items.filter((belonging) => !displaced.includes(belonging)) });
  return likelyRows(game, hero).map(
    (row) => meritOf(game, hero, [...kept, item], row) - meritOf(game, hero, gearOf(game, hero), row),
  );
}

/** The gain in a hero's present row, unless the item would be a loss in a row that they may soon be in. */
export function gainFrom(game: ReadonlyGame, hero: ReadonlyHero, item: Item): number {
  const gains = gainsByRow(game, hero, item);
  return gains.some((gain) => gain < -TRIFLE) ? Math.min(...gains) : gains[0];
}

interface Upgrade {
  readonly hero: Hero;
  readonly holder: Hero;
  readonly belonging: Belonging;
  readonly gain: number;
}

/** What a hero can hand back, to make room in a full pack. */
function spareOf(game: Game, hero: Hero, item: Item): Belonging | undefined {
  return displacedBy(game, hero, item).at(0) ?? hero.items.find(({ worn }) => !worn);
}

/** Of all the identified things that nobody wears, the one that would do most for one of these heroes. */
function bestUpgrade(game: Game, heroes: readonly Hero[]): Upgrade | undefined {
  const upgrades = game.members.flatMap((holder) =>
    holder.items
      .filter(({ known, worn, item }) => known && !worn && game.content.items.get(item).slot)
      .flatMap((belonging) => {
        const item = game.content.items.get(belonging.item);
        return heroes.map((hero) => ({ hero, holder, belonging, gain: gainFrom(game, hero, item) }));
      }),
  );
  const real = upgrades.filter(({ gain }) => gain > TRIFLE);
  return real.length > 0 ? best(real, ({ gain }) => gain) : undefined;
}

function handOver(game: Game, { hero, holder, belonging }: Upgrade): void {
  const item = game.content.items.get(belonging.item);
  const spare = holder !== hero && hero.items.length >= PACK_SIZE ? spareOf(game, hero, item) : undefined;
  if (spare) holder.items.push(takeOut(hero.items, spare));
  if (holder !== hero) hero.items.push(takeOut(holder.items, belonging));
  wear(game, hero, belonging);
  game.emit({ type: 'equipped', target: whoIs(game, hero), item: item.title });
}

/** For one member, or for all. It takes from any pack, but never what is worn, cursed or unidentified. */
export const equipBest = command(
  ['town', 'camp', 'exploring'],
  { hero: v.optional(count) },
  (game, { hero }) => {
    const heroes = game.members.filter(({ id, life }) => life === 'alive' && (hero ?? id) === id);
    demand(bestUpgrade(game, heroes), 'Nothing in the packs is better than what is worn.');
    return () => {
      for (let next = bestUpgrade(game, heroes); next; next = bestUpgrade(game, heroes)) handOver(game, next);
    };
  },
);
