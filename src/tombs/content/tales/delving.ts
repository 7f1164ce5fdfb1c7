import type { Story, Tale } from '../../rules/definitions/stories.ts';
import { boon, damage } from '../effects.ts';
import {
  CHEST,
  check,
  choice,
  fate,
  fight,
  flag,
  give,
  gold,
  knowing,
  learn,
  offering,
  say,
} from '../stories/story.ts';
import { byFlag, chaptersOf, reckoning } from './tale.ts';

export const DELVING_TALE: Tale = {
  name: 'lest-it-come-up',
  title: 'Lest It Come Up',
  theme: 'delving',
  boss: 'worm-beneath',
  rumour:
    'The town has sent its dead down here for five hundred years, and has never run out of room. A clerk on the first level weighs them. Nobody likes to ask why.',
  notes: byFlag({
    enrolled:
      'The dead are fed to something, and we are now Feeders, with a badge to show on level 7. The live rations are kept on level 2.',
    'scales-broken':
      'The dead are fed to something. We broke the scales, so it will get short weight. The live rations are kept on level 2.',
    'snick-freed':
      'We freed a goblin called Snick, whose people hold level 5. There is blasting powder on level 4.',
    'snick-robbed':
      'We robbed a goblin called Snick, whose people hold level 5. There is blasting powder on level 4.',
    'keg-taken':
      'We have a keg of powder, about the weight of a body. The goblins hold level 5, and the coffins leave from level 7.',
    'goblins-sworn': 'The goblins will come when we face the Worm. Its last Feeder works on level 7.',
    'goblins-routed': 'We cut our way through the goblins. The last Feeder works on level 7.',
    'keg-served': 'The Worm has swallowed the keg, on a long fuse. It has a nest on level 8.',
    'feeder-relieved':
      'We sent the last Feeder home, and she told us where its hide is thin. It has a nest on level 8.',
    'worm-starved': 'We stopped the chute. The Worm will be weaker, and angrier. It has a nest on level 8.',
    'egg-broken': 'We broke the egg. Its mother, on level 9, felt it.',
    'egg-spared': 'We left the egg whole, and we smell of the nest. Its mother is on level 9.',
  }),
  reckonings: [
    reckoning(
      'goblins-sworn',
      'party',
      boon('accuracy', 2),
      'Forty goblins run out, banging pans. The Worm does not know where to look.',
    ),
    reckoning('keg-served', 'boss', damage('450'), 'Somewhere far along the Worm, there is a thud.'),
    reckoning(
      'feeder-relieved',
      'boss',
      boon('armour', -2),
      'Behind the ninth ring, just as she said, the hide is pink.',
    ),
    reckoning(
      'worm-starved',
      'boss',
      damage('360'),
      'Its hide hangs loose. It has not eaten since you stopped the chute.',
    ),
    reckoning('worm-starved', 'boss', boon('accuracy', 2), 'It gives you its whole attention.'),
    reckoning('egg-broken', 'boss', boon('might', 3), 'It smells the yolk on your boots.'),
    reckoning('egg-spared', 'boss', boon('accuracy', -2), 'You smell of its own nest, and it hesitates.'),
  ],
  endings: [
    ...byFlag({
      'egg-spared':
        'One floor up, in the warm sand, something the size of a dog turns over. It will not be hungry for years. Perhaps someone should start digging.',
      'feeder-relieved':
        'The old Feeder has taken a room over the bakery. She still wakes at four, and lies there, with nothing to carry. She says that it is wonderful.',
      'goblins-sworn':
        'Snick claims the carcass, and a share of the credit that grows with each telling. The goblins eat for eleven years. They call it getting their own back.',
      'scales-broken':
        'The clerk rules a line under five hundred years, and finds the total out by one set of brass weights. He sends you the bill.',
    }),
    {
      text: 'The coffins keep coming down the chute, and begin to pile up. The town will have to learn to live with its dead.',
    },
  ],
};

export const DELVING_CHAPTERS: readonly Story[] = chaptersOf(DELVING_TALE, [
  {
    name: 'weighing-room',
    title: 'The Weighing Room',
    depth: 1,
    text: 'A clerk weighs a coffin, writes down the figure, and tips it into a chute. You do not hear it land. "Nine stone short this week," he says. "And we are badly off for staff."',
    choices: [
      choice(
        'Sign on, and ask what the work is',
        say(
          '"Catering," he says, and pins a badge on $who. Under your feet, very far down, something swallows.',
        ),
        give('feeders-badge'),
        flag('enrolled'),
        learn(30),
      ),
      choice(
        'Smash the scales, and take the weights',
        say('"It will still want feeding," he says. "Now we shall only not know how much."'),
        gold(110),
        flag('scales-broken'),
      ),
      choice('Back out before he weighs you'),
    ],
  },
  {
    name: 'caged-goblin',
    title: 'The Cage',
    depth: 2,
    text: 'A cage hangs over the chute, with a label: THURSDAY. The goblin in it has been there long enough to learn manners. "Please," it says, carefully.',
    choices: [
      choice(
        'Let it out',
        say('It sniffs each of you in turn. "Snick remembers," it says, and is gone down a drain.'),
        flag('snick-freed'),
        learn(60),
      ),
      choice(
        'Demand a ransom',
        say(
          'It spits out its savings, waits until the door is open, and screams for the guard. "Snick remembers," it adds.',
        ),
        gold(200),
        flag('snick-robbed'),
        fight('orc', 3),
      ),
      choice('Leave it hanging'),
    ],
  },
  {
    name: 'powder-store',
    title: 'The Powder Store',
    depth: 4,
    text: 'The miners meant to fight, once. One keg is left, sweating gently, and on it is chalked: FOR ITS DINNER. It stands against the door of the pay office, which has no key.',
    choices: [
      choice(
        'Carry off the keg',
        give('sweating-keg'),
        flag('keg-taken'),
        check(
          'agility',
          14,
          [say('$who lifts it like a sleeping child.'), learn(200)],
          [
            say('The keg is saved. The powder that had leaked under it is not.'),
            fate('all', damage('2d4', 'fire')),
          ],
        ),
      ),
      choice(
        'Light it where it stands',
        say('When you can hear again, the pay office is open.'),
        gold(300),
        CHEST,
      ),
      choice('Take your torch elsewhere'),
    ],
  },
  {
    name: 'snick-remembers',
    title: 'The Chief',
    depth: 5,
    text: 'Goblins line the gallery. Their chief has a very fine hat, and the marks of a cage. "Snick was nearly Thursday," it says. "Snick has views on the Worm. What does Snick get?"',
    choices: [
      knowing(
        'snick-freed',
        'Call in your favour: help against the Worm',
        say('"Snick remembers," it sighs. "Snick was hoping you did not."'),
        flag('goblins-sworn'),
        learn(400),
      ),
      knowing(
        'snick-freed',
        'Call in your favour: treasure',
        say('"Came off a finger," says Snick. "Finger was finished with it."'),
        give('ring-of-warding'),
      ),
      {
        label: 'Hire the tribe for 500 gold',
        conditions: [
          { type: 'noFlag', flag: 'snick-robbed' },
          { type: 'gold', gold: 500 },
        ],
        outcomes: [
          gold(-500),
          say('Snick bites every coin. It takes some time. "Tribe will be there."'),
          flag('goblins-sworn'),
          learn(200),
        ],
      },
      choice(
        'Go for the hat',
        say('There is gold in the lining. The chief, it turns out, keeps trolls.'),
        gold(400),
        fight('troll', 3, 'goblins-routed'),
      ),
      choice('Say that you will think about it'),
    ],
  },
  {
    name: 'last-feeder',
    title: 'The Last Feeder',
    depth: 7,
    text: 'An old woman drags coffins from the end of one chute to the mouth of the next. "Fifty-one years," she says, not stopping. "If it misses a meal, it goes up to look for one."',
    choices: [
      offering(
        'sweating-keg',
        'Put the keg in the next coffin',
        say('She cuts the fuse herself, very long. "I have often thought of it," she says.'),
        flag('keg-served'),
        learn(700),
      ),
      offering(
        'feeders-badge',
        'Show the badge: you are her relief',
        say(
          'She looks at her hands. "Behind the ninth ring," she says at last. "It likes to be scratched there." She asks the way to the stairs.',
        ),
        flag('feeder-relieved'),
        learn(700),
      ),
      choice(
        'Jam the chute, and starve it',
        say('The floor shudders. Those who lived on the crumbs come up to complain.'),
        flag('worm-starved'),
        fight('ghoul', 8),
      ),
      choice('Keep out of her way'),
    ],
  },
  {
    name: 'worms-nest',
    title: 'The Nest',
    depth: 8,
    text: 'In a bed of warm sand lies one egg, as tall as a door. The nest is lined with a cast skin, soft as a glove, that turns your knife. Something inside the egg turns to follow your light.',
    choices: [
      choice(
        'Break the egg, and take the skin',
        say(
          'It is quickly done. One floor down, a scream begins, and goes on for the length of the screamer.',
        ),
        give('first-skin'),
        flag('egg-broken'),
        learn(900),
      ),
      choice(
        'Lift the egg gently, and take the skin',
        give('first-skin'),
        flag('egg-spared'),
        check(
          'strength',
          17,
          [say('$who sets it down again without a crack. It hums.'), learn(500)],
          [say('It rolls back. The egg is unhurt, having landed on $who.'), fate('one', damage('4d8'))],
        ),
      ),
      choice('Shade the lamp, and go'),
    ],
  },
]);
