import { advisedLevel, levelsAddedBy } from '../definitions/standard-monster.ts';
import { standing } from '../heroes/condition.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';

/** The level of the monsters here: the depth, with more for each tier. */
export function monsterLevelOf(game: ReadonlyGame): number {
  return game.place.depth + levelsAddedBy(game.dungeon.tier);
}

/** Whether the party has so outgrown this level that its monsters keep away. It spares the walk home many dull fights. */
export function isFeared(game: Game): boolean {
  const enough = advisedLevel(monsterLevelOf(game)) + 2.5;
  return standing(game).every(({ level }) => level >= enough);
}

/** Danger grows by 2 a step. Up to this much, nothing comes. */
const CALM = 16;

/** The percentage chance of an encounter at a level of danger. */
export function encounterOdds(danger: number): number {
  return Math.max(0, Math.floor((danger - CALM) / 4));
}
