import type { Story } from '../../rules/definitions/stories.ts';
import { damage, heal, inflict, refresh } from '../effects.ts';
import {
  bless,
  CHEST,
  check,
  choice,
  ENTER,
  fate,
  fight,
  gold,
  IDENTIFY,
  LETTERED,
  LEVER,
  learn,
  offering,
  SEARCH,
  say,
  trained,
} from './story.ts';

export const LEVEL_8: readonly Story[] = [
  {
    name: 'ledger',
    title: 'The Ledger',
    depths: [8, 9],
    trigger: SEARCH,
    text: 'A book lies chained in a recess, listing everyone buried here. Your names are on the last page. The ink is wet, and the dates are blank.',
    choices: [
      trained(
        LETTERED,
        "Fill in the dates, in the clerk's own hand",
        say('You allow everyone another eighty years. The air of the tombs seems to take note.'),
        fate('all', heal('all')),
        bless('shield', 400),
        learn(800),
      ),
      choice(
        'Tear out the page',
        check(
          'vitality',
          16,
          [
            say('It is like tearing off skin, but $who does it. The gold leaf is worth something, too.'),
            gold(700),
            learn(800),
          ],
          [
            say('The page holds. Something in $who tears instead.'),
            fate('one', damage('4d6'), inflict('paralysed', 60)),
          ],
        ),
      ),
      choice('Shut the book'),
    ],
  },
  {
    name: 'blood-bank',
    title: 'The Connoisseur',
    depths: [8, 8],
    trigger: ENTER,
    text: 'A gentleman in grey sets out six very small glasses. "I no longer hunt," he says. "I buy. A taste from each, at a fair price. My nieces think that I have gone soft, and are just through there."',
    choices: [
      choice(
        'Sell him a taste',
        say('The glasses are deeper than they look. He finds one of you corked.'),
        fate('all', damage('3d8')),
        gold(1100),
      ),
      offering(
        'troll-draught',
        'Offer him a troll draught instead',
        say(
          'He holds it to the light for a long time. In return he tells you the name of everything that lives down here, and its habits.',
        ),
        bless('insight', 600),
        IDENTIFY,
        learn(700),
      ),
      choice('Break the glasses', say('"Girls," he calls, sadly.'), learn(300), fight('vampire', 3)),
      choice('Say that you are using it'),
    ],
  },
  {
    name: 'frozen-camp',
    title: 'The Frozen Camp',
    depths: [8, 9],
    trigger: SEARCH,
    text: 'Behind a sheet of ice is a camp, with even the fire frozen. The bedrolls look soft, and the strongbox looks full. Whatever breathed on it all has left fresh tracks, and would hear an axe.',
    choices: [
      choice(
        'Thaw the fire, and rest',
        say('It takes up where it left off. So does the stew.'),
        fate('all', heal('6d8'), refresh(4)),
      ),
      choice(
        'Chop out the strongbox',
        check(
          'strength',
          17,
          [say('$who needs only the one stroke.'), gold(500), CHEST],
          [say('$who is on the fifth stroke when the tracks are filled again.'), fight('frost-drake', 3)],
        ),
      ),
      choice('Leave it on ice'),
    ],
  },
  {
    name: 'silent-abbot',
    title: 'The Examination',
    depths: [8, 9],
    trigger: ENTER,
    text: 'A row of monks sits facing you. The eldest holds up a slate: WE KEEP ONE THING HERE. IT IS BROKEN BY NAMING IT. SHOW THAT YOU KNOW WHAT IT IS.',
    choices: [
      ...['"Silence"', '"A promise"'].map((answer) =>
        choice(
          `Say ${answer}`,
          say('The word goes round the vault like a dropped tray. They had kept it for two hundred years.'),
          fight('silent-brother', 6),
        ),
      ),
      choice(
        'Sit down, and say nothing',
        say('After an hour the eldest wipes the slate. You rise with very clear heads.'),
        fate('all', refresh(7)),
        learn(700),
      ),
      choice('Bow, and withdraw'),
    ],
  },
  {
    name: 'unfinished-golem',
    title: 'The Unfinished Golem',
    depths: [8, 8],
    trigger: LEVER,
    text: 'A slab tilts upright, bearing a golem with no legs and a blank brow. Its eyes follow the chisel that lies just out of reach. Its finished brothers stand along the wall, and its heart is a ruby.',
    choices: [
      trained(
        LETTERED,
        'Cut the word for "guard"',
        say('It cannot follow, so it sends its attention. You feel it round you like a wall.'),
        bless('shield', 500),
        learn(400),
      ),
      choice(
        'Cut the word for "sleep"',
        check(
          'intellect',
          16,
          [
            say('$who spells it rightly. The eyes close, and the ruby drops out like a tear.'),
            gold(800),
            learn(500),
          ],
          [say('$who is out by one stroke. That is the word for "help".'), fight('tomb-golem', 3)],
        ),
      ),
      choice('Tilt it back'),
    ],
  },
];
