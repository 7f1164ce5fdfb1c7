import { STATUSES } from '../../rules/lore/basics.ts';
import { aura, boon, cure, damage, heal, inflict, power, slay } from '../effects.ts';
import { spellsOf } from './school.ts';

export const PRIEST_SPELLS = spellsOf('priest', [
  [1, 'Dios', 'Heal', power('ally', heal('1d8+3')), 'Closes the wounds of one ally.'],
  [1, 'Badios', 'Harm', power('foe', damage('1d8+2', 'holy')), 'Opens wounds in one foe.'],
  [1, 'Milwa', 'Light', power('self', aura('light', 100)), 'Kindles a light that shows more of the way.'],

  [2, 'Matu', 'Bless', power('party', boon('armour', 2)), 'Wards the party for one battle.'],
  [
    2,
    'Calfo',
    'Find Traps',
    power('self', { type: 'findTraps' }),
    'Tells for certain whether a chest is trapped.',
  ],
  [2, 'Latumofis', 'Cure Poison', power('ally', cure('poisoned')), 'Draws the poison from one ally.'],

  [
    3,
    'Dialko',
    'Cure Paralysis',
    power('ally', cure('paralysed', 'asleep', 'afraid')),
    'Frees one ally from paralysis, sleep and fear.',
  ],
  [3, 'Montino', 'Silence', power('group', inflict('silenced', 75)), 'Stops a group from casting spells.'],
  [3, 'Latumapic', 'Insight', power('self', aura('insight', 250)), 'Names every monster on sight.'],

  [4, 'Dial', 'Heal More', power('ally', heal('4d8+6')), 'Mends the deep wounds of one ally.'],
  [4, 'Badial', 'Harm More', power('foe', damage('5d8+6', 'holy')), 'Opens deep wounds in one foe.'],
  [
    4,
    'Maporfic',
    'Great Shield',
    power('self', aura('shield', 200)),
    'Wards the party as it walks, from battle to battle.',
  ],

  [5, 'Dialma', 'Great Heal', power('ally', heal('7d8+12')), 'Brings one ally back from the brink.'],
  [5, 'Litokan', 'Pillar of Flame', power('group', damage('5d8', 'fire')), 'Calls down fire on a group.'],
  [
    5,
    'Di',
    'Life',
    power('ally', { type: 'revive' }),
    'Raises one of the dead, barely alive. Failure leaves ashes.',
  ],

  [
    6,
    'Madi',
    'Restore',
    power('ally', cure(...STATUSES), heal('all')),
    'Heals one ally of every wound and ill, even stone.',
  ],
  [6, 'Lorto', 'Blades', power('group', damage('8d6+4')), 'Whirls unseen blades through a group.'],
  [6, 'Loktofeit', 'Recall', power('self', { type: 'recall' }), 'Carries the party back to town.'],

  [7, 'Madial', 'Heal All', power('party', heal('4d8+8')), 'Mends the wounds of the whole party.'],
  [7, 'Badi', 'Death', power('foe', slay(65)), 'Bids the heart of one foe to stop.'],

  [8, 'Malikto', 'Wrath', power('foes', damage('10d6', 'holy')), 'Passes judgement on every foe.'],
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
    power('party', cure(...STATUSES), heal('8d8+20')),
    'Lifts every ill from the party, and heals it greatly.',
  ],
  [9, 'Mabadi', 'Doom', power('foe', damage('12d10+30', 'holy')), 'Tears the life from one foe.'],
]);
