// Depths 1 to 3.
import type { Story } from '../../rules/lore/stories.ts';
import { aura, damage, heal, inflict } from '../effects.ts';
import {
  check,
  choice,
  fate,
  fight,
  flag,
  give,
  given,
  gold,
  learn,
  offering,
  paying,
  say,
} from './story.ts';

export const UPPER_STORIES: readonly Story[] = [
  {
    name: 'candle-seller',
    title: 'The Candle Seller',
    depths: [1, 1],
    trigger: { on: 'enter' },
    repeatable: true,
    text: 'An old woman sits among candle ends, pressing them into new ones. "They were lit for the dead," she says, "but the dead know the way."',
    choices: [
      paying(
        5,
        'Buy a candle for 5 gold',
        say('It burns tall and steady, and leans a little towards the depths.'),
        fate('one', aura('light', 150)),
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
    trigger: { on: 'search' },
    text: 'One flagstone rocks underfoot. Its edge is chipped where someone has lifted it, often and in a hurry.',
    choices: [
      choice(
        'Heave it up',
        check(
          'strength',
          11,
          [say("$who walks it aside. Beneath lies a robber's whole retirement."), { type: 'chest' }],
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
    name: 'mauds-niche',
    title: 'A Name in the Wall',
    depths: [1, 2],
    trigger: { on: 'face', facing: 'N', hint: 'Something glints in the north wall.' },
    text: 'The niche is marked MAUD. The bones in it hold out a tin locket, as one holds out a letter to someone who is going that way.',
    choices: [
      choice(
        'Take the locket',
        say('The fingers open easily. From far below comes the sound of water.'),
        give('tin-locket'),
      ),
      choice('Let her be'),
    ],
  },
  {
    name: 'caged-goblin',
    title: 'The Cage',
    depths: [2, 3],
    trigger: { on: 'lever' },
    text: 'A chain rattles, and a cage sinks out of the dark. The goblin in it has been there long enough to learn manners. "Please," it says, carefully.',
    choices: [
      choice(
        'Let it out',
        say('It sniffs each of you in turn. "Snick remembers," it says, and is gone down a drain.'),
        flag('snick-freed'),
        learn(40),
      ),
      choice(
        'Demand a ransom',
        say('It spits out its savings, waits until the door is open, and screams for the guard.'),
        gold(60),
        fight('orc', 3),
      ),
      choice('Leave it hanging'),
    ],
  },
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
            { type: 'door' },
            learn(50),
          ],
          [
            say('$who presses the wrong stone, and learns what the mason thought of visitors.'),
            fate('one', damage('1d4'), inflict('poisoned', 50)),
          ],
          ['thief', 'ninja'],
        ),
      ),
      choice('Pass by'),
    ],
  },
  {
    name: 'funeral-feast',
    title: 'The Funeral Feast',
    depths: [3, 3],
    trigger: { on: 'enter' },
    text: 'A table is laid for twelve, and the bread is still warm. Six of the guests have been dead for centuries. The other six chairs are drawn out.',
    choices: [
      given(
        { type: 'class', classes: ['priest', 'bishop', 'lord'] },
        'Say grace',
        say('Six skulls bow. It is all that they were waiting for, and the meal is excellent.'),
        fate('all', heal('all')),
        learn(80),
      ),
      offering(
        'healing-potion',
        'Pour a potion for the host',
        say('It runs through his ribs, but he seems touched. He pushes his own mace across the cloth.'),
        give('sextons-mace'),
      ),
      choice(
        'Sit down and eat',
        fate('all', heal('2d8')),
        say('You have begun before your hosts. They rise, all together.'),
        fight('skeleton', 6),
      ),
      choice('Make your excuses'),
    ],
  },
];
