// What monsters do out of turn: their death throes, and their changes of phase.

import { PASSING_STATUSES } from '../definitions/basics.ts';
import type { Band } from '../definitions/monsters.ts';
import { standing, whoIs } from '../heroes/condition.ts';
import type { Monster } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import { relieve } from './harm.ts';
import { unleash } from './monster-turn.ts';
import { kindOf, learn, reinforce } from './monsters.ts';

/** For after anything that can have hurt a monster. */
export function playAftermath(game: Game): void {
  for (const monster of game.monsters.all()) {
    if (standing(game).length === 0) return;
    if (monster.dying) expire(game, monster);
    else if (monster.life === 'alive') transform(game, monster);
  }
}

function bringIn(game: Game, band: Band): void {
  const come = reinforce(game, band);
  if (come.length > 0) game.emit({ type: 'joined', by: whoIs(game, come[0]), count: come.length });
}

function expire(game: Game, monster: Monster): void {
  monster.dying = 0;
  const { throes } = kindOf(game, monster);
  if (!throes) return;
  learn(game, monster, `${throes.verb} as it dies`);
  game.emit({ type: 'unleashed', by: whoIs(game, monster), verb: throes.verb });
  if (throes.power) unleash(game, monster, throes.power);
  if (throes.leaves) bringIn(game, throes.leaves);
}

function transform(game: Game, monster: Monster): void {
  const next = kindOf(game, monster).phases?.[monster.phase];
  if (!next || monster.hp * 100 > monster.maxHp * next.below) return;
  Object.assign(monster, { phase: monster.phase + 1, readied: 0 });
  learn(game, monster, 'changes when it is hurt');
  game.emit({ type: 'transformed', by: whoIs(game, monster), text: next.text });
  for (const status of PASSING_STATUSES) relieve(game, monster, status);
  for (const band of next.summons ?? []) bringIn(game, band);
  transform(game, monster);
}
