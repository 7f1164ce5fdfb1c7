// The barrows: packs, and big blows that can be seen coming.
import { boon, inflict } from '../effects.ts';
import { atLevel } from './monster.ts';
import {
  AMBUSHES,
  calls,
  casts,
  flees,
  INSUBSTANTIAL,
  REACH,
  resists,
  splits,
  steal,
  uses,
  warns,
  weakTo,
  when,
} from './parts.ts';

const { cast, hit, hurt, might, regrows } = atLevel(3);

export const LEVEL_3 = cast({
  zombie: {
    is: ['undead', 'gaunt figure', 'shambling-zombie', '#8fa387', 1],
    description: 'Slow, easy to hit, and in no hurry to fall.',
    build: [1.25, 1.7, -3, 3],
    does: [hit('mauls', 1.1)],
  },
  'barrow wolf|barrow wolves': {
    is: ['beast', 'prowling beast', 'wolf-head', '#9aa3ad', 0.8],
    description: 'Picks out whoever is limping, then howls for the pack.',
    build: [1, 0.8, 0, 14],
    does: [hit('bites', 0.45), hit('savages', 0.45), calls(12), resists('cold'), { preys: 'weakest' }],
  },
  'hedge wizard': {
    is: ['folk', 'hooded figure', 'robe', '#7d8fd6', 1],
    description: 'Expelled from somewhere, and eager to show why. Silence suits him.',
    build: [1, 0.7, -2, 11],
    does: [hit('raps', 0.6), flees(30), casts('katino', 10), casts('halito', 35), { friendly: 20 }],
  },
  'furnace beetle': {
    is: ['vermin', 'armoured insect', 'scarab-beetle', '#d9793d', 0.7, 'flames'],
    description: 'A hard shell round a live coal. Cold cracks it.',
    build: [1, 0.8, 3, 6],
    does: [
      hit('nips', 0.9),
      uses('spits embers', 25, 'group', hurt(0.4, 'fire')),
      resists('fire'),
      weakTo('cold'),
    ],
  },
  'barrow bear': {
    is: ['beast', 'hulking beast', 'polar-bear', '#8a6a4f', 1.25],
    description: 'Was asleep, and would gladly be again. Half killing it is the worst plan.',
    build: [3, 3, -1, 6],
    does: [
      hit('swipes', 1.3),
      hit('bites', 1.3),
      when('hurt', uses('flies into a rage', 70, 'self', might(0.5))),
      { friendly: 20 },
    ],
  },
  mimic: {
    is: ['construct', 'odd chest', 'mimic-chest', '#b98a4a', 0.75],
    description: 'The gold in it is real. So were the people who brought it.',
    build: [2, 1.8, 2, 5],
    does: [hit('snaps at', 1.8), AMBUSHES, weakTo('fire'), { hoards: 4, pack: 1 }],
  },
  'bone archer': {
    is: ['undead', 'gaunt figure', 'bowman', '#c9c2a5', 1],
    description: 'Has no eye to close, but takes its time aiming.',
    build: [1, 0.7, -1, 10],
    does: [
      hit('shoots', 0.6),
      REACH,
      warns('draws to the ear', uses('looses an arrow', 30, 'foe', hurt(1.5))),
    ],
  },
  'penny imp': {
    is: ['demon', 'winged shape', 'imp', '#c9a03f', 0.5],
    description: "Takes the coins from dead men's eyes, and is happy to be early.",
    build: [0.75, 0.6, 2, 17],
    does: [hit('pinches', 0.5, steal(45)), REACH, flees(45), { hoards: 2 }],
  },
  'grave jelly|grave jellies': {
    is: ['growth', 'quivering mass', 'gooey-daemon', '#7fb89a', 0.95],
    description: 'Cutting it up only makes more. It dulls the armour that it touches.',
    build: [2, 1.5, -3, 4],
    does: [hit('engulfs', 1.3, boon('armour', -1)), splits('falls in pieces', 'gobbet', 3), weakTo('cold')],
  },
  gobbet: {
    is: ['growth', 'puddle', 'vile-fluid', '#8fd0a8', 0.4],
    description: 'A spoonful of something larger, with hopes of its own.',
    build: [0.5, 0.4, -2, 7],
    does: [hit('stings', 0.5), regrows(0.3), weakTo('cold')],
  },
  'passing bell': {
    is: ['construct', 'swaying shape', 'ringing-bell', '#b5925a', 0.85],
    description: 'Tolls for the dead, who come to see what it wants. Break it first.',
    build: [1.5, 1.3, 2, 8],
    does: [hit('clouts', 1.1), calls(35, 'zombie'), weakTo('shock'), { pack: 1 }],
  },
  keener: {
    is: ['undead', 'drifting shade', 'haunting', '#a9b8c9', 0.95],
    description: 'Was paid to wail at one burial, and nobody told her when to stop.',
    build: [1, 0.6, 0, 12],
    does: [
      hit('claws', 0.8),
      when('opening', uses('keens', 50, 'foes', inflict('afraid', 25))),
      INSUBSTANTIAL,
    ],
  },
});
