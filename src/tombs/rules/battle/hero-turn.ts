import { canAct, frontRow, whoIs } from '../heroes/condition.ts';
import { accuracyOf, attackPowerOf, cunningOf, gearOf, swingsOf, wornIn } from '../heroes/prowess.ts';
import { roll } from '../lore/basics.ts';
import { isHostile } from '../lore/powers.ts';
import { demand, refusalOf } from '../state/command.ts';
import type { Hero, Monster } from '../state/components.ts';
import type { Game } from '../state/game.ts';
import type { Order } from '../state/schemas.ts';
import { planPower, powerBehind } from './casting.ts';
import { damageOf, hitOdds } from './damage.ts';
import { groupsOf, isNear, kindOf, monsterArmour, monsterFactor, monstersIn } from './foes.ts';
import { kill, wound } from './harm.ts';

const FISTS = '1d2';
const FEAR_PENALTY = 4;
/** From hiding, and against a sleeper. */
const OPENING = { multiplier: 2 };

export function oddsToHit(game: Game, hero: Hero, monster: Monster): number {
  if (!canAct(monster)) return 100;
  const mood = (hero.statuses.includes('afraid') ? -FEAR_PENALTY : 0) + (hero.hidden ? FEAR_PENALTY : 0);
  return hitOdds(accuracyOf(game, hero) + mood, monsterArmour(game, monster));
}

/** Checks an order, and returns the function that carries it out. */
export function planOrder(game: Game, hero: Hero, order: Order): () => void {
  switch (order.do) {
    case 'attack': {
      const range = hero.hidden ? 'missile' : wornIn(game, hero, 'weapon')?.range;
      demand(monstersIn(game, order.target).length > 0, 'Choose a group of monsters.');
      demand(
        range || frontRow(game).includes(hero),
        'The back row needs a weapon with reach, a missile or a spell.',
      );
      demand(
        range === 'missile' || isNear(game, order.target),
        'That group is too far back for this weapon.',
      );
      return () => attack(game, hero, order.target);
    }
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
    hero.hidden = 0;
    act();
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
  if (order.do !== 'cast' && order.do !== 'use') return order.do === 'attack';
  const power = powerBehind(game, hero, order);
  return power !== undefined && isHostile(power.target);
}

export function defaultOrder(game: Game, hero: Hero): Order {
  return adapted(game, hero, { do: 'attack', target: 0 }) ?? { do: 'defend' };
}

export function takeHeroTurn(game: Game, hero: Hero): void {
  const order = hero.order && adapted(game, hero, hero.order);
  if (order) planOrder(game, hero, order)();
  else if (hero.order?.do === 'cast' && hero.statuses.includes('silenced'))
    game.emit({ type: 'faltered', by: whoIs(game, hero), why: 'silenced' });
}

function hide(game: Game, hero: Hero): void {
  const by = whoIs(game, hero);
  hero.hidden = Number(game.dice.chance(cunningOf(game, hero, game.place.depth)));
  game.emit(hero.hidden ? { type: 'hid', by } : { type: 'faltered', by, why: 'seen' });
}

function attack(game: Game, hero: Hero, group: number): void {
  for (let swing = swingsOf(game, hero); swing > 0; swing--) {
    const [monster] = monstersIn(game, group).toSorted((a, b) => a.hp - b.hp);
    if (monster) strike(game, hero, monster);
    hero.hidden = 0;
  }
}

function strike(game: Game, hero: Hero, monster: Monster): void {
  const { dice } = game;
  const [by, target] = [whoIs(game, hero), whoIs(game, monster)];
  if (!dice.chance(oddsToHit(game, hero, monster))) {
    game.emit({ type: 'missed', by, target });
    return;
  }
  const weapon = wornIn(game, hero, 'weapon');
  const sum = damageOf({
    base: attackPowerOf(game, hero),
    roll: roll(dice, weapon?.roll ?? FISTS),
    strength: hero.stats.strength,
    modifiers: [
      ...gearOf(game, hero),
      { damage: hero.might },
      ...(hero.hidden || !canAct(monster) ? [OPENING] : []),
    ],
    factorFor: (element) => monsterFactor(game, monster, element),
  });
  const verb = hero.hidden ? 'ambushes' : weapon?.range === 'missile' ? 'shoots' : 'hits';
  wound(game, monster, sum.total, hero, (hp) => game.emit({ type: 'struck', by, target, verb, sum, hp }));

  const beheads =
    game.lore.callings.get(hero.calling).beheads && monster.life === 'alive' && !kindOf(game, monster).boss;
  if (beheads && dice.chance(Math.min(40, 10 + 2 * (hero.level - monster.level)))) kill(game, monster, hero);
}
