import type { Story } from '../../rules/definitions/stories.ts';
import { damage, inflict, refresh } from '../effects.ts';
import {
  bless,
  check,
  choice,
  DOOR,
  ENTER,
  fate,
  fight,
  give,
  gold,
  learn,
  NIMBLE,
  paying,
  SEARCH,
  say,
} from './story.ts';

export const LEVEL_2: readonly Story[] = [
  {
    name: 'masons-mark',
    title: "The Mason's Mark",
    depths: [2, 3],
    trigger: { on: 'face', facing: 'E', hint: 'A line of tiny chisel marks runs along the east wall.' },
    text: 'The builders knew that they would be sealed in with their work. One of them has cut a row of figures here, too neat to be a prayer.',
    choices: [
      choice(
        'Work out the figures',
        check(
          'intellect',
          12,
          [
            say('They are paces and turns. $who counts them off, and somewhere near a wall grinds open.'),
            DOOR,
            learn(50),
          ],
          [
            say('$who presses the wrong stone, and learns what the mason thought of visitors.'),
            fate('one', damage('1d4'), inflict('poisoned', 50)),
          ],
          NIMBLE,
        ),
      ),
      choice('Pass by'),
    ],
  },
  {
    name: 'three-urns',
    title: 'Three Urns',
    depths: [2, 3],
    trigger: ENTER,
    text: 'One urn holds gold, and two hold spiders. The clay urn says: THE GOLD IS HERE. The lead says: THE GOLD IS NOT HERE. The jade says: THE GOLD IS NOT IN THE CLAY. Over them is cut: ONLY ONE OF US IS HONEST.',
    choices: [
      choice('Open the clay urn', say('It was lying, and it is very full.'), fight('tomb-spider', 4)),
      choice(
        'Open the lead urn',
        say('Only the jade was honest. The other two urns rustle with disappointment.'),
        gold(200),
        learn(90),
      ),
      choice('Open the jade urn', say('It told the truth, but not about itself.'), fight('tomb-spider', 4)),
      choice('Leave the lids on'),
    ],
  },
  {
    name: 'rat-catcher',
    title: 'The Rat-Catcher',
    depths: [2, 2],
    trigger: ENTER,
    text: 'A man in a coat of small furs opens it to show his stock. "All found," he says. "The rats bring it. One thing to a customer, for I do not like to stand still."',
    choices: [
      paying(
        120,
        "Buy a hare's foot for 120 gold",
        say('"It is hare," he says, before you can ask.'),
        give('hares-foot'),
      ),
      paying(
        40,
        'Buy two potions for 40 gold',
        say('The corks are only slightly gnawed.'),
        give('healing-potion'),
        give('healing-potion'),
      ),
      paying(
        25,
        'Buy a dab of his scent for 25 gold',
        say('Nothing will want to meet you. You hardly want to meet each other.'),
        bless('stealth', 300),
      ),
      choice('Buy nothing'),
    ],
  },
  {
    name: 'mushroom-ring',
    title: 'The Gardener',
    depths: [2, 3],
    trigger: SEARCH,
    text: 'Behind a fallen lid, a dead gardener has come up in mushrooms. His notebook says that the blue ones restore the mind, and that the other blue ones do not.',
    choices: [
      choice(
        'Pick the right blue',
        check(
          'intellect',
          13,
          [
            say("$who goes by the gills. They taste like a good night's sleep."),
            fate('all', refresh(2)),
            learn(50),
          ],
          [
            say('$who tries one first. It is the other blue.'),
            fate('one', damage('1d4'), inflict('poisoned', 60)),
          ],
        ),
      ),
      choice(
        'Take his flask instead',
        say('He had it ready, and did not quite get the cork out.'),
        give('antidote'),
      ),
      choice('Let him grow'),
    ],
  },
  {
    name: 'arm-wrestler',
    title: 'The Champion',
    depths: [2, 3],
    trigger: ENTER,
    text: 'An orc sits with one elbow on a tomb. "Forty gold says no," she says. Her friends sit behind her, on the winnings.',
    choices: [
      paying(
        40,
        'Stake 40 gold, and take her hand',
        check(
          'strength',
          15,
          [
            say('$who lays her knuckles on the stone. She is thrilled. It has been so dull.'),
            gold(160),
            learn(70),
          ],
          [
            say('It is soon over, and the arm of $who will be itself again in a day or two.'),
            fate('one', damage('1d4')),
          ],
        ),
      ),
      choice(
        'Make it a team event',
        say('You get a hand on the winnings before the tomb goes over.'),
        gold(110),
        fight('orc', 3),
      ),
      choice('Plead an old injury'),
    ],
  },
];
