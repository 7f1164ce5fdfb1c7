// The cold cloister: frost that slows, and a hush that stops spells. Bring fire.
import { boon, dispel, drain, inflict, power, slay } from '../effects.ts';
import { atLevel, LEECHES } from './monster.ts';
import {
  AMBUSHES,
  calls,
  casts,
  flees,
  INSUBSTANTIAL,
  ignores,
  immune,
  looks,
  phase,
  REACH,
  resists,
  thorns,
  throes,
  uses,
  warns,
  weakTo,
  when,
} from './parts.ts';

const { cast, hit, hurt, mend, might, regrows } = atLevel(8);

export const LEVEL_8 = cast({
  'tomb golem': {
    is: ['construct', 'towering shape', 'rock-golem', '#a39a88', 1.6],
    description: 'Built of headstones. Spells barely warm it.',
    build: [2, 2.2, 1, 3],
    does: [
      hit('crushes', 1.8),
      resists('fire', 'cold', 'shock'),
      immune('asleep', 'afraid', 'poisoned', 'paralysed', 'stoned'),
    ],
  },
  'frost drake': {
    is: ['dragon', 'great reptile', 'wyvern', '#9fd0e8', 1.5, 'frost'],
    description: 'The reason that the lower dead keep so well.',
    build: [2, 1.8, 0, 10],
    does: [
      hit('bites', 1),
      hit('lashes', 0.7),
      uses('breathes frost', 30, 'foes', hurt(0.4, 'cold')),
      ignores('cold'),
      weakTo('fire'),
    ],
  },
  'silent brother': {
    is: ['folk', 'veiled figure', 'hooded-assassin', '#77809a', 1],
    description: 'Has taken a vow of silence, and shares it freely.',
    build: [1, 0.8, 1, 18],
    does: [hit('cuts', 0.4), hit('garrottes', 0.35, inflict('silenced', 40)), REACH, AMBUSHES, flees(20)],
  },
  vampire: {
    is: ['undead', 'pale noble', 'vampire-dracula', '#c9566a', 1.05],
    description: 'Charming, tireless and thirsty. It keeps its manners until it is hurt.',
    build: [2, 1.7, 0, 14],
    does: [
      hit('claws', 0.8),
      hit('bites', 0.8, LEECHES),
      when('hurt', warns('bares its fangs', uses('drinks deep', 40, 'foe', hurt(1.2), drain(20)))),
      calls(10, 'belfry-bat'),
      weakTo('fire'),
    ],
  },
  'belfry bat': {
    is: ['beast', 'flitting shape', 'swamp-bat', '#b0606f', 0.55],
    description: "Somebody's poor relation. One wide spell does for the whole family.",
    build: [0.5, 0.3, 2, 17],
    does: [hit('bites', 0.35, LEECHES), REACH],
  },
  'rime giant': {
    is: ['giant', 'towering shape', 'ice-golem', '#b5d8e8', 1.75, 'frost'],
    description: 'Moves like a glacier, and arrives like one.',
    build: [3, 3.2, -1, 4],
    does: [
      hit('smashes', 1.5),
      hit('kicks', 1.1),
      warns('tears a slab from the wall', uses('hurls the slab', 30, 'group', hurt(2.3))),
      ignores('cold'),
      weakTo('fire'),
    ],
  },
  banshee: {
    is: ['undead', 'drifting shade', 'haunting', '#d0e0f0', 1.1, 'frost'],
    description: 'The only voice in the cloister. She is thin stuff, so end her before the note.',
    build: [1.5, 0.8, 0, 14],
    does: [
      hit('claws', 1.2, inflict('afraid', 25)),
      warns('draws a long breath', uses('screams', 25, 'group', hurt(0.8), slay(5))),
      INSUBSTANTIAL,
      { pack: 2 },
    ],
  },
  'hoar moss|hoar mosses': {
    is: ['growth', 'glittering growth', 'crystal-growth', '#a8e0d8', 0.7],
    description: 'Grows on whatever keeps still, and arranges for it to.',
    build: [1, 1.1, -2, 4],
    does: [
      hit('pricks', 0.8),
      thorns('numbs the arm', boon('haste', -1)),
      regrows(0.3),
      ignores('cold'),
      weakTo('fire'),
    ],
  },
  'unsleeping eye': {
    is: ['demon', 'drifting orb', 'behold', '#b58fd0', 0.95],
    description: 'Keeps the vigil. It has a look for every occasion, and none of them kind.',
    build: [1.5, 1.2, 0, 12],
    does: [
      hit('glares at', 1.1),
      REACH,
      uses('stares down every charm', 40, 'foes', dispel),
      uses('fixes its gaze', 20, 'foe', inflict('paralysed', 30)),
      uses('looks daggers', 30, 'group', hurt(0.65, 'shock')),
      immune('asleep'),
    ],
  },
  'font hydra': {
    is: ['dragon', 'great reptile', 'hydra', '#6fa89a', 1.6],
    description: 'Was christened once for each head. Wounds only add to the congregation.',
    build: [3, 2.6, -1, 8],
    does: [
      hit('bites', 1.1),
      hit('bites', 1.1),
      regrows(0.6),
      phase(
        50,
        'Two more heads push out of the wounds, and look about for breakfast.',
        looks('hydra', '#a8786f', 1.8),
        hit('bites', 0.85),
        hit('bites', 0.85),
        hit('snaps at', 0.85),
        hit('snaps at', 0.85),
      ),
      weakTo('fire'),
    ],
  },
  'cold prior': {
    is: ['folk', 'hooded figure', 'cultist', '#a8c0d8', 1.05, 'halo'],
    description: 'Is excused the vow, for the sake of healing the rest. Hold him to it.',
    build: [1.25, 1.1, -1, 11],
    does: [hit('strikes', 1.1), casts('dialma', 35), casts('masopic', 15), resists('cold'), { friendly: 15 }],
  },
  penitent: {
    is: ['folk', 'ragged figure', 'spiked-armor', '#b09088', 1, 'chains'],
    description: 'Is grateful for every blow. As he dies, he hands his zeal to the rest.',
    build: [1, 1.1, -2, 9],
    does: [
      hit('scourges', 0.9),
      throes('gives thanks', power('party', might(0.2), mend(0.6))),
      immune('afraid'),
    ],
  },
});
