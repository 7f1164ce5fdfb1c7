import type { Story } from '../../rules/definitions/stories.ts';
import { damage, inflict, reveal } from '../effects.ts';
import {
  bless,
  CHEST,
  check,
  choice,
  ENTER,
  fate,
  fight,
  give,
  gold,
  learn,
  offering,
  paying,
  say,
  teleport,
} from './story.ts';

export const LEVEL_7: readonly Story[] = [
  {
    name: 'statue-garden',
    title: 'The Last Expedition',
    depths: [7, 8],
    trigger: ENTER,
    text: 'Six statues stand in marching order, two rows of three. The leader has a real shield, bright as water, and had very nearly raised it.',
    choices: [
      offering(
        'basilisk-tears',
        'Anoint the leader',
        say(
          '"—out!" she finishes. She looks at the other five for a long time, then hands you the shield and starts for the stairs.',
        ),
        give('mirror-shield'),
        learn(600),
      ),
      choice(
        'Wrench the shield free',
        say('The arm snaps. In the polished steel you see who has come up behind you.'),
        give('mirror-shield'),
        fight('gorgon', 3),
      ),
      choice('Tread softly past'),
    ],
  },
  {
    name: 'honest-mirror',
    title: 'The Mirror',
    depths: [7, 8],
    trigger: { on: 'face', facing: 'N', hint: 'To the north, a party very like yours has stopped too.' },
    text: 'The party in the glass is yours, some days from now. They are richer, and there are fewer of them. One is mouthing something. Another holds out a purse, almost to the surface.',
    choices: [
      choice(
        'Read the lips',
        say('"Look behind you more," is most of it. The rest is an apology.'),
        bless('vigilance', 500),
        learn(400),
      ),
      choice(
        'Reach in for the purse',
        check(
          'agility',
          17,
          [
            say('$who is out again before the glass closes. You will have to remember to hand it over.'),
            gold(950),
          ],
          [
            say('It was not the purse that they wanted to exchange. You pull $who back, mostly.'),
            fate('one', damage('4d6', 'cold'), inflict('paralysed', 40)),
          ],
        ),
      ),
      choice('Look away'),
    ],
  },
  {
    name: 'minotaurs-thread',
    title: 'The Thread',
    depths: [7, 7],
    trigger: ENTER,
    text: 'An old minotaur sits winding wool. "They all bring a ball," he says, "and they never need it afterwards. This one still goes to the door. I could do with company, or I could do with lunch."',
    choices: [
      choice(
        'Hold the wool for him',
        say('He talks about corners. It is more interesting than you would think, and he knows them all.'),
        fate('one', reveal(12)),
        learn(300),
      ),
      choice(
        'Follow the thread to the door',
        say('It is a long walk, and nothing troubles you. Nothing dares touch his wool.'),
        teleport('entrance'),
      ),
      choice(
        'Ask what else they brought',
        say('He shows you. Then he calls his sons to the table.'),
        gold(700),
        fight('minotaur', 3),
      ),
      choice('Say that you cannot stop'),
    ],
  },
  {
    name: 'two-doors',
    title: 'The Twins',
    depths: [7, 8],
    trigger: ENTER,
    text: 'Two stone heads guard two coffers, one of treasure and one of fire. One head always lies, and one never. "My brother would tell you that the treasure is in the black one," says the left head. "Do not start," says the right.',
    choices: [
      choice(
        'Open the black coffer',
        say('Whichever head it was, the answer had been through one lie.'),
        fate('all', damage('4d6', 'fire')),
      ),
      choice(
        'Open the white coffer',
        say('"Well done," says one head. "I am delighted," says the other.'),
        learn(600),
        CHEST,
      ),
      choice('Leave them to it'),
    ],
  },
  {
    name: 'bone-pedlar',
    title: 'The Executor',
    depths: [7, 8],
    trigger: ENTER,
    text: 'A lawyer has set up a trestle, with the effects of parties who got this far. "One lot to each bidder," she says. "The families like it spread about. Do leave me your own particulars."',
    choices: [
      paying(
        1800,
        'Buy a pale wand for 1,800 gold',
        say('"He was saving it for an emergency."'),
        give('wand-of-mercy'),
      ),
      paying(
        300,
        'Buy a scroll home for 300 gold',
        say('"They voted on it, I understand. Four to two."'),
        give('scroll-of-loktofeit'),
      ),
      paying(
        250,
        'Buy basilisk tears for 250 gold',
        say('"Found in his hand. We had to use a chisel."'),
        give('basilisk-tears'),
      ),
      choice('Withhold your particulars'),
    ],
  },
];
