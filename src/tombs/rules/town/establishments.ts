import * as v from 'valibot';
import { command, demand, demandGold } from '../state/command.ts';
import { count } from '../state/schemas.ts';

/** Takes up an offer at a place that a plugin has added. */
export const patronise = command(
  ['town'],
  { place: v.string(), offer: count },
  (game, { place, offer: index }) => {
    const establishment = game.content.establishments.find(place);
    const offer = establishment?.offers(game.world).at(index);
    demand(establishment && offer, 'There is no such offer.');
    const { price = 0, refusal } = offer;
    demand(!refusal, refusal ?? '');
    demandGold(game, price);
    return () => {
      const deed = establishment.deed(game.world, index);
      game.party.gold -= price;
      deed();
    };
  },
);
