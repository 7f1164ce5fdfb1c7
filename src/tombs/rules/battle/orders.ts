import { isHostile } from '../definitions/powers.ts';
import { monsterLevelOf } from '../dungeon/difficulty.ts';
import { cunningOf } from '../heroes/stats.ts';
import { demand, refusalOf } from '../state/command.ts';
import type { Hero, ReadonlyHero } from '../state/components.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';
import type { Order } from '../state/schemas.ts';
import { planPower, powerBehind } from './casting.ts';
import { groupsOf } from './monsters.ts';
import { demandReach } from './weapons.ts';

/** Refuses an order that cannot be followed now. */
export function checkOrder(game: Game, hero: Hero, order: Order): void {
  if (order.do === 'attack') demandReach(game, hero, order.target);
  else if (order.do === 'hide') demand(!hero.hidden, `${hero.name} is hidden already.`);
  else if (order.do === 'cast' || order.do === 'use' || order.do === 'feat')
    planPower(game, hero, order, 'battle');
}

export function isPossible(game: Game, hero: Hero, order: Order): boolean {
  return refusalOf(() => checkOrder(game, hero, order)) === undefined;
}

/** The order as it is, or aimed at another group if its own has gone; nothing if it can no longer be followed. */
export function adapted(game: Game, hero: Hero, order: Order): Order | undefined {
  const others = isAimedAtFoes(game, hero, order)
    ? groupsOf(game).map(({ id }) => ({ ...order, target: id }))
    : [];
  return [order, ...others].find((each) => isPossible(game, hero, each));
}

function isAimedAtFoes(game: Game, hero: Hero, order: Order): boolean {
  if (order.do !== 'cast' && order.do !== 'use' && order.do !== 'feat') return order.do === 'attack';
  const power = powerBehind(game, hero, order);
  return power !== undefined && isHostile(power.target);
}

export function defaultOrder(game: Game, hero: Hero): Order {
  return adapted(game, hero, { do: 'attack', target: groupsOf(game)[0].id }) ?? { do: 'defend' };
}

export function oddsToHide(game: ReadonlyGame, hero: ReadonlyHero): number {
  return cunningOf(game, hero, monsterLevelOf(game));
}
