// A charm that softens blows, and pricks whatever deals them.
import type { Mod } from '../api.ts';

const CHARM = 'crown-of-thorns';

export default ((api) => {
  const { Blow, Pack } = api.tombs.components;

  const soften = api.tombs.system('SoftenSystem', 'modify', (game) => {
    for (const blow of game.all(Blow)) {
      if (blow.kind !== 'weapon' || !game.has(Pack, blow.target)) continue;
      if (game.of(Pack, blow.target).items.some(({ item, worn }) => worn && item === CHARM)) blow.damage -= 1;
    }
  });

  // Thorns deal an effect and not a weapon's blow, so they never set themselves off.
  const prick = api.tombs.system(
    'PrickSystem',
    'react',
    (game) => {
      for (const { kind, lands, isClose, attacker, target } of game.all(Blow)) {
        if (kind !== 'weapon' || !lands || !isClose || !game.has(Pack, target)) continue;
        if (!game.of(Pack, target).items.some(({ item, worn }) => worn && item === CHARM)) continue;
        game.say('The thorns bite back.');
        game.affect(attacker, [{ type: 'damage', roll: '1d4' }], 'thorns');
      }
    },
    // Before the attack's own effects, such as poison.
    { before: 'OnHitSystem' },
  );

  return {
    id: 'thorns',
    version: '1',
    apiVersion: 1,
    title: 'Thorns',
    description:
      'The market sells a crown that takes 1 from each hit on its wearer, and pricks the attacker.',
    requires: ['tombs'],
    systems: [soften, prick],
    content: {
      items: [
        {
          name: CHARM,
          title: 'Crown of Thorns',
          description: 'Hits do 1 less, and whatever strikes up close takes 1 to 4.',
          slot: 'charm',
          price: 60,
          soldFrom: 0,
        },
      ],
    },
  };
}) satisfies Mod;
