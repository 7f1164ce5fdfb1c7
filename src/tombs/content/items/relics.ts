// What the tales give and take. No chest holds these, and no market stocks them.
import type { Item } from '../../rules/definitions/items.ts';
import { heal, power } from '../effects.ts';
import { ALL_BUT_MAGES, daily, item } from './item.ts';

/** Each is carried from one chapter to a later one. */
const TOKENS: readonly Item[] = [
  item('Knotted Cord', 'cord', 0, 10, 'Six feet and one inch: the length of a king.'),
  item('Bell Clapper', 'lump of bronze', 0, 40, 'The tongue of a great bell, wrapped in felt.'),
  item("Feeder's Badge", 'badge', 0, 10, 'A brass spoon, and the words: LEST IT COME UP.'),
  item('Sweating Keg', 'keg', 0, 40, 'Whoever carries it is given plenty of room.'),
  item('Sealed Orders', 'letter', 0, 10, 'For the Castellan. Marked URGENT, six hundred years ago.'),
  item("Child's Clog", 'shoe', 0, 10, 'The first thing that the saint gave away.'),
  item('Stoppered Voice', 'jar', 0, 40, 'Held to the ear, it clears its throat.'),
  item('Tin Locket', 'locket', 0, 10, 'Scratched inside: "Wait for me by the water. Maud."'),
  item('Sluice Crank', 'iron handle', 0, 20, 'It has been turned once.'),
];

/** One for each tale, from its last chapter. */
const ARTEFACTS: readonly Item[] = [
  item('Last Spade', 'spade', 0, 12000, 'It has dug one grave, and means to see it used.', {
    artefact: true,
    slot: 'weapon',
    classes: ALL_BUT_MAGES,
    roll: '2d6+3',
    accuracy: 2,
    elements: { holy: 4 },
    bane: 'undead',
  }),
  item('First Skin', 'robe', 0, 12000, 'The Worm shed it young. It fits anyone, given a moment.', {
    artefact: true,
    slot: 'armour',
    armour: 6,
    factors: { poison: 0 },
    immune: ['poisoned'],
  }),
  item('Unstruck Colours', 'sash', 0, 12000, 'More darn than flag, and never once lowered.', {
    artefact: true,
    slot: 'charm',
    armour: 2,
    accuracy: 2,
    stats: { vitality: 1 },
    immune: ['afraid', 'asleep'],
  }),
  item("Saint's Heart", 'amulet', 0, 12000, 'Small, worn, and still giving.', {
    artefact: true,
    slot: 'charm',
    stats: { piety: 1 },
    regenerates: 2,
    ...daily(power('party', heal('4d8'))),
  }),
  item('Drowned Moon', 'amulet', 0, 12000, 'A reflection that sank. Spells rise to it like the tide.', {
    artefact: true,
    slot: 'charm',
    armour: 1,
    potency: 25,
    factors: { cold: 0.5 },
  }),
];

export const RELICS: readonly Item[] = [...TOKENS, ...ARTEFACTS];
