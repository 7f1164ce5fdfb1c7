import { aura, boon, CURE_ALL, cure, damage, heal, inflict, power, refresh, slay } from '../effects.ts';
import { spellsOf } from './school.ts';

export const PRIEST_SPELLS = spellsOf('priest', [
  [1, 'Dios', 'Heal', power('ally', heal('1d8+3')), 'Closes the wounds of one ally.'],
  [1, 'Badios', 'Harm', power('foe', damage('2d8+3', 'holy')), 'The same prayer, said backwards.'],
  [1, 'Kalki', 'Favour', power('party', boon('accuracy', 2)), 'Heaven nudges every elbow.'],
  [1, 'Milwa', 'Light', power('self', aura('light', 100)), 'Kindles a light that shows more of the way.'],

  [2, 'Ladios', 'Bind Wounds', power('ally', heal('2d8+5')), 'Stitches, without the needle.'],
  [2, 'Matu', 'Bless', power('party', boon('armour', 2)), 'Wards the party for one battle.'],
  [2, 'Manifo', 'Hold', power('group', inflict('paralysed', 35)), 'Bids a group be still, and listen.'],
  [2, 'Calfo', 'Find Traps', power('self', { type: 'findTraps' }), 'A second opinion on the thief.'],
  [2, 'Latumofis', 'Cure Poison', power('ally', cure('poisoned')), 'Draws the poison from one ally.'],

  [3, 'Madios', 'Soothe All', power('party', heal('1d6+3')), 'A little mercy, thinly spread.'],
  [
    3,
    'Dialko',
    'Cure Paralysis',
    power('ally', cure('paralysed', 'asleep', 'afraid')),
    'Reminds the limbs whose they are.',
  ],
  [3, 'Montino', 'Silence', power('group', inflict('silenced', 75)), 'Stops a group from casting spells.'],
  [3, 'Latumapic', 'Insight', power('self', aura('insight', 250)), 'Names every monster on sight.'],
  [
    3,
    'Lomilwa',
    'Watchlight',
    power('self', aura('vigilance', 150), aura('light', 150)),
    'A flame that leans towards whatever is creeping up.',
  ],

  [4, 'Dial', 'Heal More', power('ally', heal('4d8+8')), 'Mends the deep wounds of one ally.'],
  [4, 'Badial', 'Harm More', power('foe', damage('8d8+19', 'holy')), 'Opens deep wounds in one foe.'],
  [4, 'Lodios', 'Pilgrimage', power('self', aura('mending', 32)), 'The party walks it off.'],
  [4, 'Maporfic', 'Great Shield', power('self', aura('shield', 200)), 'Lasts from battle to battle.'],

  [5, 'Dialma', 'Great Heal', power('ally', heal('7d8+12')), 'Brings one ally back from the brink.'],
  [5, 'Litokan', 'Pillar of Flame', power('group', damage('6d8+1', 'fire')), 'Calls down fire on a group.'],
  [5, 'Mogato', 'Banish', power('group', slay(60, 'demon')), 'Sends demons home to explain themselves.'],
  [5, 'Latubadi', 'Lift Curse', power('ally', { type: 'uncurse' }), 'Persuades a thing to let go.'],
  [5, 'Di', 'Life', power('ally', { type: 'revive' }), 'Raises the dead, barely. Failure leaves ashes.'],

  [6, 'Madi', 'Restore', power('ally', CURE_ALL, heal('all')), 'Undoes all but death, even stone.'],
  [6, 'Lorto', 'Blades', power('group', damage('8d6+7')), 'Whirls unseen blades through a group.'],
  [6, 'Lodial', 'Vigour', power('party', boon('vigour', 8)), 'Wounds close almost as fast as they open.'],
  [6, 'Loktofeit', 'Recall', power('self', { type: 'recall' }), 'Carries the party back to town.'],

  [7, 'Madial', 'Heal All', power('party', heal('4d8+8')), 'Mends the wounds of the whole party.'],
  [7, 'Badi', 'Death', power('foe', slay(75)), 'Bids the heart of one foe to stop.'],
  [7, 'Badialma', 'Great Harm', power('foe', damage('10d10+52', 'holy')), 'Reopens every wound it ever had.'],
  [
    7,
    'Bamatu',
    'Sanctuary',
    power('party', boon('armour', 4), boon('ward', 4)),
    'Any floor is holy ground, at a pinch.',
  ],

  [8, 'Malikto', 'Wrath', power('foes', damage('12d6+5', 'holy')), 'Passes judgement on every foe.'],
  [
    8,
    'Madialko',
    'Absolution',
    power('party', CURE_ALL, heal('2d8+6')),
    'Forgives everyone everything, stone included.',
  ],
  [8, 'Bakadi', 'Reaping', power('group', slay(50)), 'A cold wind, at about neck height.'],
  [
    8,
    'Kadorto',
    'Resurrect',
    power('ally', { type: 'revive', ashes: true, whole: true }),
    'Raises the dead, or their ashes, in full health. It can fail.',
  ],

  [
    9,
    'Madialma',
    'Great Heal All',
    power('party', CURE_ALL, heal('8d8+20')),
    'As good as a month at the inn.',
  ],
  [9, 'Mabadi', 'Doom', power('foe', damage('12d10+90', 'holy')), 'Tears the life from one foe.'],
  [9, 'Ihalon', 'Grace', power('ally', refresh(6)), 'One great prayer, changed for six small ones.'],
]);
