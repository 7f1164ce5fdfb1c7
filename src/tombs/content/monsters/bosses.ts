// The five who wait on level 9. Each leaves one ailment that it can be given, and changes twice.
import { boon, dispel, inflict, sap } from '../effects.ts';
import { atLevel, LEECHES } from './monster.ts';
import {
  band,
  calls,
  casts,
  INSUBSTANTIAL,
  ignores,
  immune,
  looks,
  phase,
  REACH,
  resists,
  summons,
  thorns,
  uses,
  warns,
  weakTo,
} from './parts.ts';

const { cast, hit, laced, hurt, regrows, armoured } = atLevel(12);

export const BOSSES = cast({
  'Unburied King': {
    is: ['undead', 'crowned figure', 'crowned-skull', '#d8c15e', 1.5],
    description: 'He built the tombs for everyone else. Alone among the dead, he can be frightened.',
    build: [25, 24, 0, 12],
    does: [
      immune('asleep', 'poisoned', 'paralysed'),
      hit('smites', 1.9),
      hit('backhands', 1.9),
      calls(15, 'housecarl'),
      warns('lifts his sceptre', uses('commands all to kneel', 25, 'foes', hurt(1.1), inflict('afraid', 40))),
      phase(
        66,
        'The king steps down from the throne, and draws the sword that he was not buried with.',
        looks('crowned-skull', '#c9704a', 1.6, 'flames'),
        hit('hews', 1.5),
        hit('hews', 1.4),
        hit('grips', 0.9, inflict('paralysed', 15)),
        warns('takes the sword in both hands', uses('passes sentence', 30, 'group', hurt(2.8))),
        thorns('answers the insult', hurt(0.3)),
      ),
      phase(
        30,
        'His bones fall in a heap. What refused to lie down goes on standing, and it is very cold.',
        looks('haunting', '#b8d0f0', 1.7, 'crown'),
        INSUBSTANTIAL,
        armoured(-3),
        REACH,
        { thorns: undefined },
        hit('chills', 1.1, LEECHES),
        hit('clutches', 1),
        hit('clutches', 1),
        warns('opens the grave beneath you', uses('offers you his place', 35, 'foes', hurt(1.3, 'cold'))),
        weakTo('holy', 'fire'),
        ignores('cold', 'poison'),
      ),
      {
        boss: {
          escort: [band('housecarl', 2)],
          greeting:
            'A dead man sits beside an open grave, with his back to it. "We are not tired," he says. "We have told them and told them. Have you come to put us to bed?"',
          ending:
            'The crown rolls a little way, and lies down. On nine levels, all that stood guard for him lets out one long breath. You lay the king in the grave that he refused, and it fits.',
          trophy: 'sleepless-crown',
        },
      },
    ],
  },
  'Worm Beneath|Worms Beneath': {
    is: ['vermin', 'vast coil', 'sea-serpent', '#b08a7a', 1.9],
    description:
      'The tombs were not dug to keep the dead, but to keep it fed. It has never been poisoned, and could be.',
    build: [25, 27, 3, 5],
    does: [
      immune('asleep', 'afraid', 'paralysed'),
      weakTo('cold'),
      hit('crushes', 1.9),
      hit('grinds', 1.7),
      warns('heaves against the roof', uses('brings down the roof', 30, 'foes', hurt(1.3))),
      phase(
        66,
        'The plated coil slides away. That was its tail. The floor opens, and here is the soft, wet mouth.',
        looks('worm-mouth', '#c98f9a', 2),
        armoured(-3),
        hit('engulfs', 1.9, LEECHES),
        hit('stings', 1.4, inflict('poisoned', 40)),
        warns('gapes wider than the hall', uses('swallows the front row', 25, 'group', hurt(2.8))),
        uses('spews bile', 25, 'foes', hurt(0.5, 'poison'), boon('armour', -1)),
      ),
      phase(
        30,
        'It tears in two, and the wound begins to close. Its young pour out. The raw flesh flinches from your torch.',
        looks('worm-mouth', '#d0564f', 1.8, 'fumes'),
        summons('marrow-wasp', 5),
        regrows(1),
        hit('thrashes', 1.3),
        hit('thrashes', 1.3),
        hit('thrashes', 1.3),
        warns('knots itself tight', uses('lashes the whole hall', 30, 'foes', hurt(1.3))),
        weakTo('fire'),
        resists('cold'),
        { agility: 13 },
      ),
      {
        boss: {
          escort: [band('glass-spider', 3)],
          greeting:
            'The far wall of the cavern is ribbed, and wet, and going past. It goes past for a long time. Then it stops.',
          ending:
            'It takes a long time to stop moving, for the news has far to travel. Then a trembling that you had taken for your own goes out of the floor. Tonight the town will lie awake, wondering at the quiet.',
          trophy: 'worms-tooth',
        },
      },
    ],
  },
  'Iron Castellan': {
    is: ['construct', 'armoured giant', 'overlord-helm', '#8f9aa8', 1.7],
    description:
      'Was told to hold the keep until relieved. Its joints can be made to seize, and lightning finds them.',
    build: [25, 22, 4, 6],
    does: [
      weakTo('shock'),
      resists('fire'),
      hit('hammers', 1.9),
      hit('rams', 1.5),
      calls(12, 'old-ballista'),
      warns('raises a hand to the murder holes', uses('orders a volley', 25, 'foes', hurt(1.2))),
      phase(
        66,
        'The Castellan throws down its shield and opens its dampers. The iron glows red, and too hot to go near.',
        looks('overlord-helm', '#e0683c', 1.7, 'flames'),
        armoured(0),
        hit('brands', 1.4, laced('fire', 0.5)),
        hit('hammers', 1.8),
        warns('swings its hammer far back', uses('breaks the line', 30, 'group', hurt(2.8))),
        thorns('spits hot scale', hurt(0.4, 'fire')),
        weakTo('cold'),
        ignores('fire', 'poison'),
      ),
      phase(
        30,
        'The plates crash to the floor. The bare engine inside runs faster and faster, in a cage of sparks that turns spells aside.',
        looks('battle-mech', '#c9b078', 1.6, 'sparks'),
        armoured(-4),
        { agility: 17, wards: 50, thorns: undefined },
        hit('flails at', 1.1),
        hit('flails at', 1.1),
        hit('flails at', 1.1),
        hit('flails at', 1.1),
        warns('whines higher and higher', uses('earths itself through you', 25, 'foes', hurt(1.3, 'shock'))),
        ignores('shock', 'poison'),
      ),
      {
        boss: {
          escort: [band('oathbreaker', 3), band('old-ballista', 1)],
          greeting:
            'What you took for the inner gate unfolds its arms. "The keep is held," it says. "Give the word." Everyone who knew the word has been dead for six hundred years.',
          ending:
            'It sinks to one knee, ticking. "Am I relieved?" it asks, and one of you thinks to say yes. All through the fortress, one after another, you hear the bolts draw back.',
          trophy: 'keep-gate',
        },
      },
    ],
  },
  'Hollow Saint': {
    is: ['demon', 'shining figure', 'cultist', '#f0e4c0', 1.5, 'halo'],
    description:
      'Gave away everything, down to the self, and something moved in. It works by prayer, and can be silenced.',
    build: [25, 21, 0, 13],
    does: [
      immune('asleep', 'afraid', 'poisoned', 'paralysed'),
      ignores('holy'),
      hit('lays a hand on', 1.4, laced('holy', 0.5)),
      hit('chastens', 1.7),
      casts('dialma', 15),
      casts('lorto', 25),
      warns('spreads its hands', uses('blesses you terribly', 25, 'foes', hurt(1.3, 'holy'))),
      phase(
        66,
        'The gilt face cracks, and there is nothing behind it. The nothing breathes in, and your spells lean towards it.',
        looks('angel-outfit', '#b8a8d0', 1.7, 'halo'),
        summons('penitent', 2),
        REACH,
        { wards: 50, preys: 'casters' },
        hit('empties', 0.9, sap(40)),
        hit('beats at', 1),
        hit('beats at', 1),
        uses('takes up the collection', 35, 'foes', dispel, hurt(0.5)),
        warns('folds its wings', uses('falls upon the front row', 30, 'group', hurt(2.8))),
      ),
      phase(
        30,
        'The last of the saint flakes away. The lodger stands naked in a holy place, and the place has noticed.',
        looks('floating-tentacles', '#7a5fa8', 1.8, 'shadow'),
        armoured(-2),
        { wards: 0, preys: undefined },
        hit('lashes', 1.1),
        hit('lashes', 1.1),
        hit('gnaws', 1.1, LEECHES),
        casts('mamorlis', 10),
        warns('turns itself inside out', uses('shows you the hollow', 35, 'foes', hurt(1.4))),
        weakTo('holy'),
      ),
      {
        boss: {
          escort: [band('penitent', 2), band('cold-prior', 1)],
          greeting:
            'It stands a little above the altar, smiling. "You carry so much," it says, and the voice echoes inside it. "Let me take all of that from you."',
          ending:
            'The light goes out, and it is a relief. On the altar lies a small old woman in a patched habit, who has been dead for a very long time, and looks glad of the room.',
          trophy: 'empty-halo',
        },
      },
    ],
  },
  'Tide Mother': {
    is: ['beast', 'vast swimmer', 'mermaid', '#6fb5b0', 1.7, 'crown'],
    description:
      'Calls all the drowned her children, and wants a larger family. She is very tired, and can be lulled.',
    build: [25, 26, 0, 10],
    does: [
      immune('afraid', 'poisoned', 'paralysed'),
      resists('fire', 'cold'),
      weakTo('shock'),
      hit('cradles', 1.8),
      hit('slaps', 1.7),
      uses('hums a lullaby', 15, 'foes', inflict('asleep', 25)),
      warns('draws the water back', uses('sends in the wave', 30, 'foes', hurt(1.3, 'cold'))),
      phase(
        66,
        'The tide comes in to your chests. The woman was only a lure, and the arms come up all round you.',
        looks('octopus', '#4f8aa8', 2),
        summons('razorfin', 4),
        REACH,
        regrows(0.6),
        hit('coils round', 0.8, boon('accuracy', -1)),
        hit('lashes', 0.8),
        hit('lashes', 0.8),
        hit('ducks', 0.8, inflict('silenced', 25)),
        warns('sets the water turning', uses('opens a whirlpool', 25, 'group', hurt(2.7, 'cold'))),
      ),
      phase(
        30,
        'The tide goes out, and leaves her stranded on the stones, drying, and wild with grief.',
        looks('giant-squid', '#c9a89a', 1.8),
        armoured(-4),
        { regenerates: 0, agility: 3 },
        hit('flails at', 1.1),
        hit('flails at', 1.1),
        hit('bites', 1.1),
        warns('rears up to her full height', uses('falls like a sea wall', 50, 'group', hurt(3))),
        weakTo('fire'),
      ),
      {
        boss: {
          escort: [band('drowned-sentry', 4)],
          greeting:
            'A woman sits in the black water, combing weed from a drowned man\'s hair. "There you are," she says. "Out so late, and so dry. Come in at once."',
          ending:
            'The water sighs, and starts down some long-forgotten drain. It sets her children on the stones, gently, one by one. For the first time since the flood, something down here begins to dry.',
          trophy: 'mothers-pearl',
        },
      },
    ],
  },
});
