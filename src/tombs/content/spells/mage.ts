import { aura, boon, damage, dispel, inflict, power, reveal, slay } from '../effects.ts';
import { spellsOf } from './school.ts';

export const MAGE_SPELLS = spellsOf('mage', [
  [1, 'Halito', 'Little Fire', power('foe', damage('3d6+2', 'fire')), 'Throws a fistful of flame.'],
  [1, 'Katino', 'Sleep', power('group', inflict('asleep', 65)), 'Sleepers are hit twice as hard.'],
  [1, 'Mogref', 'Iron Skin', power('ally', boon('armour', 4)), 'Best cast on whoever is in front.'],
  [1, 'Dumapic', 'Survey', power('self', reveal(2)), 'Maps the nearest tiles, secrets and all.'],

  [2, 'Melito', 'Sparks', power('group', damage('3d6', 'shock')), 'Showers a group with sparks.'],
  [2, 'Dilto', 'Darkness', power('group', boon('accuracy', -4)), 'Their blows go wide in the gloom.'],
  [2, 'Ponti', 'Haste', power('ally', boon('haste', 1)), 'Lends a friend time for another blow.'],
  [2, 'Sopic', 'Veil', power('self', aura('stealth', 80)), 'Makes the party easy to overlook.'],

  [3, 'Mahalito', 'Big Fire', power('group', damage('4d6+3', 'fire')), 'Sets a whole group alight.'],
  [3, 'Molito', 'Lightning', power('foe', damage('8d6+15', 'shock')), 'A thunderbolt, indoors.'],
  [3, 'Cortu', 'Screen', power('party', boon('ward', 3)), 'Takes the sting from spells and breath.'],
  [3, 'Sofeit', 'Vanish', power('self', { type: 'escape' }), 'Ends the argument by not being there.'],
  [
    3,
    'Litofeit',
    'Levitate',
    power('self', aura('levitation', 120)),
    'Floats the party over pits and chutes.',
  ],

  [4, 'Dalto', 'Frost', power('group', damage('6d6+3', 'cold')), 'Bites a group with bitter cold.'],
  [4, 'Tzalik', 'Unseen Fist', power('foe', damage('8d8+23')), 'No hide is proof against it.'],
  [4, 'Morlis', 'Fear', power('group', inflict('afraid', 75), boon('armour', -3)), 'Shields droop.'],
  [4, 'Calmapic', 'Identify', power('ally', { type: 'identify' }), 'The market hates this spell.'],
  [4, 'Madumapic', 'Survey More', power('self', reveal(5)), 'Maps the rooms around, secrets and all.'],

  [5, 'Lahalito', 'Firestorm', power('group', damage('8d6+2', 'fire')), 'Wraps a group in roaring flame.'],
  [5, 'Bolatu', 'Petrify', power('foe', inflict('stoned', 70)), 'Most statues here began this way.'],
  [5, 'Mamorlis', 'Terror', power('foes', inflict('afraid', 75)), 'Shows every foe how this ends.'],
  [5, 'Baponti', 'Slow', power('foes', boon('haste', -1), boon('armour', -2)), 'The air turns to treacle.'],
  [5, 'Masopic', 'Mirage', power('party', boon('armour', 5)), 'Everyone stands a foot from their image.'],

  [6, 'Madalto', 'Blizzard', power('group', damage('8d8+1', 'cold')), 'Buries a group in ice.'],
  [
    6,
    'Makanito',
    'Foul Air',
    power('foes', damage('8d6+4', 'poison'), inflict('poisoned', 70)),
    'Lingers, in the lungs.',
  ],
  [6, 'Zilwan', 'Unmake', power('foe', slay(90, 'undead')), 'Turns one of the undead to dust.'],
  [6, 'Palios', 'Unweave', power('foes', dispel, inflict('silenced', 60)), 'Picks their magic apart.'],

  [
    7,
    'Ladalto',
    'Ice Storm',
    power('group', damage('10d6+10', 'cold'), boon('haste', -1)),
    'Those who live are too numb to hurry.',
  ],
  [7, 'Lakanito', 'Suffocate', power('group', slay(40)), 'Draws the air from a group.'],
  [7, 'Maponti', 'Haste All', power('party', boon('haste', 1)), 'Everyone finds time for one blow more.'],
  [7, 'Malor', 'Translocate', power('self', { type: 'recall' }), 'Folds the way home into a single step.'],

  [8, 'Lamolito', 'Tempest', power('foes', damage('12d6+7', 'shock')), 'Lightning leaps from foe to foe.'],
  [8, 'Latzalik', 'Falling Star', power('foe', damage('12d10+70')), 'The ceiling is no obstacle.'],
  [
    8,
    'Haman',
    'Transfigure',
    power('party', boon('might', 8), boon('accuracy', 3)),
    'Gives the party the arms of giants.',
  ],
  [
    8,
    'Lasopic',
    'Ghost Walk',
    power('self', aura('stealth', 250), aura('levitation', 250)),
    'The party passes like a draught.',
  ],

  [9, 'Tiltowait', 'Cataclysm', power('foes', damage('10d10+6')), 'Leaves little to identify.'],
  [
    9,
    'Mahaman',
    'Apotheosis',
    power('party', boon('might', 8), boon('haste', 1), boon('ward', 3)),
    'Six demigods, until the fighting stops.',
  ],
  [9, 'Makatino', 'Great Sleep', power('foes', inflict('asleep', 85)), 'Even the torches nod.'],
  [9, 'Ladumapic', 'Great Survey', power('self', reveal(12)), 'Maps far and wide, secrets and all.'],
]);
