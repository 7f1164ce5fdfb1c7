import { aura, boon, damage, inflict, power, reveal, slay } from '../effects.ts';
import { spellsOf } from './school.ts';

export const MAGE_SPELLS = spellsOf('mage', [
  [
    1,
    'Halito',
    'Little Fire',
    power('foe', damage('2d4+2', 'fire')),
    'Throws a fistful of flame at one foe.',
  ],
  [1, 'Katino', 'Sleep', power('group', inflict('asleep', 65)), 'Lulls a group to sleep.'],
  [1, 'Dumapic', 'Survey', power('self', reveal(2)), 'Maps the nearest tiles, secrets and all.'],

  [2, 'Melito', 'Sparks', power('group', damage('2d4', 'shock')), 'Showers a group with sparks.'],
  [
    2,
    'Dilto',
    'Darkness',
    power('group', boon('accuracy', -4)),
    'Blinds a group, so that its blows go wide.',
  ],
  [
    2,
    'Sopic',
    'Veil',
    power('self', aura('stealth', 80)),
    'Blurs the party, so that fewer monsters find it.',
  ],

  [3, 'Mahalito', 'Big Fire', power('group', damage('4d6', 'fire')), 'Sets a whole group alight.'],
  [3, 'Molito', 'Lightning', power('foe', damage('6d6+6', 'shock')), 'Strikes one foe with a thunderbolt.'],
  [3, 'Litofeit', 'Levitate', power('self', aura('levitation', 120)), 'Floats the party over pits.'],

  [4, 'Dalto', 'Frost', power('group', damage('6d6', 'cold')), 'Bites a group with bitter cold.'],
  [
    4,
    'Morlis',
    'Fear',
    power('group', inflict('afraid', 75), boon('armour', -3)),
    'Frightens a group, and lowers its guard.',
  ],
  [4, 'Madumapic', 'Survey More', power('self', reveal(5)), 'Maps the rooms around, secrets and all.'],

  [5, 'Lahalito', 'Firestorm', power('group', damage('8d6', 'fire')), 'Wraps a group in roaring flame.'],
  [5, 'Mamorlis', 'Terror', power('foes', inflict('afraid', 75)), 'Frightens every foe.'],
  [5, 'Masopic', 'Mirage', power('party', boon('armour', 4)), 'Makes the party hard to hit, for one battle.'],

  [6, 'Madalto', 'Blizzard', power('group', damage('10d6+4', 'cold')), 'Buries a group in ice.'],
  [
    6,
    'Zilwan',
    'Unmake',
    power('foe', { type: 'slay', chance: 90, only: 'undead' }),
    'Turns one of the undead to dust.',
  ],

  [
    7,
    'Lakanito',
    'Suffocate',
    power('group', slay(40)),
    'Draws the air from a group, and may kill outright.',
  ],
  [7, 'Malor', 'Translocate', power('self', { type: 'recall' }), 'Folds the way home into a single step.'],

  [
    8,
    'Lamolito',
    'Tempest',
    power('foes', damage('10d6+8', 'shock')),
    'Sends lightning leaping among all foes.',
  ],
  [
    8,
    'Haman',
    'Transfigure',
    power('party', boon('might', 8), boon('accuracy', 3)),
    'Gives the party the arms of giants, for one battle.',
  ],

  [
    9,
    'Tiltowait',
    'Cataclysm',
    power('foes', damage('12d10')),
    'Blasts every foe with a force that none resists.',
  ],
  [9, 'Ladumapic', 'Great Survey', power('self', reveal(12)), 'Maps far and wide, secrets and all.'],
]);
