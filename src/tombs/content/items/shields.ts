import type { Item } from '../../rules/definitions/items.ts';
import { shield } from './gear.ts';
import { ALL_BUT_MAGES, BLADED, daily, KNIGHTS, MAILED, SCHOLARS } from './item.ts';

/** Whatever is held in the other hand. */
export const SHIELDS: readonly Item[] = [
  shield('Small Shield', 'shield', 1, 'Limewood, with an iron boss.', {
    price: 20,
    soldFrom: 0,
    classes: ALL_BUT_MAGES,
    armour: 1,
  }),
  shield('Kite Shield', 'shield', 3, 'The arms of a lost house are painted on it.', {
    soldFrom: 3,
    classes: MAILED,
    armour: 2,
  }),
  shield('Tower Shield', 'shield', 8, 'A wall, with a handle.', { soldFrom: 8, classes: MAILED, armour: 3 }),
  shield('Spiked Buckler', 'shield', 2, 'Has its own ideas about defence.', {
    classes: BLADED,
    armour: 1,
    damage: 1,
  }),
  shield('Privy Door', 'shield', 4, 'Stops anything, including the view.', {
    classes: KNIGHTS,
    armour: 3,
    accuracy: -3,
  }),
  shield('Mirror Shield', 'shield', 7, 'Some gazes are best returned.', {
    classes: MAILED,
    armour: 3,
    immune: ['stoned'],
  }),
  shield('Last Rampart', 'shield', 9, 'The rest of the castle fell.', {
    classes: KNIGHTS,
    armour: 3,
    factors: { shock: 0.5 },
    ...daily('bamatu'),
  }),

  shield('Book of Hours', 'book', 3, 'Thick enough to have stopped an arrow, near the end.', {
    soldFrom: 3,
    classes: SCHOLARS,
    armour: 1,
    potency: 5,
  }),
  shield('Chained Grimoire', 'book', 6, 'The chain is not to stop thieves.', {
    classes: SCHOLARS,
    potency: 20,
    armour: -1,
  }),
];
