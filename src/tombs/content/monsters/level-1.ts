// The porch: pests and trespassers. Each shows one trick in its mildest form.
import { boon } from '../effects.ts';
import { atLevel } from './monster.ts';
import {
  calls,
  flees,
  INSUBSTANTIAL,
  REACH,
  RISES,
  resists,
  splits,
  steal,
  thorns,
  uses,
  warns,
  weakTo,
  when,
} from './parts.ts';

const { cast, hit, laced, hurt } = atLevel(1);

export const LEVEL_1 = cast({
  'crypt rat': {
    is: ['beast', 'scurrying shape', 'rat', '#a08c78', 0.45],
    description: 'Fat on offerings. One squeal brings the family.',
    build: [0.5, 0.5, -1, 11],
    does: [hit('bites', 0.5), calls(15)],
  },
  'tallow slime': {
    is: ['growth', 'puddle', 'slime', '#d9cf8f', 0.6],
    description: 'Centuries of candle drippings. It burns well, and the wicks walk away.',
    build: [1.5, 1.3, -2, 3],
    does: [hit('smothers', 0.8), weakTo('fire'), splits('slumps apart', 'candle-stub', 2)],
  },
  'candle stub': {
    is: ['construct', 'flickering shape', 'candle-skull', '#e8d9a8', 0.4],
    description: "Lit for somebody's soul, and tired of waiting. A chill snuffs it.",
    build: [0.5, 0.4, -1, 8],
    does: [hit('singes', 0.3, laced('fire', 0.3)), weakTo('cold'), resists('fire')],
  },
  goblin: {
    is: ['folk', 'small humanoid', 'goblin-head', '#7fae52', 0.7],
    description: 'Brave in a crowd, until it is hurt.',
    build: [1, 0.9, 0, 9],
    does: [hit('stabs', 1), flees(40), { friendly: 10 }],
  },
  'vault bat': {
    is: ['beast', 'flitting shape', 'evil-bat', '#8d7fa6', 0.45],
    description: 'Hard to swat, and flies straight over the front row.',
    build: [0.75, 0.45, 2, 16],
    does: [hit('nips', 0.5), REACH],
  },
  skeleton: {
    is: ['undead', 'gaunt figure', 'skeleton', '#d8d2bd', 1],
    description: 'Still on duty. It has to be dismissed twice.',
    build: [1, 0.8, 0, 6],
    does: [hit('hacks', 0.8), RISES],
  },
  'grave robber': {
    is: ['folk', 'hooded figure', 'bandit', '#b08a5a', 1],
    description: 'In the same trade as you, and not above your purse. Catch him before he leaves.',
    build: [1, 1, 0, 10],
    does: [hit('clubs', 0.8, steal(25)), flees(30), { friendly: 35 }],
  },
  'lichen snail': {
    is: ['vermin', 'creeping lump', 'snail', '#9fb08a', 0.55],
    description: 'Eats epitaphs. Strike before it gets indoors, or use a spell.',
    build: [1, 1, 2, 3],
    does: [hit('rasps', 0.8), when('hurt', uses('draws into its shell', 60, 'self', boon('armour', 4)))],
  },
  jackdaw: {
    is: ['beast', 'flitting shape', 'raven', '#7f8aa3', 0.45],
    description: 'Has been through every coffin for rings, and will not stay to discuss it.',
    build: [1, 0.6, 2, 13],
    does: [hit('pecks', 0.6), when('alone', flees(35)), { hoards: 5, pack: 1 }],
  },
  'churchyard boar': {
    is: ['beast', 'prowling beast', 'boar', '#96705a', 0.8],
    description: 'Came for truffles. When it paws the ground, raise your shield.',
    build: [2, 2.2, -1, 7],
    does: [
      hit('gores', 0.8),
      hit('tramples', 0.8),
      warns('paws the ground', uses('charges', 30, 'foe', hurt(1.3))),
    ],
  },
  'wreath briar': {
    is: ['growth', 'tangled growth', 'heavy-thorny-triskelion', '#7a9a5c', 0.65],
    description: 'Left in loving memory, and took root. Best pruned with something long.',
    build: [1, 1, -1, 4],
    does: [hit('scratches', 0.6), thorns('snags a wrist', hurt(0.4)), weakTo('fire')],
  },
  'lost mourner': {
    is: ['undead', 'drifting shade', 'ghost', '#b8c4d8', 0.9],
    description: 'Took a wrong turn at the funeral. Steel barely troubles it, but a prayer does.',
    build: [1, 0.6, -1, 8],
    does: [hit('clutches', 0.8), INSUBSTANTIAL, { friendly: 40 }],
  },
});
