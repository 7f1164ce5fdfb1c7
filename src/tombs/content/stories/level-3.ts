import type { Story } from '../../rules/definitions/stories.ts';
import { damage, heal } from '../effects.ts';
import {
  bless,
  CHEST,
  check,
  choice,
  DEVOUT,
  ENTER,
  fate,
  fight,
  give,
  gold,
  IDENTIFY,
  LEVER,
  learn,
  offering,
  paying,
  say,
  trained,
  UNCURSE,
} from './story.ts';

export const LEVEL_3: readonly Story[] = [
  {
    name: 'funeral-feast',
    title: 'The Funeral Feast',
    depths: [3, 3],
    trigger: ENTER,
    text: 'A table is laid for twelve, and the bread is still warm. Six of the guests have been dead for centuries. The other six chairs are drawn out.',
    choices: [
      trained(
        DEVOUT,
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
  {
    name: 'appraiser',
    title: 'The Appraiser',
    depths: [3, 4],
    trigger: ENTER,
    repeatable: true,
    text: 'A skull with a lens in one socket rests on a velvet pad. "I valued most of this for probate," it says. "Hold it up where I can see."',
    choices: [
      paying(
        120,
        'Have everything named, for 120 gold',
        say('It knows each piece, and who quarrelled over it.'),
        IDENTIFY,
      ),
      paying(
        200,
        'Have your curses lifted, for 200 gold',
        say('"Void," it says. "Never witnessed." Anything that was clinging lets go.'),
        UNCURSE,
      ),
      choice('Keep your things to yourself'),
    ],
  },
  {
    name: 'sundial',
    title: 'The Sundial',
    depths: [3, 4],
    trigger: { on: 'face', facing: 'S', hint: 'To the south stands a sundial, of all things.' },
    text: 'It has never seen the sun. Round the rim runs: I DIED AT DAWN. GIVE ME THAT SHADOW AGAIN, AND I WILL PAY; ANY OTHER, AND I WILL BURN. There is a bracket for a torch on each side.',
    choices: [
      choice(
        'Set a torch on the east side',
        say('The shadow falls west, as it did that morning. A drawer slides out.'),
        learn(130),
        CHEST,
      ),
      ...['south', 'west'].map((side) =>
        choice(
          `Set a torch on the ${side} side`,
          say('It is the wrong time of day, and the dial keeps its word.'),
          fate('all', damage('1d6', 'fire')),
        ),
      ),
      choice('Keep your torch'),
    ],
  },
  {
    name: 'faithful-hound',
    title: 'The Hound',
    depths: [3, 3],
    trigger: ENTER,
    text: 'The bones of a dog lie across a tomb, with their chin on their paws. The tail moves once. Under the paws is a good sword, and the lip, had there been one, would be lifting.',
    choices: [
      choice(
        'Tell it that it has been a good dog',
        say(
          'It has waited a long time to hear that. It trots ahead of you for a while, and growls at corners.',
        ),
        bless('vigilance', 400),
        learn(90),
      ),
      choice(
        'Slide out the sword',
        give('keen-sword'),
        check(
          'agility',
          17,
          [say('$who trades it for a thigh bone. It is not even clear whose.')],
          [say('It howls, and it has living relations.'), fight('barrow-wolf', 4)],
        ),
      ),
      choice('Let it lie'),
    ],
  },
  {
    name: 'wishing-well',
    title: 'The Well',
    depths: [3, 4],
    trigger: LEVER,
    text: 'The windlass brings up a bucket with a note in it: SEND DOWN WHAT YOU CAN SPARE. WE WILL DO THE SAME. The rope looks as if it would bear one person, probably.',
    choices: [
      paying(
        100,
        'Send down 100 gold',
        check(
          'luck',
          13,
          [
            say('Up comes a stone with a hole in it, and a note: NO USE TO US. NO BLOOD.'),
            give('adder-stone'),
          ],
          [say('Up comes a note: THANK YOU. WE COULD NOT SPARE ANYTHING.'), learn(60)],
        ),
      ),
      choice(
        'Send someone down',
        check(
          'vitality',
          14,
          [say('$who comes back with full pockets, and will not discuss it.'), gold(300)],
          [say('$who comes back bitten, with a note: NOT FRESH.'), fate('one', damage('2d6'))],
        ),
      ),
      choice('Let the bucket go'),
    ],
  },
];
