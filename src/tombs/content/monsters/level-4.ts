// The ossuary: hard shells and long spears. Paralysis begins here.
import { boon, inflict } from '../effects.ts';
import { atLevel } from './monster.ts';
import { casts, flees, ignores, REACH, RISES, splits, uses, warns, weakTo, when } from './parts.ts';

const { cast, hit, hurt, mend } = atLevel(4);

export const LEVEL_4 = cast({
  ghoul: {
    is: ['undead', 'gaunt figure', 'troglodyte', '#a9b58a', 1],
    description: 'Its claws numb, for it likes its meals to keep still.',
    build: [1, 1, -1, 10],
    does: [hit('bites', 0.5), hit('claws', 0.35, inflict('paralysed', 12))],
  },
  ogre: {
    is: ['giant', 'hulking brute', 'ogre', '#b89463', 1.4],
    description: 'One slow blow, and it only needs the one. Duck, or sing it to sleep.',
    build: [2, 2.3, -2, 5],
    does: [
      hit('clobbers', 1.7),
      warns('heaves up its club', uses('sweeps the front row', 35, 'group', hurt(1.5))),
      { friendly: 15 },
    ],
  },
  'lizard lancer': {
    is: ['folk', 'scaly figure', 'lizardman', '#58a88a', 1.05],
    description: 'Its pike finds those who thought themselves safe.',
    build: [1, 1, 1, 11],
    does: [hit('spears', 0.75), REACH, weakTo('cold'), { friendly: 15 }],
  },
  'lizard shaman': {
    is: ['folk', 'scaly figure', 'fish-monster', '#4f9ab0', 0.95],
    description: 'Cures everything with mud. Annoyingly, it works.',
    build: [1, 0.8, -1, 12],
    does: [
      hit('raps', 0.7),
      uses('slaps on mud', 40, 'ally', mend(1.3)),
      casts('melito', 15),
      weakTo('cold'),
    ],
  },
  'ossuary scorpion': {
    is: ['vermin', 'armoured insect', 'scorpion', '#cdb98a', 0.8],
    description: 'Bone-white, and all edges. Mind the tail.',
    build: [1, 0.75, 3, 9],
    does: [
      hit('pinches', 0.5),
      hit('stings', 0.4, inflict('poisoned', 35)),
      ignores('poison'),
      weakTo('shock'),
    ],
  },
  'marrow wasp': {
    is: ['vermin', 'flitting shape', 'wasp-sting', '#d8b84a', 0.5],
    description: 'Is looking for somewhere quiet to lay. It saves its worst for the end.',
    build: [0.75, 0.4, 2, 17],
    does: [
      hit('stings', 0.5),
      REACH,
      when('alone', uses('drives its sting home', 50, 'foe', hurt(0.5), inflict('paralysed', 25))),
    ],
  },
  'bone heap': {
    is: ['undead', 'rattling mass', 'shambling-mound', '#d0c8ae', 1.35],
    description: 'Forty people, badly sorted. It gets up again, and then the hands go on alone.',
    build: [3, 2, -1, 4],
    does: [
      hit('flails at', 0.8),
      hit('kicks', 0.8),
      hit('bites', 0.8),
      RISES,
      splits('comes apart', 'crawling-hand', 3),
    ],
  },
  'crawling hand': {
    is: ['undead', 'scurrying shape', 'skeletal-hand', '#d8d0b8', 0.4],
    description: 'Goes for the throat, having no other conversation.',
    build: [0.5, 0.4, 1, 13],
    does: [hit('throttles', 0.4, inflict('silenced', 20)), REACH],
  },
  'rust centipede': {
    is: ['vermin', 'armoured insect', 'centipede', '#b5653a', 0.75],
    description: 'Eats the rivets first. The longer it lives, the less you are wearing.',
    build: [1, 1, 1, 12],
    does: [hit('gnaws', 0.4, boon('armour', -1)), hit('gnaws', 0.4, boon('armour', -1)), weakTo('fire')],
  },
  'gilded scarab': {
    is: ['vermin', 'armoured insect', 'flying-beetle', '#e0bf4a', 0.5],
    description: 'Worth more than you are, and knows it. Spells do not skid off.',
    build: [1.5, 0.8, 5, 14],
    does: [
      hit('nips', 0.9),
      flees(50),
      when('opening', uses('flashes its wings', 60, 'group', boon('accuracy', -2))),
      { hoards: 6, pack: 1 },
    ],
  },
  'empty armour': {
    is: ['construct', 'armoured figure', 'black-knight-helm', '#a5adb8', 1.05],
    description: 'Spells go in at the visor and find nobody home. Use a hammer.',
    build: [1.5, 1.3, 2, 5],
    does: [hit('hews', 1.4), { wards: 50 }],
  },
  sellsword: {
    is: ['folk', 'armoured figure', 'swordwoman', '#b0705a', 1],
    description: 'Charges by the stroke, and once warmed up gives two.',
    build: [1.5, 1.4, 0, 14],
    does: [
      hit('slashes', 1.1),
      uses('finds her rhythm', 40, 'self', boon('haste', 1)),
      flees(20),
      { friendly: 30 },
    ],
  },
});
