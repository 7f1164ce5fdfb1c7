// Webs and spores: poison and sleep begin here, and most of what brings them burns.
import { boon, inflict, power, sap } from '../effects.ts';
import { atLevel, LEECHES } from './monster.ts';
import {
  AMBUSHES,
  calls,
  casts,
  flees,
  ignores,
  REACH,
  splits,
  throes,
  uses,
  weakTo,
  when,
} from './parts.ts';

const { cast, hit, hurt, might } = atLevel(2);

export const LEVEL_2 = cast({
  'tomb spider': {
    is: ['vermin', 'scurrying shape', 'spider-alt', '#86a35c', 0.7],
    description: 'Its bite is small, and goes on hurting.',
    build: [1, 0.9, 0, 13],
    does: [hit('bites', 0.8, inflict('poisoned', 25)), ignores('poison'), weakTo('fire')],
  },
  spiderling: {
    is: ['vermin', 'scurrying shape', 'mite', '#b5c48a', 0.35],
    description: 'One is nothing. There is never one.',
    build: [0.5, 0.35, 0, 15],
    does: [hit('nips', 0.3), hit('nips', 0.3), weakTo('fire')],
  },
  'brood mother': {
    is: ['vermin', 'bloated shape', 'masked-spider', '#a8768f', 1.15],
    description: 'Carries the whole nursery on her back. Save a spell for afterwards.',
    build: [2.5, 2, -1, 6],
    does: [
      hit('bites', 1.2),
      hit('jabs', 0.8),
      uses('throws a web', 20, 'group', boon('accuracy', -2)),
      splits('spills her brood', 'spiderling', 3),
      weakTo('fire'),
    ],
  },
  orc: {
    is: ['folk', 'burly humanoid', 'orc-head', '#6f9463', 1.05],
    description: 'Hits hard, and bellows for its friends.',
    build: [1.25, 1.2, 0, 8],
    does: [hit('chops', 1.3), calls(10), { friendly: 10 }],
  },
  'orc drummer': {
    is: ['folk', 'burly humanoid', 'brute', '#a3764f', 1],
    description: 'Keeps poor time, but the others hit harder to make it stop.',
    build: [1, 1, -1, 10],
    does: [hit('thumps', 0.9), uses('beats the drum', 35, 'party', might(0.4)), when('alone', flees(50))],
  },
  acolyte: {
    is: ['folk', 'hooded figure', 'cultist', '#b5564f', 1],
    description: 'Knows two prayers: one mends, and one does not.',
    build: [1, 0.9, -1, 9],
    does: [
      hit('strikes', 0.8),
      casts('dios', 25),
      uses('prays for harm', 20, 'foe', hurt(0.8, 'holy')),
      { friendly: 15 },
    ],
  },
  dreamcap: {
    is: ['growth', 'pale growth', 'mushroom-gills', '#c79ad1', 0.7],
    description: 'Those who doze in its spores become its garden.',
    build: [1, 1.1, -2, 3],
    does: [
      hit('lashes', 0.8),
      uses('puffs spores', 25, 'group', inflict('asleep', 30)),
      weakTo('fire'),
      ignores('poison'),
    ],
  },
  puffball: {
    is: ['growth', 'pale growth', 'mushrooms-cluster', '#d8cfa8', 0.5, 'fumes'],
    description: 'Easily killed, and counting on it. Have your shields up when it goes.',
    build: [0.75, 0.5, -2, 3],
    does: [hit('butts', 0.5), throes('bursts', power('group', hurt(0.3, 'poison'), inflict('poisoned', 10)))],
  },
  'gutter leech|gutter leeches': {
    is: ['vermin', 'creeping lump', 'leeching-worm', '#8f5a66', 0.6],
    description: 'Whatever it takes from you, it keeps. Do not leave one half dead.',
    build: [1, 1.1, -1, 5],
    does: [hit('sucks at', 0.9, LEECHES), weakTo('shock')],
  },
  'goblin slinger': {
    is: ['folk', 'small humanoid', 'goblin', '#a8b04f', 0.65],
    description: 'Has learned that the ones in robes are softer.',
    build: [0.75, 0.6, 0, 12],
    does: [hit('pelts', 0.5), REACH, flees(30), { preys: 'casters' }],
  },
  'coffin adder': {
    is: ['beast', 'coiled shape', 'rattlesnake', '#b09a52', 0.55],
    description: 'Lies where a hand would go. It has one good bite in it.',
    build: [1, 0.6, 1, 17],
    does: [
      hit('bites', 0.9),
      when('opening', uses('darts out', 50, 'foe', hurt(0.6), inflict('poisoned', 40))),
      AMBUSHES,
      weakTo('cold'),
    ],
  },
  'psalter moth': {
    is: ['vermin', 'flitting shape', 'fairy', '#cbbf9f', 0.45],
    description: 'Ate the prayer books, and has a taste for the ones that you know by heart.',
    build: [0.75, 0.5, 2, 14],
    does: [hit('brushes', 0.4, sap(20)), REACH, weakTo('fire')],
  },
});
