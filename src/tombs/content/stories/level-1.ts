import type { Story } from '../../rules/definitions/stories.ts';
import { damage, reveal } from '../effects.ts';
import {
  bless,
  CHEST,
  check,
  choice,
  DEVOUT,
  ENTER,
  fate,
  fight,
  gold,
  LEVER,
  learn,
  NIMBLE,
  offering,
  paying,
  SEARCH,
  say,
  trained,
} from './story.ts';

export const LEVEL_1: readonly Story[] = [
  {
    name: 'candle-seller',
    title: 'The Candle Seller',
    depths: [1, 1],
    trigger: ENTER,
    repeatable: true,
    text: 'An old woman sits among candle ends, pressing them into new ones. "They were lit for the dead," she says, "but the dead know the way."',
    choices: [
      paying(
        5,
        'Buy a candle for 5 gold',
        say('It burns tall and steady, and leans a little towards the depths.'),
        bless('light', 150),
      ),
      choice(
        'Ask for advice',
        say(
          '"Turn back while you still have a spell to your name. Everyone I ever sold to had time for one more door."',
        ),
      ),
      choice('Walk on'),
    ],
  },
  {
    name: 'loose-slab',
    title: 'The Loose Slab',
    depths: [1, 2],
    trigger: SEARCH,
    text: 'One flagstone rocks underfoot. Its edge is chipped where someone has lifted it, often and in a hurry.',
    choices: [
      choice(
        'Heave it up',
        check(
          'strength',
          11,
          [say("$who walks it aside. Beneath lies a robber's whole retirement."), CHEST],
          [
            say('It slips, and breaks across the foot of $who. A few coins can be fished through the crack.'),
            fate('one', damage('1d3')),
            gold(12),
          ],
        ),
      ),
      choice('Leave it'),
    ],
  },
  {
    name: 'doorkeepers-riddle',
    title: 'The Brass Face',
    depths: [1, 1],
    trigger: ENTER,
    text: 'A brass face in the wall opens one eye. "Who makes me has no need of me. Who buys me will not use me. Who uses me will never know. You are among a great many. What am I?"',
    choices: [
      ...['"A candle"', '"A key"'].map((answer) =>
        choice(
          answer,
          say('"No," it says, and spits a rivet at $who. "Look about you."'),
          fate('one', damage('1d3')),
        ),
      ),
      choice(
        '"A coffin"',
        say('"Everyone gets it," it sighs, and puts out its tongue. There are coins on it.'),
        gold(50),
        learn(40),
      ),
      choice('Say that you will think'),
    ],
  },
  {
    name: 'first-timer',
    title: 'The Survivor',
    depths: [1, 2],
    trigger: ENTER,
    text: 'A boy in new armour sits against the wall, holding his side. "There were six of us this morning," he says. His purse is full, and his map is very neat as far as it goes.',
    choices: [
      offering(
        'healing-potion',
        'Give him a potion',
        say('He gives you the map and the purse. He is going to be a baker.'),
        fate('one', reveal(8)),
        gold(70),
        learn(50),
      ),
      choice(
        'Bind the wound',
        check(
          'piety',
          13,
          [
            say('$who makes a fair job of it. He leaves you the map, and goes up without looking back.'),
            fate('one', reveal(8)),
            learn(40),
          ],
          [
            say('He yells, and runs for the stairs. The rats that were waiting for him make do with you.'),
            fight('crypt-rat', 6),
          ],
        ),
      ),
      choice(
        'Relieve him of the purse',
        say('"That is what the goblins said," he says. They are still near, and want their share.'),
        gold(90),
        fight('goblin', 3),
      ),
      choice('Point him to the stairs'),
    ],
  },
  {
    name: 'poor-box',
    title: 'The Poor Box',
    depths: [1, 2],
    trigger: { on: 'face', facing: 'N', hint: 'Something glints in the north wall.' },
    text: 'An iron box is marked FOR THE DESERVING DEAD. The slot is just wide enough for two fingers, and has a very clean edge.',
    choices: [
      paying(
        10,
        'Put in 10 gold',
        say('A murmur runs along the niches. For a while, someone whispers whenever anything is coming.'),
        bless('vigilance', 300),
        learn(20),
      ),
      choice(
        'Try two fingers',
        check(
          'agility',
          16,
          [say('$who deserves it more, on the whole.'), gold(80)],
          [say('The edge is clean because it is used.'), fate('one', damage('1d4'))],
          NIMBLE,
        ),
      ),
      choice('Pat your pockets, and pass'),
    ],
  },
  {
    name: 'bell-pull',
    title: 'Buried in Error',
    depths: [1, 1],
    trigger: LEVER,
    text: 'The lever draws the bolt of a vault, and someone inside starts knocking. "There has been a mistake," calls a voice. "I am perfectly well." The date on the door is ninety years ago.',
    choices: [
      choice(
        'Open the door',
        say('He has been keeping his money and his family in there, and none of them is well.'),
        gold(70),
        fight('skeleton', 3),
      ),
      trained(
        DEVOUT,
        'Break it to him gently',
        say('"Ah," he says. "That would explain the appetite." The knocking stops.'),
        learn(45),
      ),
      choice('Shoot the bolt again'),
    ],
  },
];
