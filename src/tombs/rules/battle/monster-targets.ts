// Whom a monster goes for.

import type { Power } from '../definitions/powers.ts';
import { best, frontRow, standing } from '../heroes/condition.ts';
import type { Combatant, Hero, Monster } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import { applyEffects } from './effects.ts';
import { damageScaleOf, kindOf, learn, livingMonsters, monstersIn } from './monsters.ts';

/** How often a monster that has favourite prey goes for it. */
const PREYS = 60;

/** The hero that a monster attacks. If all are hidden, any may be chosen. */
export function preyOf(game: Game, monster: Monster, exposed: readonly Hero[]): Hero {
  const seen = exposed.filter(({ hidden }) => !hidden);
  const choices = seen.length > 0 ? seen : exposed;
  const { preys } = kindOf(game, monster);
  if (!preys || !game.dice.chance(PREYS)) return game.dice.pick(choices);
  learn(game, monster, `goes for the ${preys}`);
  if (preys === 'weakest') return best(choices, ({ hp }) => -hp);
  const casters = choices.filter(({ spells }) => spells.length > 0);
  return game.dice.pick(casters.length > 0 ? casters : choices);
}

export function useMonsterPower(game: Game, monster: Monster, { target, effects }: Power): void {
  const targets: Record<Power['target'], () => Combatant[]> = {
    self: () => [monster],
    ally: () => [best([monster, ...livingMonsters(game)], ({ hp, maxHp }) => (hp > 0 ? maxHp - hp : -1))],
    party: () => monstersIn(game, monster.group),
    foe: () => [preyOf(game, monster, standing(game))],
    group: () => frontRow(game),
    foes: () => game.members,
  };
  applyEffects(game, targets[target](), { cause: monster, effects, scale: damageScaleOf(game, monster) });
}
