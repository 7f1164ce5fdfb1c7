// Dead, then ashes, then gone.
import { placeOf } from '../maps/maps.ts';
import type { Hero, ReadonlyHero } from '../state/components.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';
import { whoIs } from './condition.ts';

/** How someone fell who was given up below, alive but unable to move. */
export const NEVER_FETCHED = 'and were never brought home';

export function describeTile(game: ReadonlyGame, dungeon: number, tile: number): string {
  return `level ${placeOf(tile).depth} of ${game.nameOf(dungeon)}`;
}

/** `how` finishes the sentence "They fell…": "to a giant rat". */
export function killHero(game: Game, hero: Hero, how: string): void {
  const { party } = game;
  const { dungeon, tile } = party;
  Object.assign(hero, { hp: 0, life: 'dead', statuses: [], order: null, hidden: 0 });
  hero.fall = { where: dungeon === 0 ? 'town' : describeTile(game, dungeon, tile), how };
  // In town there is no trip to end, so the body goes straight to the Temple.
  if (dungeon === 0) party.members = party.members.filter((id) => id !== hero.id);
}

export function revivalFee({ life, level }: ReadonlyHero): number {
  return (life === 'ashes' ? 200 : 150) * level;
}

export function revivalOdds({ life, stats }: ReadonlyHero): number {
  return Math.min(95, (life === 'ashes' ? 40 : 50) + 2 * stats.vitality);
}

/** The Temple and the spells share one roll for each attempt, so neither a reload nor a change of method alters it. */
export function attemptRevival(game: Game, hero: Hero, whole: boolean): void {
  const target = whoIs(game, hero);
  const succeeds = game.fixedDice('revival', hero.id, hero.revivals++).chance(revivalOdds(hero));
  if (succeeds) {
    Object.assign(hero, { life: 'alive', hp: whole ? hero.maxHp : 1, fall: null });
    game.emit({ type: 'revival', target, result: 'alive' });
  } else if (hero.life === 'dead') {
    hero.life = 'ashes';
    game.emit({ type: 'revival', target, result: 'ashes' });
  } else {
    game.town.templeItems.push(...hero.items.map((item) => ({ ...item, worn: false })));
    enterInHall(game, hero);
    removeHero(game, hero);
    game.emit({ type: 'revival', target, result: 'gone' });
  }
}

export function enterInHall(game: Game, hero: Hero): void {
  const { name, race, heroClass, portrait, level, kills, battles, deepest } = hero;
  const fall = hero.fall ?? { where: 'the dark', how: NEVER_FETCHED };
  game.town.hall.push({ name, race, heroClass, portrait, level, kills, battles, deepest, ...fall });
}

/** Takes a hero out of the world, and out of every list. */
export function removeHero(game: Game, hero: Hero): void {
  const others = (ids: readonly number[]): number[] => ids.filter((id) => id !== hero.id);
  for (const party of game.parties.all())
    Object.assign(party, { members: others(party.members), carried: others(party.carried) });
  for (const remains of game.piles.all()) remains.bodies = others(remains.bodies);
  game.world.despawn(hero.entity);
}
