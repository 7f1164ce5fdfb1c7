// Depths 7 to 9.
import type { Story } from '../../rules/lore/stories.ts';
import { aura, damage, heal, inflict } from '../effects.ts';
import { check, choice, fate, fight, give, given, gold, learn, offering, say } from './story.ts';

export const DEEP_STORIES: readonly Story[] = [
  {
    name: 'statue-garden',
    title: 'The Last Expedition',
    depths: [7, 8],
    trigger: { on: 'enter' },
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
        fight('gorgon', 2),
      ),
      choice('Tread softly past'),
    ],
  },
  {
    name: 'tongueless-bell',
    title: 'The Tongueless Bell',
    depths: [7, 8],
    trigger: { on: 'lever' },
    text: 'Overhead, a bell as big as a cottage swings to and fro in silence. Shades crowd beneath it, looking up, like workers waiting for the end of the day.',
    choices: [
      offering(
        'bell-clapper',
        'Hang the clapper, and ring',
        say(
          'One note, felt more than heard. The shades put down their burdens and go home. The last leaves you his hammer.',
        ),
        give('dawn-hammer'),
        learn(900),
      ),
      choice(
        'Strike the bell with a weapon',
        say('It cracks, with a flat and ugly sound. Every face turns from the bell to you.'),
        fight('wraith', 3, 'bell-cracked'),
      ),
      choice('Let it swing'),
    ],
  },
  {
    name: 'ledger',
    title: 'The Ledger',
    depths: [8, 9],
    trigger: { on: 'search' },
    text: 'A book lies chained in a recess, listing everyone buried here. Your names are on the last page. The ink is wet, and the dates are blank.',
    choices: [
      given(
        { type: 'class', classes: ['mage', 'bishop'] },
        "Fill in the dates, in the clerk's own hand",
        say('You allow everyone another eighty years. The air of the tombs seems to take note.'),
        fate('all', heal('all')),
        fate('one', aura('shield', 400)),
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
    name: 'last-porter',
    title: 'The Last Porter',
    depths: [9, 9],
    trigger: { on: 'face', facing: 'S', hint: 'To the south, someone politely clears a throat.' },
    text: 'A suit of armour stands in a lodge, with a sword across its arms. "Nine came before you to make an end of what is down here," it says. "Each left this with me. Why should you do better?"',
    choices: [
      given(
        { type: 'flag', flag: 'bell-cracked' },
        'Say that you broke the great bell',
        say('"That was you? Then you can break anything." It holds out the hilt.'),
        give('kingsbane'),
      ),
      choice(
        'Answer from the heart',
        give('kingsbane'),
        check(
          'piety',
          16,
          [
            say(
              '$who speaks of those who fell on the way. "That is new," says the porter, and lets go of the sword.',
            ),
            learn(1000),
          ],
          [
            say('"They all said that." It hands over the sword, and rings for someone to take it back.'),
            fight('tomb-golem', 2),
          ],
          ['lord', 'samurai'],
        ),
      ),
      choice('Say that you are only looking'),
    ],
  },
];
