// What a hero's class, stats and gear add up to.
import { bonusOf, clamp, type Element, type Stat, type Status } from '../definitions/basics.ts';
import type { Feat, HeroClass } from '../definitions/classes.ts';
import type { GearSlot, Item } from '../definitions/items.ts';
import type { ReadonlyHero } from '../state/components.ts';
import type { ReadonlyGame } from '../state/game.ts';
import { fromStatuses } from './condition.ts';

export const SHIELD_AURA = 2;
const MOST_TRAINED_SWINGS = 6;

/** A hero as they would be with some changes, for asking the other queries. The hero is left as they are. */
export function asIf(hero: ReadonlyHero, changes: Partial<ReadonlyHero>): ReadonlyHero {
  return Object.create(hero, Object.getOwnPropertyDescriptors(changes));
}

export function classOf(
  { content }: ReadonlyGame,
  { heroClass }: Pick<ReadonlyHero, 'heroClass'>,
): HeroClass {
  return content.classes.get(heroClass);
}

export function gearOf({ content }: ReadonlyGame, hero: Pick<ReadonlyHero, 'items'>): Item[] {
  return hero.items.filter(({ worn }) => worn).map(({ item }) => content.items.get(item));
}

export function wornIn(game: ReadonlyGame, hero: ReadonlyHero, slot: GearSlot): Item | undefined {
  return gearOf(game, hero).find((item) => item.slot === slot);
}

export function sumOf(gear: readonly Item[], part: (item: Item) => number | undefined): number {
  return gear.reduce((sum, item) => sum + (part(item) ?? 0), 0);
}

/** With equipment. */
export function statOf(game: ReadonlyGame, hero: ReadonlyHero, stat: Stat): number {
  return hero.stats[stat] + sumOf(gearOf(game, hero), ({ stats }) => stats?.[stat]);
}

export function armourOf(game: ReadonlyGame, hero: ReadonlyHero): number {
  const aura = game.party.auras.shield && game.party.members.includes(hero.id) ? SHIELD_AURA : 0;
  return (
    sumOf(gearOf(game, hero), ({ armour }) => armour) + hero.armour + aura + fromStatuses(hero, 'armour')
  );
}

export function accuracyOf(game: ReadonlyGame, hero: ReadonlyHero): number {
  const trained = 4 + Math.floor(hero.level * game.content.classes.get(hero.heroClass).combatGrowth);
  return (
    trained +
    bonusOf(statOf(game, hero, 'agility')) +
    sumOf(gearOf(game, hero), ({ accuracy }) => accuracy) +
    hero.accuracy
  );
}

export function attackPowerOf({ content }: ReadonlyGame, { heroClass, level }: ReadonlyHero): number {
  const { power, combatGrowth } = content.classes.get(heroClass);
  return power + Math.floor((level * combatGrowth) / 2);
}

export function trainedSwings({ content }: ReadonlyGame, { heroClass, level }: ReadonlyHero): number {
  const { swingEvery = Number.POSITIVE_INFINITY } = content.classes.get(heroClass);
  return Math.min(MOST_TRAINED_SWINGS, 1 + Math.floor(level / swingEvery));
}

export function swingsOf(game: ReadonlyGame, hero: ReadonlyHero): number {
  return Math.max(
    1,
    trainedSwings(game, hero) + sumOf(gearOf(game, hero), ({ swings }) => swings) + hero.haste,
  );
}

/** The percentage added to the damage and the healing of a hero's spells. */
export function potencyOf(game: ReadonlyGame, hero: ReadonlyHero): number {
  const trained = (game.content.classes.get(hero.heroClass).potency ?? 0) * (hero.level - 1);
  return Math.max(-90, trained + sumOf(gearOf(game, hero), ({ potency }) => potency));
}

export function spellScaleOf(game: ReadonlyGame, hero: ReadonlyHero): number {
  return 1 + potencyOf(game, hero) / 100;
}

export function regenerationOf(game: ReadonlyGame, hero: ReadonlyHero): number {
  return sumOf(gearOf(game, hero), ({ regenerates }) => regenerates);
}

/** The feat of a hero's class, once it is learnt. */
export function featOf({ content }: ReadonlyGame, { heroClass, level }: ReadonlyHero): Feat | undefined {
  const { feat } = content.classes.get(heroClass);
  return feat && level >= feat.from ? feat : undefined;
}

export function featScaleOf({ level }: ReadonlyHero): number {
  return Math.ceil(level / 2);
}

/** The best protection counts, and any protection outweighs a weakness. */
export function heroFactor(game: ReadonlyGame, hero: ReadonlyHero, element: Element): number {
  const factors = gearOf(game, hero).flatMap((item) => item.factors?.[element] ?? []);
  return factors.length > 0 ? Math.min(...factors) : 1;
}

export function heroIsImmune(game: ReadonlyGame, hero: ReadonlyHero, status: Status): boolean {
  return gearOf(game, hero).some(({ immune }) => immune?.includes(status));
}

/** The odds of hiding, or of finding or disarming a trap, at a depth. */
export function cunningOf(game: ReadonlyGame, hero: ReadonlyHero, depth: number): number {
  const knack = game.content.classes.get(hero.heroClass).cunning ?? 0;
  const growth = knack > 0 ? 2 * (hero.level - depth) : -depth;
  const tools = sumOf(gearOf(game, hero), ({ cunning }) => cunning);
  return clamp(25 + knack + tools + 3 * bonusOf(statOf(game, hero, 'agility')) + growth, 5, 95);
}
