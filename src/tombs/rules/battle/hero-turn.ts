import { isHostile } from '../definitions/powers.ts';
import { monsterLevelOf } from '../dungeon/difficulty.ts';
import { whoIs } from '../heroes/condition.ts';
import { cunningOf } from '../heroes/stats.ts';
import { demand, refusalOf } from '../state/command.ts';
import type { Hero } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import type { Order } from '../state/schemas.ts';
import { attack, demandReach } from './blows.ts';
import { planPower, powerBehind } from './casting.ts';
import { groupsOf } from './monsters.ts';

/** Checks an order, and returns the function that carries it out. */
export function planOrder(game: Game, hero: Hero, order: Order): () => void {
  switch (order.do) {
    case 'attack':
      demandReach(game, hero, order.target);
      return () => attack(game, hero, order.target);
    case 'hide':
      demand(!hero.hidden, `${hero.name} is hidden already.`);
      return () => hide(game, hero);
    case 'defend':
      return () => {};
    default:
      return withoutCover(hero, planPower(game, hero, order, 'battle'));
  }
}

function withoutCover(hero: Hero, act: () => void): () => void {
  return () => {
    act();
    hero.hidden = 0;
  };
}

/** The order as it is, or aimed at another group if its own has gone; nothing if it can no longer be followed. */
export function adapted(game: Game, hero: Hero, order: Order): Order | undefined {
  const others = isAimedAtFoes(game, hero, order)
    ? groupsOf(game).map(({ id }) => ({ ...order, target: id }))
    : [];
  return [order, ...others].find((each) => refusalOf(() => planOrder(game, hero, each)) === undefined);
}

function isAimedAtFoes(game: Game, hero: Hero, order: Order): boolean {
  if (order.do !== 'cast' && order.do !== 'use' && order.do !== 'feat') return order.do === 'attack';
  const power = powerBehind(game, hero, order);
  return power !== undefined && isHostile(power.target);
}

export function defaultOrder(game: Game, hero: Hero): Order {
  return adapted(game, hero, { do: 'attack', target: groupsOf(game)[0].id }) ?? { do: 'defend' };
}

export function takeHeroTurn(game: Game, hero: Hero): void {
  const order = hero.order && adapted(game, hero, hero.order);
  if (order) planOrder(game, hero, order)();
  else if (hero.order?.do === 'cast' && hero.statuses.includes('silenced'))
    game.emit({ type: 'faltered', by: whoIs(game, hero), why: 'silenced' });
}

export function oddsToHide(game: Game, hero: Hero): number {
  return cunningOf(game, hero, monsterLevelOf(game));
}

function hide(game: Game, hero: Hero): void {
  const by = whoIs(game, hero);
  hero.hidden = Number(game.dice.chance(oddsToHide(game, hero)));
  game.emit(hero.hidden ? { type: 'hid', by } : { type: 'faltered', by, why: 'seen' });
}
