import type { Story } from '../../rules/definitions/stories.ts';
import { cure, damage, gift, heal, refresh } from '../effects.ts';
import {
  CHEST,
  check,
  choice,
  DEVOUT,
  ENTER,
  fate,
  fight,
  gold,
  LETTERED,
  LEVER,
  learn,
  NIMBLE,
  paying,
  SEARCH,
  say,
  trained,
  UNCURSE,
} from './story.ts';

export const LEVEL_6: readonly Story[] = [
  {
    name: 'weeping-saint',
    title: 'The Weeping Statue',
    depths: [6, 7],
    trigger: { on: 'face', facing: 'W', hint: 'Water drips, slowly, to the west.' },
    text: 'A marble saint weeps into a basin. The sluice at her feet takes coins, and a golden pipe shows at the corner of her eye.',
    choices: [
      paying(
        250,
        'Offer 250 gold, and wash',
        say('The grief may be plumbing, but the water works.'),
        fate('all', cure('poisoned', 'paralysed', 'stoned'), heal('all')),
      ),
      trained(
        DEVOUT,
        'Dry her tears for good',
        say('You stop the pipe. She looks as if she has wanted to stop for years.'),
        learn(350),
      ),
      choice(
        'Pull out the pipe',
        say('It comes, and so does the rest of the plumbing, which has wings.'),
        gold(500),
        fight('gargoyle', 4),
      ),
      choice('Leave her to it'),
    ],
  },
  {
    name: 'four-levers',
    title: 'The Procession',
    depths: [6, 7],
    trigger: LEVER,
    text: 'Four bronze mourners roll out: a Bishop, a Widow, a Fool and a Dog. A plate reads: THE WIDOW WALKS JUST BEHIND THE DOG. THE BISHOP WILL NOT LEAD, NOR GO LAST. THE FOOL IS SOMEWHERE BEHIND THE BISHOP. TOUCH THE THIRD.',
    choices: [
      choice(
        'Touch the Bishop',
        say('Dog, Widow, Bishop, Fool. They file off in good order, and leave what they were carrying.'),
        learn(500),
        CHEST,
      ),
      ...['Widow', 'Fool', 'Dog'].map((mourner) =>
        choice(
          `Touch the ${mourner}`,
          say('There is a dispute about precedence, and you are in the middle of it.'),
          fate('all', damage('3d6')),
        ),
      ),
      choice('Let them roll back'),
    ],
  },
  {
    name: 'sin-eater',
    title: 'The Sin-Eater',
    depths: [6, 7],
    trigger: ENTER,
    text: 'A very fat ghost tucks in a napkin. "Curses, poisons, small regrets," he says. "I take them off you for a fee. Or you can try one of mine, and I will pay. I have a bishop\'s here that I cannot finish."',
    choices: [
      paying(
        200,
        'Let him dine, for 200 gold',
        say('He lingers over something that one of you did at a wedding.'),
        UNCURSE,
        fate('all', cure('poisoned', 'paralysed')),
        learn(200),
      ),
      choice(
        "Try the bishop's",
        gold(600),
        check(
          'piety',
          17,
          [say('$who gets it down. It is mostly pride, and rather dry.'), learn(300)],
          [
            say('$who had not known that one could do that in a belfry, and will never pray so well again.'),
            fate('one', gift('piety', -1)),
          ],
        ),
      ),
      choice('Say that you have eaten'),
    ],
  },
  {
    name: 'night-library',
    title: 'The Library',
    depths: [6, 6],
    trigger: SEARCH,
    text: 'A shelf swings in on a room of chained books. A card says SILENCE, and under it, smaller, THIS IS NOT A REQUEST. Lights hang among the stacks, watching. The best binding is set with garnets.',
    choices: [
      trained(
        LETTERED,
        'Read for an hour',
        say('The margins are better than the text. Spent spells come back like names.'),
        fate('all', refresh(6)),
        learn(250),
      ),
      choice(
        'Unchain the garnets',
        check(
          'agility',
          18,
          [say('$who does it without a clink, and leaves the book.'), gold(800)],
          [say('Clink.'), fight('corpse-light', 7)],
          NIMBLE,
        ),
      ),
      choice('Close the shelf, softly'),
    ],
  },
  {
    name: 'wheel-of-fortune',
    title: 'The Wheel',
    depths: [6, 7],
    trigger: ENTER,
    text: 'A painted wheel fills the wall, with a king at the top and a beggar at the bottom. It has a slot for coins, and a handle. The floor in front of it is scorched in the shape of a person.',
    choices: [
      paying(
        300,
        'Stake 300 gold, and spin',
        check(
          'luck',
          15,
          [say('The king comes up, and is sick with money.'), gold(900)],
          [say('The beggar comes up. He looks rather like $who.')],
        ),
      ),
      choice(
        'Spin without paying',
        check(
          'luck',
          17,
          [say('The king comes up, and pays out with a bad grace.'), gold(600)],
          [say('There was a third picture, of a cloud.'), fate('one', damage('4d6', 'shock'))],
        ),
      ),
      choice('Stay where you are in life'),
    ],
  },
];
