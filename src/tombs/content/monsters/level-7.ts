// The gallery: stone, lost levels and sudden death begin here, nearly always with a warning.
import { dispel, drain, inflict, power, sap, slay } from '../effects.ts';
import { atLevel, LEECHES } from './monster.ts';
import {
  AMBUSHES,
  calls,
  casts,
  flees,
  INSUBSTANTIAL,
  ignores,
  immune,
  REACH,
  resists,
  steal,
  thorns,
  throes,
  uses,
  warns,
  weakTo,
  when,
} from './parts.ts';

const { cast, hit, laced, hurt, bleed } = atLevel(7);

export const LEVEL_7 = cast({
  gorgon: {
    is: ['folk', 'veiled figure', 'medusa-head', '#74b08a', 1.05],
    description: 'The statues near her lair are very lifelike. Do not let her finish with that veil.',
    build: [2, 1.9, -1, 11],
    does: [
      hit('claws', 0.9),
      hit('bites', 0.8, inflict('poisoned', 30)),
      warns('reaches for her veil', uses('lifts her veil', 30, 'foe', inflict('stoned', 35))),
      immune('stoned'),
    ],
  },
  minotaur: {
    is: ['giant', 'hulking brute', 'minotaur', '#a8703f', 1.5],
    description: 'Knows every passage, and takes them at a run.',
    build: [2, 2.1, -2, 9],
    does: [
      hit('cleaves', 1.1),
      hit('gores', 0.9),
      when('opening', uses('charges', 60, 'group', hurt(0.7))),
      immune('afraid'),
    ],
  },
  wraith: {
    is: ['undead', 'drifting shade', 'spectre', '#8ea6d6', 1.1, 'shadow'],
    description: 'Its embrace takes years, and what you learned in them. It asks first.',
    build: [1.25, 0.75, 0, 13],
    does: [
      hit('chills', 0.7, laced('cold', 0.3)),
      warns('opens its arms', uses('embraces the living', 20, 'foe', hurt(1, 'cold'), drain(20))),
      INSUBSTANTIAL,
      ignores('cold'),
    ],
  },
  necromancer: {
    is: ['folk', 'hooded figure', 'hooded-figure', '#a05fb8', 1, 'shadow'],
    description: 'Frail, and best silenced before it finishes a sentence.',
    build: [1.25, 0.9, -2, 11],
    does: [
      hit('stabs', 0.7),
      calls(25, 'bone-thrall'),
      casts('mahalito', 25),
      casts('katino', 10),
      { friendly: 10 },
    ],
  },
  'bone thrall': {
    is: ['undead', 'gaunt figure', 'skeleton', '#a898c0', 0.95, 'chains'],
    description: 'Raised in a hurry, from whatever was nearest. The splinters are the worst of it.',
    build: [0.5, 0.35, -1, 8],
    does: [hit('hacks', 0.5), throes('flies to splinters', power('foe', hurt(0.25)))],
  },
  cockatrice: {
    is: ['dragon', 'strutting bird', 'rooster', '#a5b05a', 0.75],
    description: 'A foolish bird, and easily frightened. Left alone, it stops clucking and stares.',
    build: [1, 0.8, 0, 14],
    does: [
      hit('pecks', 0.5),
      hit('spurs', 0.4),
      when('alone', warns('cocks its head', uses('stares', 50, 'foe', inflict('stoned', 25)))),
      immune('stoned'),
    ],
  },
  caryatid: {
    is: ['construct', 'towering shape', 'colombian-statue', '#c5c0b0', 1.35],
    description: 'Has held up the roof for an age, and lets go when she dies.',
    build: [1.5, 1.5, 3, 3],
    does: [
      hit('crushes', 1.1),
      throes('lets the roof fall', power('foes', hurt(0.3))),
      resists('fire', 'cold'),
    ],
  },
  'sphinx|sphinxes': {
    is: ['beast', 'winged shape', 'greek-sphinx', '#d0b070', 1.45],
    description: 'Has forgotten the answer, and so will you. Spells bore her.',
    build: [3, 2.8, 0, 12],
    does: [
      hit('swats', 1.4),
      hit('rakes', 1.4),
      uses('asks a riddle', 25, 'foes', sap(30)),
      { wards: 40, friendly: 40, hoards: 2 },
    ],
  },
  'thought eater': {
    is: ['demon', 'writhing shape', 'brain-tentacle', '#c98fb5', 0.85],
    description: 'Prefers scholars, and grows sleek on them.',
    build: [1, 0.8, -1, 12],
    does: [hit('probes', 0.6, sap(35), LEECHES), REACH, { preys: 'casters' }],
  },
  'headsman|headsmen': {
    is: ['folk', 'burly humanoid', 'bully-minion', '#9a5a52', 1.25],
    description: 'A craftsman, who will not be hurried. A fright or a nap spoils his stroke.',
    build: [2, 2, -1, 5],
    does: [
      hit('chops', 1.9),
      warns('measures a neck', uses('lets the axe fall', 25, 'foe', hurt(1.5), slay(12))),
    ],
  },
  'tithe fiend': {
    is: ['demon', 'horned figure', 'devil-mask', '#c9a04a', 1],
    description: 'Takes a tenth, by its own arithmetic, and a blessing for the paperwork.',
    build: [1.25, 1.1, 1, 16],
    does: [hit('assesses', 1, steal(50), dispel), flees(35), resists('fire'), { hoards: 3 }],
  },
  'glass spider': {
    is: ['construct', 'scurrying shape', 'spider-bot', '#a8d8e0', 0.7],
    description: 'Unseen until it moves. It is all edges, but thunder shatters it.',
    build: [1, 0.5, 2, 16],
    does: [hit('slices', 0.8, bleed(0.1)), thorns('sheds slivers', hurt(0.2)), AMBUSHES, weakTo('shock')],
  },
});
