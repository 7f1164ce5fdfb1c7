import type { Story } from '../../rules/definitions/stories.ts';
import { damage, gift, heal, reveal } from '../effects.ts';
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
  LEVER,
  learn,
  paying,
  SEARCH,
  say,
  teleport,
} from './story.ts';

export const LEVEL_5: readonly Story[] = [
  {
    name: 'toll-troll',
    title: 'The Toll',
    depths: [5, 5],
    trigger: ENTER,
    text: 'A troll has built a bridge on the level floor, and sits under it. "Me and my brother have a hundred and ten gold," he says. "I have a hundred more than him. What has he got? We keep fighting about it."',
    choices: [
      choice(
        '"Ten"',
        say('"That is what he says, and it comes out wrong." He calls the family to discuss it.'),
        fight('troll', 3),
      ),
      choice(
        '"Five"',
        say(
          'He counts on his fingers, pulls off a few, and counts again. Peace has come to the family. You may have the lot, and the tolls too.',
        ),
        gold(400),
        learn(350),
      ),
      paying(
        100,
        'Pay a toll of 100 gold instead',
        say('"Now it is worse," he says, but he shows you a short cut.'),
        DOOR,
      ),
      choice('Walk round the bridge'),
    ],
  },
  {
    name: 'spare-jars',
    title: 'The Spare Jars',
    depths: [5, 6],
    trigger: SEARCH,
    text: "Behind a curtain, the embalmers keep what was left over. One jar is labelled WITS, SCHOLAR'S, HARDLY USED. It would either add to your own, or argue with them. Another says FOR THE STAFF.",
    choices: [
      choice(
        'Inhale the wits',
        check(
          'intellect',
          15,
          [say('$who wins the argument, and keeps the loser.'), fate('one', gift('intellect', 1))],
          [
            say('$who loses the argument, and some of the alphabet.'),
            fate('one', gift('intellect', -1)),
            learn(130),
          ],
        ),
      ),
      choice("Take the staff's jar", say('It is what they use when the knife slips.'), give('troll-draught')),
      choice('Draw the curtain'),
    ],
  },
  {
    name: 'map-maker',
    title: 'The Map-Maker',
    depths: [5, 6],
    trigger: ENTER,
    text: 'A woman is pacing out the corridor, in boots worn to the ankle. "Nearly done," she says. She has the whole level on one sheet, and has been dead for some time without its affecting the work.',
    choices: [
      paying(
        200,
        'Buy a copy for 200 gold',
        say('It is perfect. In one corner a small cross is marked ME.'),
        fate('one', reveal(30)),
      ),
      choice(
        'Help her to close the survey',
        check(
          'intellect',
          15,
          [
            say('$who finds the missing yard, behind a wall. She rules the last line, and the pencil drops.'),
            DOOR,
            fate('one', reveal(8)),
            learn(380),
          ],
          [
            say('$who holds the wrong end of the chain. You are sent back to an earlier part of the map.'),
            teleport('trodden'),
          ],
        ),
      ),
      choice('Do not make her lose count'),
    ],
  },
  {
    name: 'cold-forge',
    title: 'The Cold Forge',
    depths: [5, 6],
    trigger: LEVER,
    text: 'The lever works a bellows, and one coal wakes. A half-made helm lies on the anvil. So, curled in the ashes, do several things with collars, and their ears have begun to glow.',
    choices: [
      choice(
        'Finish the helm, quickly',
        give('sentrys-helm'),
        check(
          'strength',
          17,
          [say('$who does it in three blows. The ashes twitch, and sleep on.')],
          [
            say('It takes $who eleven blows. They woke at the fourth.'),
            fate('one', damage('2d6', 'fire')),
            fight('ash-hound', 5),
          ],
        ),
      ),
      choice(
        'Warm yourselves, quietly',
        say('It is the first fire in days that has not been aimed at you.'),
        fate('all', heal('4d8')),
      ),
      choice('Let the coal die'),
    ],
  },
  {
    name: 'letter-home',
    title: 'The Letter',
    depths: [5, 5],
    trigger: { on: 'face', facing: 'W', hint: 'Someone is sitting very still against the west wall.' },
    text: 'A dead adventurer has a purse on one knee, and a letter on the other. "Dear Mother, doing well, money enclosed." A carrier\'s charm lies ready. It wants fifty gold more for the postage.',
    choices: [
      paying(
        50,
        'Pay the 50 gold, and send it',
        say('Purse and letter go up like a lark. You walk more lightly, and so does your luck.'),
        bless('mending', 300),
        learn(420),
      ),
      choice('Keep the enclosure', say('You send nothing. She will suppose that he is busy.'), gold(550)),
      choice('Leave it with him'),
    ],
  },
];
