import type { Story } from '../../rules/definitions/stories.ts';
import { cure, damage, gift, heal, refresh } from '../effects.ts';
import { bless, check, choice, ENTER, fate, fight, give, gold, learn, paying, SEARCH, say } from './story.ts';

export const LEVEL_9: readonly Story[] = [
  {
    name: 'last-inn',
    title: 'The Last Inn',
    depths: [9, 9],
    trigger: ENTER,
    text: 'There is a door with a lamp over it, and a landlady. "One night only," she says. "I do not get the same people twice." The wall behind her is covered in keys that were never handed in.',
    choices: [
      paying(
        900,
        'Take beds, for 900 gold',
        say('The sheets are aired. In the morning there is only a wall, and your boots, cleaned.'),
        fate('all', cure('poisoned', 'paralysed', 'stoned'), heal('all'), refresh(9)),
      ),
      choice(
        'Ask for a crust by the door',
        say('She gives you the heel of the loaf, and looks at each of you as if learning you by heart.'),
        fate('all', heal('3d8')),
      ),
      choice('Say that you will call on the way back'),
    ],
  },
  {
    name: 'fiends-contract',
    title: 'The Small Print',
    depths: [9, 9],
    trigger: ENTER,
    text: 'A fiend offers three contracts, each for a bag of gold. By the red, you pay with your blood, unless the moon is not made of stone. By the black, you pay nothing, unless it is false that you will never die. By the white, you pay with your blood, if it is untrue that fiends have horns. He polishes his.',
    choices: [
      ...['red', 'black'].map((colour) =>
        choice(
          `Sign the ${colour}`,
          say('"People will not read," he says, and collects from everyone.'),
          gold(400),
          fate('all', damage('6d6')),
        ),
      ),
      choice(
        'Sign the white',
        say('He feels the top of his head, and swears. "That was meant to have another not in it."'),
        gold(1200),
        learn(800),
      ),
      choice('Sign nothing'),
    ],
  },
  {
    name: 'dragons-tooth',
    title: 'Toothache',
    depths: [9, 9],
    trigger: ENTER,
    text: 'A dragon lies with its jaw on a cold slab, and one eye running. There is a knight stuck between its back teeth. "Ake ih ow," it says. It is too wretched to watch its hoard.',
    choices: [
      choice(
        'Climb in, and pull',
        check(
          'strength',
          17,
          [
            say('$who comes out backwards with the knight. The dragon says to keep whatever he had on him.'),
            give('ring-of-fury'),
            learn(800),
          ],
          [say('$who touches the nerve.'), fate('one', damage('6d6', 'fire'))],
        ),
      ),
      choice(
        'Help yourselves to the hoard',
        say('It finds that being angry takes its mind off things. So does its mate.'),
        gold(1300),
        fight('barrow-dragon', 2),
      ),
      choice('Recommend cloves'),
    ],
  },
  {
    name: 'wall-of-names',
    title: 'The Wall of Names',
    depths: [9, 9],
    trigger: { on: 'face', facing: 'E', hint: 'The east wall is scratched all over with writing.' },
    text: 'Every party that came this far has signed, and left a coin in a crack for the way back. All the coins are still there. At the bottom is a clear space, and a nail on a string.',
    choices: [
      paying(
        1,
        'Sign, and leave a coin',
        say('When you go on, your footsteps sound like a great many more than yours.'),
        bless('shield', 400),
        learn(500),
      ),
      choice(
        'Collect the coins',
        say('They were not going to need them. They come and explain that this is not the point.'),
        gold(1000),
        fight('wraith', 7),
      ),
      choice('Sign later'),
    ],
  },
  {
    name: 'lichs-egg',
    title: 'The Safe Place',
    depths: [9, 9],
    trigger: SEARCH,
    text: 'Inside a stone is a box, inside the box a duck, and inside the duck a needle. A label says: MY LIFE. IF FOUND, PLEASE RING. REWARD. The needle hums with enough force to take off an arm.',
    choices: [
      choice(
        'Ring for the owner',
        say(
          'A lich arrives in its dressing gown. It has been looking everywhere. It pays, and asks you not to tell the others.',
        ),
        gold(900),
      ),
      choice(
        'Snap the needle',
        check(
          'vitality',
          17,
          [
            say('Nine hundred years go through $who, and a few of them stay.'),
            fate('one', gift('vitality', 1)),
            learn(1000),
          ],
          [
            say('It bends. The owner arrives unrung, with friends.'),
            fate('one', damage('4d8', 'shock')),
            fight('lich', 3),
          ],
        ),
      ),
      choice('Put back the duck'),
    ],
  },
];
