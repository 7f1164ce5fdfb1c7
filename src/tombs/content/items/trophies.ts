// What the guardians and the bosses leave.
import type { Item } from '../../rules/definitions/items.ts';
import { boon, cure, damage, dispel, heal, inflict, power, refresh } from '../effects.ts';
import { ALL_BUT_MAGES, BLADED, daily, item, MAILED } from './item.ts';

function trophy(
  title: string,
  vague: string,
  price: number,
  description: string,
  details: Partial<Item>,
): Item {
  return item(title, vague, 0, price, description, { ...details, artefact: true });
}

export const TROPHIES: readonly Item[] = [
  trophy("Gravedigger's Pick", 'axe', 1500, 'Opens the ground, and most things that stand on it.', {
    slot: 'weapon',
    classes: ALL_BUT_MAGES,
    roll: '2d6+2',
    bane: 'undead',
    onHit: [boon('armour', -1)],
  }),
  trophy("Widow's Veil", 'hat', 1500, 'It comes off in armfuls, and sticks to whoever it is thrown at.', {
    slot: 'helm',
    armour: 2,
    immune: ['poisoned'],
    ...daily(power('group', boon('accuracy', -4), boon('haste', -1))),
  }),
  trophy("Marshal's Gauntlets", 'gloves', 4000, 'Point with them, and people find that they have charged.', {
    slot: 'gloves',
    classes: ALL_BUT_MAGES,
    armour: 1,
    accuracy: 2,
    damage: 2,
    ...daily(power('party', cure('afraid'), boon('haste', 1))),
  }),
  trophy('Toadstone', 'amulet', 4000, 'A sovereign remedy, if you can forget where it has been.', {
    slot: 'charm',
    regenerates: 2,
    factors: { poison: 0 },
    immune: ['poisoned'],
    ...daily(power('party', cure('poisoned', 'paralysed'))),
  }),
  trophy('Sleepless Crown', 'crown', 9000, 'Uneasy lies the head, but everyone else kneels.', {
    slot: 'helm',
    armour: 4,
    stats: { strength: 2 },
    immune: ['asleep', 'afraid'],
    ...daily(power('foes', inflict('afraid', 90), boon('armour', -4))),
  }),
  trophy("Worm's Tooth", 'sword', 9000, 'A milk tooth. It is still hungry, and shares.', {
    slot: 'weapon',
    classes: BLADED,
    roll: '3d8+4',
    multiplier: 1.3,
    elements: { poison: 5 },
    regenerates: 2,
    onHit: [inflict('poisoned', 50)],
  }),
  trophy('Keep Gate', 'shield', 9000, 'It was never taken, until you took it.', {
    slot: 'shield',
    classes: MAILED,
    armour: 5,
    factors: { fire: 0.5 },
    ...daily(power('party', boon('armour', 4), boon('ward', 4))),
  }),
  trophy('Empty Halo', 'crown', 9000, 'It has a vacancy, and is not particular.', {
    slot: 'helm',
    armour: 2,
    potency: 30,
    immune: ['silenced'],
    ...daily(power('ally', refresh(6), heal('all'))),
  }),
  trophy("Mother's Pearl", 'amulet', 9000, 'Hold it to your ear and the sea comes out.', {
    slot: 'charm',
    armour: 2,
    regenerates: 3,
    factors: { cold: 0 },
    ...daily(power('foes', dispel, damage('10d8', 'cold'))),
  }),
];
