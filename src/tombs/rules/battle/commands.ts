import { clamp } from '../definitions/basics.ts';
import { canAct, standing } from '../heroes/condition.ts';
import { statOf } from '../heroes/stats.ts';
import { command, demand, memberOf } from '../state/command.ts';
import type { Game, ReadonlyGame } from '../state/game.ts';
import { type Battle, count, OrderSchema } from '../state/schemas.ts';
import { kindOf, livingMonsters } from './monsters.ts';
import { adapted, checkOrder, defaultOrder } from './orders.ts';

/** Whether the party was surprised, and so loses this round. */
export function isSurprised({ battle }: ReadonlyGame): boolean {
  return battle?.round === 1 && battle.surprised === 'party';
}

export function retreatOdds(game: ReadonlyGame): number {
  const { round, surprised } = game.battle as Battle;
  if (round === 1 && surprised === 'foes') return 100;
  const heroes = standing(game);
  const ours = heroes.reduce((sum, hero) => sum + statOf(game, hero, 'agility'), 0) / heroes.length;
  const theirs = Math.max(...livingMonsters(game).map((monster) => kindOf(game, monster).agility));
  return clamp(Math.round(60 + 3 * (ours - theirs) + 8 * (round - 1)), 25, 95);
}

const SURPRISED_REFUSAL = 'The party is surprised, and can only brace itself.';

export const order = command(
  ['battle'],
  { hero: count, order: OrderSchema },
  (game, { hero: id, order: given }) => {
    const hero = memberOf(game, id);
    demand(!isSurprised(game), SURPRISED_REFUSAL);
    demand(canAct(hero), `${hero.name} cannot act.`);
    checkOrder(game, hero, given);
    return () => Object.assign(hero, { order: given });
  },
);

export const cancelOrder = command(['battle'], { hero: count }, (game, { hero: id }) => {
  const hero = memberOf(game, id);
  demand(hero.order, `${hero.name} has no order.`);
  return () => Object.assign(hero, { order: null });
});

function playRound(game: Game, repeats: boolean): void {
  for (const hero of isSurprised(game) ? [] : game.members.filter(canAct)) {
    const again = repeats && hero.lastOrder ? adapted(game, hero, hero.lastOrder) : undefined;
    hero.order ??= again ?? defaultOrder(game, hero);
    hero.lastOrder = hero.order;
  }
  fightRound(game);
}

function fightRound(game: Game): void {
  game.rounds.during({}, () => game.run('round'));
}

/** Plays the round. Whoever has no order attacks if they can, and otherwise defends. */
export const fight = command(['battle'], {}, (game) => () => playRound(game, false));

/** The same, but they do as they did last round, where they still can. */
export const repeat = command(['battle'], {}, (game) => () => playRound(game, true));

export const retreat = command(['battle'], {}, (game) => {
  demand(!isSurprised(game), SURPRISED_REFUSAL);
  demand(game.members.some(canAct), 'Nobody can move.');
  return () => {
    for (const hero of game.members) hero.order = null;
    (game.battle as Battle).retreating = game.dice.chance(retreatOdds(game));
    if (game.battle?.retreating) return game.run('round');
    game.emit({ type: 'retreatFailed' });
    fightRound(game);
  };
});
