import { bonusOf, MAX_STAT, MIN_STAT, STATS, type Stat } from '../definitions/basics.ts';
import type { Hero, ReadonlyHero } from '../state/components.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';
import { whoIs } from './condition.ts';
import { learnSpells } from './magic.ts';

export const MAX_LEVEL = 99;
const MOST_EXPERIENCE = 2_000_000_000;
const DECLINE_CHANCE = 8;

/** The experience at which a level is due. Only exact arithmetic, so that every browser agrees. */
export function experienceFor(
  { content }: ReadonlyGame,
  { heroClass }: Pick<ReadonlyHero, 'heroClass'>,
  level: number,
): number {
  const steps = level - 1;
  return Math.round(
    (90 * steps * steps + 40 * steps * steps * steps) * content.classes.get(heroClass).effort,
  );
}

export function isDueLevel(game: ReadonlyGame, hero: ReadonlyHero): boolean {
  return hero.level < MAX_LEVEL && hero.experience >= experienceFor(game, hero, hero.level + 1);
}

export function earnExperience(hero: Hero, points: number): void {
  hero.experience = Math.min(MOST_EXPERIENCE, hero.experience + points);
}

export function gainLevel(game: Game, hero: Hero): void {
  const dice = game.fixedDice('level', hero.id, hero.levelUps++);
  const { hitDie } = game.content.classes.get(hero.heroClass);
  const hp = Math.max(1, dice.between(Math.ceil(hitDie / 3), hitDie) + bonusOf(hero.stats.vitality));
  hero.level++;
  hero.maxHp += hp;
  hero.hp += hp;

  const stats: Partial<Record<Stat, number>> = {};
  const moves = dice.pick([1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6]);
  const order = dice.shuffled(STATS);
  for (const stat of order) {
    const change = dice.chance(DECLINE_CHANCE) ? -1 : 1;
    const after = hero.stats[stat] + change;
    if (Object.keys(stats).length < moves && after >= MIN_STAT && after <= MAX_STAT) stats[stat] = change;
  }
  // At least one stat always changes, even if it can only go down.
  if (Object.keys(stats).length === 0) {
    const stat = order.find((each) => hero.stats[each] < MAX_STAT) ?? order[0];
    stats[stat] = hero.stats[stat] < MAX_STAT ? 1 : -1;
  }
  for (const stat of STATS) hero.stats[stat] += stats[stat] ?? 0;

  game.emit({
    type: 'levelled',
    target: whoIs(game, hero),
    level: hero.level,
    hp,
    stats,
    spells: learnSpells(game, hero),
  });
}

/** For a hero above level 1. It takes the experience of that one level, and no more. */
export function loseLevel(game: Game, hero: Hero): void {
  hero.maxHp = Math.max(1, Math.round((hero.maxHp * (hero.level - 1)) / hero.level));
  hero.hp = Math.min(hero.hp, hero.maxHp);
  const lost = experienceFor(game, hero, hero.level) - experienceFor(game, hero, hero.level - 1);
  hero.experience = Math.max(0, hero.experience - lost);
  hero.level--;
}
