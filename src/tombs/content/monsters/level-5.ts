// The crematory: fire, and things that mend. Bring cold, and finish what you start.
import { boon, dispel, inflict, power, sap } from '../effects.ts';
import { atLevel } from './monster.ts';
import {
  casts,
  flees,
  INSUBSTANTIAL,
  ignores,
  looks,
  phase,
  REACH,
  thorns,
  throes,
  uses,
  warns,
  weakTo,
} from './parts.ts';

const { cast, hit, laced, hurt, mend, regrows } = atLevel(5);

export const LEVEL_5 = cast({
  troll: {
    is: ['giant', 'hulking brute', 'sasquatch', '#6d9a6a', 1.45],
    description: 'Heals as you watch. Finish one before you start another.',
    build: [2, 1.9, -2, 7],
    does: [hit('claws', 0.9), hit('bites', 0.9), regrows(0.8), weakTo('fire')],
  },
  'harpy|harpies': {
    is: ['beast', 'winged shape', 'harpy', '#c48fa0', 1],
    description: 'Sings a lullaby, then drops on whoever is furthest back.',
    build: [1, 0.85, 0, 15],
    does: [hit('rakes', 0.75), REACH, flees(30), uses('sings', 15, 'foes', inflict('asleep', 20))],
  },
  'ash hound': {
    is: ['demon', 'prowling beast', 'wolf-head', '#d0603c', 0.85, 'flames'],
    description: 'Whelped in the crematory, and breathes its air.',
    build: [1, 0.9, 0, 13],
    does: [
      hit('bites', 0.65, laced('fire', 0.25)),
      uses('breathes fire', 25, 'group', hurt(0.45, 'fire')),
      ignores('fire'),
      weakTo('cold'),
    ],
  },
  embalmer: {
    is: ['folk', 'hooded figure', 'warlock-hood', '#9c7bc0', 1],
    description: 'Patches up its friends, and measures you by eye.',
    build: [1, 0.9, -1, 10],
    does: [
      hit('slices', 0.8, inflict('poisoned', 20)),
      casts('dial', 35),
      casts('dilto', 10),
      { friendly: 15 },
    ],
  },
  'cinder skull': {
    is: ['undead', 'drifting glow', 'burning-skull', '#e8944a', 0.5],
    description: 'Taken out of the oven too soon. Do not pop them all at once.',
    build: [0.5, 0.3, 1, 14],
    does: [
      hit('butts', 0.4),
      throes('explodes', power('group', hurt(0.25, 'fire'))),
      ignores('fire'),
      weakTo('cold'),
    ],
  },
  salamander: {
    is: ['dragon', 'glowing reptile', 'gecko', '#e0563a', 0.8, 'flames'],
    description: 'Too hot to stand near. Arrows and long poles are made for this.',
    build: [1.5, 1.4, 0, 9],
    does: [hit('lashes', 1.1), thorns('flares', hurt(0.35, 'fire')), ignores('fire'), weakTo('cold')],
  },
  'flue spirit': {
    is: ['demon', 'drifting shade', 'djinn', '#8f8a94', 1.1, 'shadow'],
    description: 'All that went up the chimney, with a grievance. Lightning clears the air.',
    build: [1, 0.6, 0, 13],
    does: [
      hit('chokes', 0.8),
      uses('billows', 25, 'foes', boon('accuracy', -1)),
      INSUBSTANTIAL,
      weakTo('shock'),
    ],
  },
  unbinder: {
    is: ['folk', 'hooded figure', 'hooded-figure', '#5fa0a8', 1],
    description: 'Unpicks blessings for the thread. Kill it first, and pray afterwards.',
    build: [1, 0.85, 0, 15],
    does: [hit('jabs', 1.05), uses('unpicks every charm', 60, 'foes', dispel), { wards: 25 }],
  },
  'corpse lily|corpse lilies': {
    is: ['growth', 'pale growth', 'evil-bud', '#d98fa8', 0.85],
    description: 'Thrives on ash. A bed of them waters itself, so burn the lot together.',
    build: [1, 1.2, -2, 4],
    does: [
      hit('whips', 0.9),
      uses('weeps nectar', 35, 'party', mend(0.7)),
      weakTo('fire'),
      ignores('poison'),
    ],
  },
  'stray grimoire': {
    is: ['construct', 'flitting shape', 'evil-book', '#a8584f', 0.55],
    description: 'Escaped a burning, and reads itself aloud. Hush it.',
    build: [1, 0.6, 1, 12],
    does: [hit('snaps at', 0.5, sap(30)), casts('melito', 35), casts('halito', 30), weakTo('fire')],
  },
  'night porter': {
    is: ['folk', 'burly humanoid', 'caveman', '#9a8a70', 1.05],
    description: 'A mild man, who asks not to be upset. Take him from half to nothing in one go.',
    build: [2.5, 2.6, -1, 9],
    does: [
      hit('shoves', 1.5),
      phase(
        50,
        'The porter drops his lantern, and comes out of his coat on all fours.',
        looks('werewolf', '#8a8078', 1.3),
        hit('rends', 1.4),
        hit('bites', 1.4),
        { agility: 16 },
      ),
      { friendly: 30, pack: 1 },
    ],
  },
  'walking kiln': {
    is: ['construct', 'towering shape', 'robot-golem', '#b5704a', 1.5, 'flames'],
    description: 'Takes a moment to stoke itself. Spend that moment behind a shield.',
    build: [3, 3, 1, 3],
    does: [
      hit('pounds', 1.9),
      warns('swings open its door', uses('roars with flame', 45, 'foes', hurt(0.9, 'fire'))),
      ignores('fire'),
      weakTo('cold'),
    ],
  },
});
