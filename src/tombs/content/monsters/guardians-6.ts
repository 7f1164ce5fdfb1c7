// A dungeon has one of these two on the stairs down from level 6.
import { dispel, inflict } from '../effects.ts';
import { atLevel } from './monster.ts';
import {
  band,
  calls,
  ignores,
  immune,
  looks,
  phase,
  REACH,
  steal,
  thorns,
  uses,
  warns,
  weakTo,
} from './parts.ts';

const { cast, hit, hurt, armoured } = atLevel(8);

export const LOWER_GUARDIANS = cast({
  'Headless Marshal': {
    is: ['undead', 'mounted figure', 'mounted-knight', '#8f9fb8', 1.7],
    description:
      'Lost his head in a crisis, and was promoted. The horse does the thinking, and can be frightened.',
    build: [12, 11, 2, 14],
    does: [
      immune('asleep', 'poisoned', 'paralysed'),
      hit('lances', 1.6),
      hit('tramples', 1),
      warns('wheels about and lowers his lance', uses('charges', 35, 'group', hurt(2.1))),
      phase(
        50,
        'The horse has had enough. The Marshal picks himself up, puts his helmet back on his collar, and lays about him.',
        looks('black-knight-helm', '#8f9fb8', 1.4, 'shadow'),
        armoured(-2),
        { agility: 5 },
        hit('hacks', 1.1),
        hit('hacks', 1.1),
        hit('blunders into', 0.9),
        calls(15, 'drowned-sentry'),
        thorns('lashes out blindly', hurt(0.35)),
      ),
      {
        boss: {
          guards: 6,
          escort: [band('ensign', 1), band('drowned-sentry', 1)],
          greeting:
            'A rider waits before the stairs, in a helmet with nothing in it. He appears to be making a speech. When it is over, his men cheer, and the horse looks at you with real sympathy.',
          ending:
            'He salutes the place where his brow would be, and falls over at attention. Nobody holds the stairs now.',
          trophy: 'marshals-gauntlets',
        },
      },
    ],
  },
  'Toll Toad': {
    is: ['beast', 'squat hulk', 'frog', '#8fa04f', 1.6],
    description: 'Swallows the toll, and often the traveller. It keeps both until it is opened.',
    build: [12, 12, 0, 7],
    does: [
      immune('poisoned', 'paralysed'),
      ignores('poison'),
      weakTo('cold'),
      REACH,
      { hoards: 2 },
      hit('tongues', 1.1, steal(50)),
      hit('slaps', 1.5),
      warns('gathers its legs', uses('lands on the front row', 35, 'group', hurt(2.1))),
      phase(
        50,
        'The toad swells to twice its size, and every wart begins to weep. The taut skin looks as if it would burn.',
        looks('frog', '#c9a03f', 2, 'fumes'),
        thorns('oozes', hurt(0.25, 'poison'), inflict('poisoned', 20)),
        uses('croaks', 25, 'foes', hurt(0.45), dispel),
        warns('gulps and gulps', uses('belches marsh gas', 30, 'foes', hurt(1, 'poison'))),
        weakTo('fire'),
        ignores('poison'),
      ),
      {
        boss: {
          guards: 6,
          escort: [band('razorfin', 4)],
          greeting:
            'A toad the size of a hay cart sits on the stairs, and clinks when it breathes. A board round its neck gives the toll as EVERYTHING.',
          ending:
            'It goes down with a long, rude noise, and pays back three centuries of small change. The way is free, in both senses.',
          trophy: 'toadstone',
        },
      },
    ],
  },
});
