// A new status, and a class and a race that use it.
import type { Mod } from '../api.ts';

export default ((api) => {
  const { Blow, Hero, Vitals } = api.tombs.components;

  const fanFlames = api.tombs.system('FanFlamesSystem', 'modify', (game) => {
    for (const blow of game.all(Blow)) {
      if (blow.kind !== 'weapon' || !game.has(Hero, blow.attacker)) continue;
      const isFirebrand = game.of(Hero, blow.attacker).heroClass === 'firebrand';
      if (isFirebrand && game.of(Vitals, blow.target).statuses.includes('burning')) blow.damage *= 2;
    }
  });

  return {
    id: 'firebrand',
    version: '1',
    apiVersion: 1,
    title: 'Firebrand',
    description: 'A class that sets monsters alight, and hits them twice as hard while they burn.',
    requires: ['tombs'],
    systems: [fanFlames],
    content: {
      statuses: [
        {
          name: 'burning',
          noun: 'burning',
          eachRound: [{ type: 'damage', roll: '1d4', element: 'fire' }],
          recovery: 25,
          words: { recovers: 'stops burning', inflicted: 'set alight' },
          look: { colour: '#ff9a3c', glyph: 'M0-7Q6 0 3 5Q0 8-3 5Q-6 1-2-2Q-1 1 0-7', wash: '#ff6a1c50' },
        },
      ],
      classes: [
        {
          name: 'firebrand',
          description: 'Sets a group alight, and does double damage to whatever burns.',
          requires: { strength: 11, intellect: 10 },
          combatGrowth: 0.7,
          wearsAs: 'fighter',
          kit: ['long-sword', 'leather-armour'],
          tint: '#f07a38',
          feat: {
            title: 'Kindle',
            verb: 'hurls a burning brand',
            description: 'Sets a group burning.',
            target: 'group',
            effects: [{ type: 'inflict', status: 'burning', chance: 80 }],
          },
        },
      ],
      races: [
        {
          name: 'ashborn',
          description: 'Raised beside the forges, and quick to anger.',
          stats: { strength: 11, intellect: 10, piety: 6 },
        },
      ],
    },
  };
}) satisfies Mod;
