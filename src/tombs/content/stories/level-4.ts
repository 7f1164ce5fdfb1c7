import type { Story } from '../../rules/definitions/stories.ts';
import { cure, damage, gift } from '../effects.ts';
import {
  bless,
  check,
  choice,
  ENTER,
  fate,
  fight,
  gold,
  LEVER,
  LOCALS,
  learn,
  MARTIAL,
  paying,
  say,
  teleport,
  trained,
} from './story.ts';

export const LEVEL_4: readonly Story[] = [
  {
    name: 'coffin-hoist',
    title: 'The Coffin Hoist',
    depths: [4, 6],
    trigger: LEVER,
    repeatable: true,
    text: 'A hatch drops open on a shaft, where an empty coffin hangs from a rope. A brass plate reads: RETURNS, 100 GOLD. OTHERWISE AT OWN RISK.',
    choices: [
      paying(
        100,
        'Pay, and climb in',
        say('It is a smooth ride. No passenger has ever complained.'),
        teleport('entrance'),
      ),
      choice(
        'Climb in without paying',
        say('The coffin shoots sideways, turns over twice, and tips you out somewhere familiar.'),
        fate('all', damage('1d4')),
        teleport('trodden'),
      ),
      choice('Close the hatch'),
    ],
  },
  {
    name: 'knucklebones',
    title: 'Knucklebones',
    depths: [4, 5],
    trigger: ENTER,
    text: 'A skeleton with no fingers left sits behind a heap of coins. It nods at the dice, which you now see were its own.',
    choices: [
      paying(
        150,
        'Stake 150 gold',
        check(
          'luck',
          13,
          [say('$who throws three crowns. It shoves the heap over with both wrists.'), gold(450)],
          [say('$who throws three graves. It cannot help grinning.')],
          ['thief'],
        ),
      ),
      choice('Grab the heap', say('It whistles, somehow. The house has staff.'), gold(120), LOCALS),
      choice('Decline'),
    ],
  },
  {
    name: 'two-widows',
    title: 'The Two Widows',
    depths: [4, 5],
    trigger: ENTER,
    text: 'Two shades claim the place beside one husband, and ask you to judge. "He died in my arms, at midsummer," says the tall one. "In mine," says the short one, "and I broke the ice on the trough to wash him." The stone says: DIED AT HAYMAKING.',
    choices: [
      choice(
        'Find for the tall one',
        say('The short one admits that she may be thinking of another husband. The winner pays your fee.'),
        gold(260),
        learn(240),
      ),
      choice(
        'Find for the short one',
        say('"Ice!" cries the tall one. "At haymaking!" She has brothers buried near.'),
        fight('ghoul', 4),
      ),
      choice(
        'Ask the husband',
        say('"Leave me out of it," says the tomb, and bribes you to go away.'),
        gold(160),
      ),
      choice('Adjourn'),
    ],
  },
  {
    name: 'drill-master',
    title: 'The Drill Master',
    depths: [4, 5],
    trigger: ENTER,
    text: 'A one-armed shade looks over your party, and shuts his eyes. "Who taught you to stand? I have time for one lesson. The hard one hurts."',
    choices: [
      trained(
        MARTIAL,
        'Take the hard lesson',
        check(
          'strength',
          17,
          [
            say('On the ninth try, $who knocks him through a pillar. "There," he says, from inside it.'),
            fate('one', gift('strength', 1)),
          ],
          [say('$who is shown the floor, from several heights.'), fate('one', damage('4d4')), learn(90)],
        ),
      ),
      choice(
        'Take the easy one',
        say('It is mostly about keeping the shield up. It turns out that you had not been.'),
        bless('shield', 250),
        learn(150),
      ),
      choice('Slouch off'),
    ],
  },
  {
    name: 'leech-pool',
    title: 'The Leech Pool',
    depths: [4, 4],
    trigger: { on: 'face', facing: 'E', hint: 'Something ripples, low down to the east.' },
    text: 'A tiled bath is marked BY APPOINTMENT TO THE COURT. The leeches in it wear tiny silver collars. A notice says that they take a little now, and give it back with interest.',
    choices: [
      choice(
        'Bathe',
        say('They are thorough, and very professional. Afterwards every scratch begins to close.'),
        fate('all', damage('1d4'), cure('poisoned')),
        bless('mending', 400),
      ),
      choice(
        'Unbuckle the collars',
        check(
          'agility',
          16,
          [say('$who gets all sixty. The leeches look common without them.'), gold(380)],
          [say('$who gets eleven collars, and all sixty leeches.'), gold(70), fate('one', damage('3d4'))],
        ),
      ),
      choice('Stay dry'),
    ],
  },
];
