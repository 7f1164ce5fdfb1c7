import type { Item } from '../../rules/definitions/items.ts';
import { inflict } from '../effects.ts';
import { armour, charm, gloves, helm, shield, weapon } from './gear.ts';
import { ALL_BUT_MAGES, BLADED, KNIGHTS, MAILED, SCHOLARS, WARRIORS } from './item.ts';

/** The first few are plain bad luck. The rest offer a bargain. */
export const CURSED: readonly Item[] = [
  charm('Bad Penny', 'amulet', 1, 'It will turn up again. It will not leave.', {
    stats: { luck: -4 },
    cursed: true,
  }),
  gloves('Buttered Gloves', 'gloves', 1, 'Wonderfully soft.', { accuracy: -2, cunning: -20, cursed: true }),
  weapon('Sword of Regret', 'sword', 2, 'Always swings a moment too late.', {
    classes: BLADED,
    roll: '1d6',
    accuracy: -3,
    cursed: true,
  }),
  armour('Mail of the Drowned', 'mail', 3, 'It never dries, and it drags.', {
    classes: MAILED,
    armour: 1,
    stats: { agility: -3 },
    factors: { shock: 1.5 },
    cursed: true,
  }),
  helm('Helm of Whispers', 'helm', 4, 'It has a great deal to say about your friends.', {
    armour: 1,
    accuracy: -2,
    stats: { intellect: -2, piety: -2 },
    cursed: true,
  }),
  shield('Lodestone Shield', 'shield', 6, 'No arrow has ever missed it by much.', {
    classes: ALL_BUT_MAGES,
    armour: -2,
    factors: { shock: 1.5 },
    cursed: true,
  }),

  charm("Martyr's Thorn", 'amulet', 2, 'Suffering is good for the spells.', {
    potency: 25,
    armour: -3,
    cursed: true,
  }),
  weapon('Thirsting Axe', 'axe', 3, 'It is not particular about whose.', {
    classes: WARRIORS,
    roll: '2d8+3',
    regenerates: -1,
    cursed: true,
  }),
  charm('Ring of Hunger', 'ring', 5, 'It lends strength, and feeds on its wearer.', {
    multiplier: 1.3,
    armour: -3,
    stats: { vitality: -3 },
    cursed: true,
  }),
  armour('Gilded Coffin', 'plate', 6, 'Nothing gets in. Note the wording.', {
    classes: KNIGHTS,
    armour: 8,
    accuracy: -2,
    stats: { agility: -6 },
    cursed: true,
  }),
  weapon('Pyre Staff', 'staff', 7, 'Burns at both ends, and you hold one.', {
    classes: SCHOLARS,
    roll: '2d6',
    range: 'reach',
    potency: 50,
    regenerates: -2,
    factors: { fire: 1.5 },
    cursed: true,
  }),
  gloves("Strangler's Gloves", 'gloves', 8, 'At night they practise.', {
    classes: BLADED,
    damage: 5,
    stats: { luck: -6 },
    onHit: [inflict('silenced', 40)],
    cursed: true,
  }),
  helm("Usurper's Crown", 'crown', 9, 'Everyone can see exactly where you are.', {
    stats: { strength: 4 },
    potency: 30,
    armour: -4,
    cunning: -40,
    cursed: true,
  }),
];
