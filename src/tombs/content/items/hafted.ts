import type { Item } from '../../rules/definitions/items.ts';
import { weapon } from './gear.ts';
import { CLUBBED, daily, MAILED, SCHOLARS, WARRIORS } from './item.ts';

/** Maces, polearms and staves. */
export const HAFTED: readonly Item[] = [
  weapon('Mace', 'mace', 1, 'Sheds no blood, in theory.', {
    price: 24,
    soldFrom: 0,
    classes: CLUBBED,
    roll: '1d6+1',
  }),
  weapon('Flail', 'mace', 2, 'Stand well back, especially if holding it.', {
    soldFrom: 2,
    classes: CLUBBED,
    roll: '2d4+1',
  }),
  weapon('Morning Star', 'mace', 4, 'Few who see it see the afternoon.', {
    soldFrom: 4,
    classes: CLUBBED,
    roll: '2d6+1',
  }),
  weapon('War Hammer', 'mace', 6, 'Opens armour like a tin.', {
    soldFrom: 6,
    classes: CLUBBED,
    roll: '2d8+1',
    bane: 'construct',
  }),
  weapon("Cardinal's Mace", 'mace', 8, 'The last word in doctrine.', {
    soldFrom: 8,
    classes: CLUBBED,
    roll: '3d6+2',
  }),
  weapon("Ratter's Cudgel", 'mace', 1, 'The notches go all the way round.', {
    roll: '1d6+2',
    bane: 'vermin',
  }),
  weapon("Sexton's Mace", 'mace', 3, 'For tenants who will not stay put.', {
    classes: CLUBBED,
    roll: '2d4+1',
    elements: { holy: 2 },
    bane: 'undead',
  }),
  weapon('Dawn Hammer', 'mace', 7, 'Rings like the first bell of morning.', {
    classes: CLUBBED,
    roll: '2d6+1',
    elements: { holy: 5 },
    stats: { piety: 1 },
    potency: 15,
  }),

  weapon('Halberd', 'polearm', 1, 'An axe, a hook and a spike, all a long way off.', {
    soldFrom: 0,
    classes: WARRIORS,
    roll: '1d12',
    range: 'reach',
    twoHanded: true,
  }),
  weapon('Boar Spear', 'polearm', 3, 'The crossbar is there for a reason.', {
    soldFrom: 3,
    classes: MAILED,
    roll: '2d8',
    range: 'reach',
    twoHanded: true,
    bane: 'beast',
  }),
  weapon('Pike', 'polearm', 5, 'Corners take some planning.', {
    soldFrom: 5,
    classes: MAILED,
    roll: '2d10+1',
    range: 'reach',
    twoHanded: true,
  }),
  weapon('Glaive', 'polearm', 7, 'A sword that keeps its distance.', {
    soldFrom: 7,
    classes: MAILED,
    roll: '3d8+2',
    range: 'reach',
    twoHanded: true,
  }),
  weapon('Wyrm Lance', 'polearm', 8, 'Scorched to within an inch of the grip.', {
    classes: WARRIORS,
    roll: '3d10+1',
    range: 'reach',
    twoHanded: true,
    bane: 'dragon',
    factors: { fire: 0.5 },
  }),

  weapon('Staff', 'staff', 0, 'Long enough to poke past a friend.', {
    price: 8,
    soldFrom: 0,
    roll: '1d4',
    range: 'reach',
  }),
  weapon('Rowan Staff', 'staff', 2, 'Spells leave it a little louder.', {
    soldFrom: 2,
    classes: SCHOLARS,
    roll: '1d6',
    range: 'reach',
    potency: 10,
  }),
  weapon('Ebony Staff', 'staff', 5, 'Black, heavy and taken seriously.', {
    soldFrom: 5,
    classes: SCHOLARS,
    roll: '1d8+1',
    range: 'reach',
    potency: 15,
  }),
  weapon("Magister's Staff", 'staff', 8, 'It has a knob on the end, and tenure.', {
    soldFrom: 8,
    classes: SCHOLARS,
    roll: '2d6+1',
    range: 'reach',
    potency: 25,
  }),
  weapon('Staff of Rime', 'staff', 5, 'Frost creeps along it towards the foe.', {
    classes: SCHOLARS,
    roll: '1d6',
    range: 'reach',
    elements: { cold: 6 },
    stats: { intellect: 1 },
    ...daily('dalto', 2),
  }),
];
