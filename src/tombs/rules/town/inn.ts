import * as v from 'valibot';
import { recharge } from '../heroes/belongings.ts';
import { standing } from '../heroes/condition.ts';
import { gainLevel, isDueLevel } from '../heroes/growth.ts';
import { restoreSlots } from '../heroes/magic.ts';
import { command, demand, demandGold } from '../state/command.ts';
import type { ReadonlyHero } from '../state/components.ts';
import type { ReadonlyGame } from '../state/game.ts';

/** `heals` is a share of full HP, and `rate` the gold for each level of each guest who is hurt. */
export const ROOMS = {
  stables: { heals: 0, rate: 0 },
  cots: { heals: 0.5, rate: 2 },
  suite: { heals: 1, rate: 5 },
} as const;
export type Room = keyof typeof ROOMS;

export function healingIn(room: Room, { hp, maxHp }: ReadonlyHero): number {
  return Math.min(maxHp - hp, Math.ceil(maxHp * ROOMS[room].heals));
}

export function priceOfRoom(game: ReadonlyGame, room: Room): number {
  return standing(game).reduce(
    (sum, hero) => sum + (hero.hp < hero.maxHp ? hero.level * ROOMS[room].rate : 0),
    0,
  );
}

/** Any night's rest restores spell slots, recharges items, and brings the levels that are due. */
export const rest = command(
  ['town'],
  { room: v.picklist(['stables', 'cots', 'suite']) },
  (game, { room }) => {
    const price = priceOfRoom(game, room);
    demand(standing(game).length > 0, 'Form a party at the tavern first.');
    demandGold(game, price);
    return () => {
      game.party.gold -= price;
      for (const hero of standing(game)) {
        hero.hp += healingIn(room, hero);
        while (isDueLevel(game, hero)) gainLevel(game, hero);
        restoreSlots(game, hero);
        recharge(game, hero);
      }
      game.world.events.tellMods({ type: 'rested' });
    };
  },
);
