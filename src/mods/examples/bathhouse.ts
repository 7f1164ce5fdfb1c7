// The bathhouse: a place in town, whose offers follow the state of the party.
import type { Description, Mod, Offer, TombsGame } from '../api.ts';

const SOAKS_FOR_A_FREE_ONE = 3;
/** What bathers leave at the bottom of the pool. Most dives find nothing. */
const LOST_PROPERTY = ['healing-potion', 'healing-potion', 'strong-cordial'];
const DIVES_PER_FIND = 3;

function steam(game: TombsGame): Offer {
  const poisoned = game.party.filter(({ alive, statuses }) => alive && statuses.includes('poisoned'));
  return {
    label: 'Sweat it out',
    hint: 'Cures poison.',
    price: 15 * poisoned.length,
    refusal: poisoned.length === 0 ? 'Nobody is poisoned.' : undefined,
    run: () => game.affect(poisoned, [{ type: 'cure', statuses: ['poisoned'] }]),
  };
}

function dive(game: TombsGame): Offer {
  return {
    label: 'Dive for lost property',
    hint: 'One dive in three brings up a potion.',
    price: 15,
    refusal: game.party.some(({ alive }) => alive) ? undefined : 'There is nobody to dive.',
    run(): void {
      const isLucky = game.random(DIVES_PER_FIND) === 0;
      game.say(isLucky ? 'Something glints by the drain.' : 'You come up with a fistful of soap.');
      if (isLucky) game.give(LOST_PROPERTY[game.random(LOST_PROPERTY.length)]);
    },
  };
}

export default ((api): Description => {
  const SoaksPaid = api.resource('SoaksPaid', 0);

  function soak(game: TombsGame): Offer {
    const paid = game.resource(SoaksPaid);
    const isFree = paid.value === SOAKS_FOR_A_FREE_ONE;
    const hurt = game.party.filter(({ alive, hp, maxHp }) => alive && hp < maxHp);
    return {
      label: isFree ? 'A hot soak, on the house' : 'A hot soak',
      hint: `Heals every wound. Stamps on your card: ${paid.value} of ${SOAKS_FOR_A_FREE_ONE}.`,
      price: isFree ? 0 : hurt.reduce((sum, { level }) => sum + 4 * level, 0),
      refusal: hurt.length === 0 ? 'Nobody is hurt.' : undefined,
      run(): void {
        game.affect(hurt, [{ type: 'heal', roll: 'all' }]);
        paid.value = isFree ? 0 : paid.value + 1;
      },
    };
  }

  return {
    id: 'bathhouse',
    version: '1',
    apiVersion: 1,
    title: 'The bathhouse',
    description: 'A new place in town: soak wounds away, sweat out poison, or dive for lost property.',
    requires: ['tombs'],
    content: {
      places: [
        {
          name: 'bathhouse',
          title: 'The Bathhouse',
          description: 'Boots off, swords on the rack. Nobody asks what heats the water.',
          offers: (game) => [soak(game), steam(game), dive(game)],
        },
      ],
    },
  };
}) satisfies Mod;
