// What a hero's class, stats and gear add up to.
import { bonusOf, clamp, type Element, type Stat, type Status } from '../lore/basics.ts';
import type { GearSlot, Item } from '../lore/items.ts';
import type { Hero } from '../state/components.ts';
import type { Game } from '../state/game.ts';

const SHIELD_AURA = 2;

export function gearOf({ lore }: Game, hero: Pick<Hero, 'items'>): Item[] {
  return hero.items.filter(({ worn }) => worn).map(({ item }) => lore.items.get(item));
}

export function wornIn(game: Game, hero: Hero, slot: GearSlot): Item | undefined {
  return gearOf(game, hero).find((item) => item.slot === slot);
}

function sumOf(game: Game, hero: Hero, part: (item: Item) => number | undefined): number {
  return gearOf(game, hero).reduce((sum, item) => sum + (part(item) ?? 0), 0);
}

/** With equipment. */
export function statOf(game: Game, hero: Hero, stat: Stat): number {
  return hero.stats[stat] + sumOf(game, hero, ({ stats }) => stats?.[stat]);
}

export function armourOf(game: Game, hero: Hero): number {
  const aura = game.party.auras.shield && game.party.members.includes(hero.id) ? SHIELD_AURA : 0;
  return sumOf(game, hero, ({ armour }) => armour) + hero.armour + aura;
}

export function accuracyOf(game: Game, hero: Hero): number {
  const trained = 4 + Math.floor(hero.level * game.lore.callings.get(hero.calling).prowess);
  return (
    trained +
    bonusOf(statOf(game, hero, 'agility')) +
    sumOf(game, hero, ({ accuracy }) => accuracy) +
    hero.accuracy
  );
}

export function attackPowerOf({ lore }: Game, { calling, level }: Hero): number {
  const { power, prowess } = lore.callings.get(calling);
  return power + Math.floor((level * prowess) / 2);
}

export function swingsOf({ lore }: Game, { calling, level }: Hero): number {
  return Math.min(
    5,
    1 + Math.floor(level / (lore.callings.get(calling).swingEvery ?? Number.POSITIVE_INFINITY)),
  );
}

/** The best protection counts, and any protection outweighs a weakness. */
export function heroFactor(game: Game, hero: Hero, element: Element): number {
  const factors = gearOf(game, hero).flatMap((item) => item.factors?.[element] ?? []);
  return factors.length > 0 ? Math.min(...factors) : 1;
}

export function heroIsImmune(game: Game, hero: Hero, status: Status): boolean {
  return gearOf(game, hero).some(({ immune }) => immune?.includes(status));
}

/** The odds of hiding, or of finding or disarming a trap, at a depth. */
export function cunningOf(game: Game, hero: Hero, depth: number): number {
  const knack = game.lore.callings.get(hero.calling).cunning ?? 0;
  const growth = knack > 0 ? 2 * (hero.level - depth) : -depth;
  return clamp(25 + knack + 3 * bonusOf(statOf(game, hero, 'agility')) + growth, 5, 95);
}
