import { STATUSES } from '../../rules/lore/basics.ts';
import type { MonsterKind } from '../../rules/lore/monsters.ts';
import { damage, inflict, power } from '../effects.ts';
import { casts, hit, monster, UNDEAD, unleashes } from './monster.ts';

export const BOSSES: readonly MonsterKind[] = [
  monster(
    'Unburied King',
    'crowned figure',
    ['crowned-skull', '#d8c15e', 1.5],
    [14, 1, '10d10+1530', 10, 12],
    'He built the tombs for everyone else.',
    [hit('smites', '4d8+8'), hit('grips', '3d8+5', inflict('paralysed', 25))],
    {
      ...UNDEAD,
      immune: STATUSES,
      abilities: [
        casts('madalto', 20),
        unleashes('commands all to kneel', 15, power('foes', damage('3d6+1'), inflict('afraid', 45))),
      ],
      boss: {
        escort: [
          { monster: 'oathbreaker', count: 3 },
          { monster: 'necromancer', count: 2 },
        ],
        greeting: 'It has been waiting for you.',
        ending:
          'The crown rolls a little way, and lies down. On nine levels, all that stood guard for him lets out one long breath. You lay the king in the grave that he refused, and it fits.',
      },
    },
  ),
  monster(
    'Worm Beneath|Worms Beneath',
    'vast coil',
    ['worm-mouth', '#c98f9a', 2],
    [14, 1, '10d10+1845', 7, 6],
    'The tombs were not dug to keep the dead, but to keep it fed.',
    [hit('engulfs', '6d8+7'), hit('crushes', '3d8+6'), hit('stings', '2d8+3', inflict('poisoned', 50))],
    {
      immune: STATUSES,
      regenerates: 15,
      factors: { poison: 0, cold: 1.5 },
      abilities: [
        unleashes('spews bile', 25, power('foes', damage('4d6+1', 'poison'), inflict('poisoned', 25))),
        unleashes('brings down the roof', 15, power('group', damage('6d6+2'))),
      ],
      boss: {
        escort: [
          { monster: 'gargoyle', count: 2 },
          { monster: 'ghoul', count: 4 },
        ],
        greeting: 'It has been waiting for you.',
        ending:
          'It takes a long time to stop moving, for the news has far to travel. Then a trembling that you had taken for your own goes out of the floor. Tonight the town will lie awake, wondering at the quiet.',
      },
    },
  ),
];
