import * as v from 'valibot';
import { command, demand, demandGold } from '../state/command.ts';
import { count } from '../state/schemas.ts';

/** Takes up an offer at a place that a plugin has added. */
export const patronise = command(
  ['town'],
  { place: v.string(), offer: count },
  (game, { place, offer: index }) => {
    const offer = game.lore.establishments.find(place)?.offers(game.world).at(index);
    demand(offer, 'There is no such offer.');
    const { price = 0, refusal } = offer;
    demand(!refusal, refusal ?? '');
    demandGold(game, price);
    return () => {
      game.party.gold -= price;
      offer.run();
    };
  },
);
