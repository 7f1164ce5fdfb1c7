import * as v from 'valibot';
import { command, demand, demandGold } from '../state/command.ts';
import { count } from '../state/schemas.ts';

/** Takes up an offer at a place that a plugin has added. */
export const patronise = command(
  ['town'],
  { place: v.string(), offer: count },
  (game, { place, offer: index }) => {
    const townPlace = game.content.townPlaces.find(place);
    const offer = townPlace?.offers(game.world).at(index);
    demand(townPlace && offer, 'There is no such offer.');
    const { price = 0, refusal } = offer;
    demand(!refusal, refusal ?? '');
    demandGold(game, price);
    return () => {
      const deed = townPlace.deed(game.world, index);
      game.party.gold -= price;
      deed();
    };
  },
);
