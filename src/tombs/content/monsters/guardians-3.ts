// A dungeon has one of these two on the stairs down from level 3.
import { boon, inflict } from '../effects.ts';
import { atLevel, LEECHES } from './monster.ts';
import { band, ignores, immune, looks, phase, REACH, summons, uses, warns, weakTo } from './parts.ts';

const { cast, hit, hurt, armoured } = atLevel(4);

export const UPPER_GUARDIANS = cast({
  'Old Sexton': {
    is: ['undead', 'stooped figure', 'miner', '#a8b08f', 1.4],
    description: 'Has dug a grave for everyone who ever came this far, and hates to see one wasted.',
    build: [12, 11, -1, 6],
    does: [
      immune('asleep', 'poisoned'),
      hit('clouts', 1.5),
      hit('kicks', 1.1),
      warns('swings his pick far back', uses('digs in', 30, 'group', hurt(2))),
      phase(
        50,
        'The Sexton raps twice on the floor, and some of his past work sits up.',
        looks('miner', '#8fc9a8', 1.4, 'fumes'),
        summons('zombie', 2),
        uses('flings grave dirt', 20, 'group', hurt(0.6), boon('accuracy', -2)),
        warns('kicks away a pit prop', uses('fills in the grave', 30, 'foes', hurt(0.9))),
      ),
      {
        boss: {
          guards: 3,
          escort: [band('bone-archer', 2)],
          greeting:
            'An old man, some years dead, leans on his pick at the head of the stairs. He looks each of you up and down. "I have your sizes," he says. "Ready when you are."',
          ending:
            'He totters back into the neatest of his own graves, and seems pleased with the corners. The stairs are clear.',
          trophy: 'gravediggers-pick',
        },
      },
    ],
  },
  'Widow in Grey|Widows in Grey': {
    is: ['vermin', 'bloated shape', 'hanging-spider', '#b5b0bd', 1.5],
    description: 'Has buried eleven husbands, or what was left. Her silk burns.',
    build: [12, 12, 2, 13],
    does: [
      immune('asleep', 'poisoned'),
      ignores('poison'),
      weakTo('fire'),
      REACH,
      hit('jabs', 1.1),
      hit('jabs', 1.1),
      hit('nips', 0.6, inflict('poisoned', 25)),
      uses('lets down her veil', 15, 'group', boon('accuracy', -2)),
      warns('climbs out of sight', uses('drops from the roof', 25, 'group', hurt(2))),
      phase(
        50,
        'Her thread snaps. She lands hard, bursting an egg sac, and has no more time for needlework.',
        looks('masked-spider', '#c9707a', 1.4),
        armoured(-2),
        summons('spiderling', 4),
        hit('bites', 1.1, LEECHES),
        hit('jabs', 1),
        hit('jabs', 1),
        warns('rears up, dripping', uses('sprays venom', 30, 'foes', hurt(0.9, 'poison'))),
      ),
      {
        boss: {
          guards: 3,
          escort: [band('tomb-spider', 2)],
          greeting:
            'The stairwell is hung with grey lace, very finely worked. Eleven tidy bundles dangle from it. Overhead, something puts down its knitting.',
          ending:
            'She folds her legs one at a time, like a lady putting away her needles. The lace sags, and you cut a way through to the stairs.',
          trophy: 'widows-veil',
        },
      },
    ],
  },
});
