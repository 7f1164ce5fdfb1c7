import type { Item } from '../../rules/definitions/items.ts';
import { CURE_ALL, damage, gift, heal, power, refresh, slay } from '../effects.ts';
import { armour, charm, gloves, helm, shield, weapon } from './gear.ts';
import { ALL_BUT_MAGES, BLADED, CLUBBED, daily, item, MAILED, SCHOLARS, used, WARRIORS } from './item.ts';

/** What lies deeper than the ninth level, and so only in the chests of the higher tiers. */
export const HOARDS: readonly Item[] = [
  weapon('Meteor Sword', 'sword', 10, 'It arrived at some speed.', {
    classes: BLADED,
    roll: '3d6+2',
    elements: { fire: 4 },
    accuracy: 2,
  }),
  item(
    "Giant's Stirrup Cup",
    'flask',
    10,
    1400,
    'One for the road, for six.',
    used(power('party', heal('6d8+14')), 2),
  ),
  armour('Adamant Mail', 'mail', 11, 'The smith wore out eleven anvils.', { classes: MAILED, armour: 9 }),
  weapon('Comet Bow', 'bow', 12, 'Each arrow is an omen, briefly.', {
    classes: BLADED,
    roll: '3d8+2',
    range: 'missile',
    twoHanded: true,
    elements: { cold: 4 },
    accuracy: 2,
  }),
  item(
    'Elixir of Second Thoughts',
    'potion',
    12,
    2200,
    'Every spell you wish you had kept.',
    used(power('ally', refresh(9))),
  ),
  weapon('Staff of the Eclipse', 'staff', 13, 'Birds go to roost when it is raised.', {
    classes: SCHOLARS,
    roll: '3d6',
    range: 'reach',
    potency: 40,
    ...daily('palios'),
  }),
  shield("Dragon's Eyelid", 'shield', 14, 'It still blinks at bright lights.', {
    classes: ALL_BUT_MAGES,
    armour: 4,
    factors: { fire: 0 },
  }),
  weapon('Judgement', 'mace', 15, 'There is no appeal.', {
    classes: CLUBBED,
    roll: '4d6+2',
    elements: { holy: 5 },
    potency: 20,
    onHit: [slay(20, 'undead')],
  }),
  item(
    'Bottled Sun',
    'bomb',
    15,
    2600,
    'Store in a dark place. It will not be, for long.',
    used(power('foes', damage('12d10+10', 'fire'))),
  ),
  armour('Woven Dusk', 'robe', 16, 'Blades go in, and come out tomorrow.', {
    armour: 8,
    cunning: 20,
    potency: 15,
  }),
  helm('Crown of the Unsleeping', 'crown', 17, 'Uneasy, but alive.', {
    armour: 4,
    immune: ['asleep', 'paralysed', 'stoned'],
  }),
  weapon('Horizon', 'polearm', 18, 'However far off they stand, it is there.', {
    classes: MAILED,
    roll: '5d10+4',
    range: 'reach',
    twoHanded: true,
    accuracy: 3,
  }),
  item('Last Trump', 'horn', 18, 6000, 'The dead take it as meant for them.', daily('kadorto')),
  gloves("Titan's Grip", 'gloves', 19, 'They used to hold up something important.', {
    classes: ALL_BUT_MAGES,
    armour: 2,
    stats: { strength: 4 },
    multiplier: 1.2,
  }),
  charm('Ouroboros', 'ring', 20, 'It has been at that meal for some time.', {
    armour: 2,
    regenerates: 5,
    immune: ['poisoned'],
  }),
  weapon("Widow's Due", 'sword', 20, 'It is paid in advance.', {
    classes: WARRIORS,
    roll: '6d8+6',
    swings: 1,
    armour: -5,
    regenerates: -4,
    cursed: true,
  }),
  item(
    'Ambrosia',
    'flask',
    21,
    4000,
    'Everything else will taste of turnip.',
    used(power('party', CURE_ALL, heal('all'), refresh(9))),
  ),
  armour("Mountain's Heart", 'plate', 22, 'It has weathered worse than this.', {
    classes: MAILED,
    armour: 13,
    factors: { shock: 0.5, cold: 0.5 },
  }),
  weapon('First Word', 'staff', 23, 'All other spells are quoting it.', {
    classes: SCHOLARS,
    roll: '4d6',
    range: 'reach',
    potency: 70,
    ...daily('tiltowait'),
  }),
  weapon('Full Stop', 'sword', 24, 'Nothing comes after it.', {
    classes: BLADED,
    roll: '5d10+4',
    accuracy: 4,
    onHit: [slay(10)],
  }),
  item(
    'Apple of the First Tree',
    'fruit',
    24,
    9000,
    'One bite is missing.',
    used(power('ally', gift('strength', 1), gift('vitality', 1), gift('agility', 1), gift('luck', 1))),
  ),
];
