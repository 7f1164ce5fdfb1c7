// The flooded garrison: drilled troops, and what came in with the water. Lightning serves well.
import { boon, dispel, inflict } from '../effects.ts';
import { atLevel } from './monster.ts';
import {
  AMBUSHES,
  calls,
  flees,
  INSUBSTANTIAL,
  ignores,
  looks,
  phase,
  REACH,
  RISES,
  resists,
  thorns,
  uses,
  warns,
  weakTo,
  when,
} from './parts.ts';

const { cast, hit, laced, hurt, bleed, armoured } = atLevel(6);

export const LEVEL_6 = cast({
  'mummy|mummies': {
    is: ['undead', 'gaunt figure', 'mummy-head', '#cfc09a', 1.05],
    description: 'Dreadful to meet, and dry as tinder.',
    build: [1.25, 1.5, -2, 5],
    does: [hit('throttles', 1.1, inflict('afraid', 35)), weakTo('fire')],
  },
  gargoyle: {
    is: ['construct', 'winged shape', 'gargoyle', '#8e969c', 1.1],
    description: 'Was a waterspout until you passed under it. Steel skids off. Lightning does not.',
    build: [1.25, 0.9, 4, 10],
    does: [hit('claws', 0.55), hit('gores', 0.55), AMBUSHES, resists('fire'), weakTo('shock')],
  },
  oathbreaker: {
    is: ['folk', 'armoured figure', 'black-knight-helm', '#7c86a0', 1.1],
    description: 'Swore to guard a king in death, and then sold the plate.',
    build: [1.25, 1.2, 1, 9],
    does: [hit('slashes', 0.8), hit('batters', 0.45), calls(10), when('alone', flees(40)), { friendly: 25 }],
  },
  'corpse light': {
    is: ['undead', 'drifting glow', 'floating-ghost', '#8fd8d0', 0.7, 'sparks'],
    description: 'A cold flame that leaps from skull to skull.',
    build: [0.75, 0.4, 1, 17],
    does: [
      hit('touches', 0.3, laced('shock', 0.2)),
      uses('crackles', 20, 'foes', hurt(0.2, 'shock')),
      REACH,
      INSUBSTANTIAL,
      ignores('shock'),
    ],
  },
  'drowned sentry|drowned sentries': {
    is: ['undead', 'armoured figure', 'dread-skull', '#6f9fa0', 1],
    description: 'Was told not to leave his post, whatever the water did.',
    build: [1, 0.9, 0, 6],
    does: [hit('drags at', 0.85, boon('accuracy', -1)), RISES, resists('fire'), weakTo('shock')],
  },
  'cistern eel': {
    is: ['beast', 'coiled shape', 'eel', '#6fb0d8', 0.85, 'sparks'],
    description: 'Conducts itself badly. Do not touch it with anything short and metal.',
    build: [1, 0.9, -1, 14],
    does: [
      hit('bites', 0.7),
      thorns('discharges', hurt(0.3, 'shock'), inflict('paralysed', 5)),
      ignores('shock'),
      weakTo('cold'),
    ],
  },
  'moat crab': {
    is: ['vermin', 'armoured insect', 'crab', '#c9705a', 1.05],
    description: 'Wears a gatehouse door. Crack the shell, and the rest is lunch, but quick.',
    build: [2, 1.6, 4, 5],
    does: [
      hit('pinches', 1),
      hit('pinches', 0.8),
      phase(
        50,
        'The shell splits, and something pink and furious climbs out of it.',
        looks('crab', '#f0a8a0', 0.85),
        armoured(-3),
        { agility: 16 },
      ),
      weakTo('shock'),
    ],
  },
  'old ballista': {
    is: ['construct', 'wooden frame', 'ballista', '#a5825a', 1.1],
    description: 'Its crew left long ago, and it has kept up the drill. Burn it while it winds.',
    build: [1.5, 1.3, -2, 3],
    does: [
      warns('winds itself back', uses('shoots a bolt', 100, 'foe', hurt(2))),
      weakTo('fire'),
      { pack: 2 },
    ],
  },
  ensign: {
    is: ['undead', 'armoured figure', 'swordman', '#b0574f', 1.05],
    description: 'Carries a bare pole with great pride. The ranks still rally to it.',
    build: [1, 1, 1, 13],
    does: [
      hit('jabs', 0.85),
      when('opening', uses('raises the colours', 70, 'party', boon('armour', 2), boon('accuracy', 2))),
      calls(15, 'drowned-sentry'),
    ],
  },
  witchfinder: {
    is: ['folk', 'hooded figure', 'ninja-heroic-stance', '#8a6f9a', 1],
    description: 'Can smell a spell on you. Steel is the only argument that he hears.',
    build: [1.25, 1, 0, 15],
    does: [hit('pricks', 0.75, inflict('silenced', 30)), REACH, { preys: 'casters', wards: 40 }],
  },
  'sluice giant': {
    is: ['giant', 'hulking brute', 'oni', '#6a8fa8', 1.7],
    description: 'Works the floodgates, and takes visitors for a blockage.',
    build: [3, 3.3, -2, 5],
    does: [
      hit('pounds', 1.5),
      hit('stamps on', 1.3),
      warns('hauls on a chain', uses('opens the sluice', 30, 'foes', hurt(0.8, 'cold'), dispel)),
      resists('cold'),
    ],
  },
  razorfin: {
    is: ['beast', 'darting shape', 'piranha', '#9ab0b5', 0.45],
    description: 'Needs only a puddle. The bites go on bleeding, so be brief.',
    build: [0.5, 0.35, 0, 16],
    does: [hit('bites', 0.35, bleed(0.07)), { preys: 'weakest' }, weakTo('shock')],
  },
});
