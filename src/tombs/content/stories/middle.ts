// Depths 4 to 6.
import type { Story } from '../../rules/lore/stories.ts';
import { aura, cure, damage, heal } from '../effects.ts';
import { check, choice, fate, fight, give, given, gold, learn, offering, paying, say } from './story.ts';

export const MIDDLE_STORIES: readonly Story[] = [
  {
    name: 'waiting-man',
    title: 'By the Water',
    depths: [4, 5],
    trigger: { on: 'enter' },
    conditions: [{ type: 'holding', item: 'tin-locket' }],
    text: 'The locket turns cold. Beside a black cistern stands the shade of a young soldier, and the stone is worn hollow under his feet. "Is she coming?" he asks.',
    choices: [
      offering(
        'tin-locket',
        'Give him the locket',
        say(
          'He reads it twice. "She was only upstairs," he says, and laughs, and goes. His sword stays behind, still warm.',
        ),
        give('ember-blade'),
        learn(250),
      ),
      choice('Say that she will not be long'),
    ],
  },
  {
    name: 'coffin-hoist',
    title: 'The Coffin Hoist',
    depths: [4, 6],
    trigger: { on: 'lever' },
    repeatable: true,
    text: 'A hatch drops open on a shaft, where an empty coffin hangs from a rope. A brass plate reads: RETURNS, 100 GOLD. OTHERWISE AT OWN RISK.',
    choices: [
      paying(100, 'Pay, and climb in', say('It is a smooth ride. No passenger has ever complained.'), {
        type: 'teleport',
        to: 'entrance',
      }),
      choice(
        'Climb in without paying',
        say('The coffin shoots sideways, turns over twice, and tips you out somewhere familiar.'),
        fate('all', damage('1d4')),
        { type: 'teleport', to: 'trodden' },
      ),
      choice('Close the hatch'),
    ],
  },
  {
    name: 'knucklebones',
    title: 'Knucklebones',
    depths: [4, 5],
    trigger: { on: 'enter' },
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
      choice('Grab the heap', say('It whistles, somehow. The house has staff.'), gold(120), {
        type: 'fight',
      }),
      choice('Decline'),
    ],
  },
  {
    name: 'snick-remembers',
    title: 'Snick Remembers',
    depths: [5, 6],
    trigger: { on: 'enter' },
    conditions: [{ type: 'flag', flag: 'snick-freed' }],
    text: 'A grating lifts, and out climbs the goblin from the cage, in a very fine hat. "Snick is chief now," it says. "Snick owes one thing. Pick."',
    choices: [
      choice(
        'Ask for treasure',
        say('"Came off a finger," says Snick. "Finger was finished with it."'),
        give('ring-of-warding'),
      ),
      choice(
        'Ask for a safe way through',
        say(
          'Snick kicks a wall open, and smears you all with something that monsters would rather not smell.',
        ),
        { type: 'door' },
        fate('one', aura('stealth', 400)),
        learn(300),
      ),
    ],
  },
  {
    name: 'felted-bundle',
    title: 'The Felted Bundle',
    depths: [5, 6],
    trigger: { on: 'search' },
    text: 'Behind a false panel, a mummy lies curled round a bundle of felt. The lid is inscribed: SO THAT IT MAY NEVER RING.',
    choices: [
      choice(
        'Ease the bundle free',
        give('bell-clapper'),
        check(
          'agility',
          15,
          [say('$who leaves a boot in its place. The mummy hugs that instead.'), learn(200)],
          [say('The bronze knocks once against the lid. Other lids answer.'), fight('mummy', 2)],
          ['thief', 'ninja'],
        ),
      ),
      choice('Close the panel'),
    ],
  },
  {
    name: 'weeping-saint',
    title: 'The Weeping Saint',
    depths: [6, 7],
    trigger: { on: 'face', facing: 'W', hint: 'Water drips, slowly, to the west.' },
    repeatable: true,
    conditions: [{ type: 'noFlag', flag: 'saint-dry' }],
    text: 'A marble saint weeps into a basin. The sluice at her feet takes coins, and a golden pipe shows at the corner of her eye.',
    choices: [
      paying(
        250,
        'Offer 250 gold, and wash',
        say('The grief may be plumbing, but the water works.'),
        fate('all', cure('poisoned', 'paralysed'), heal('8d8')),
      ),
      given(
        { type: 'class', classes: ['priest', 'bishop', 'lord'] },
        'Dry her tears for good',
        say(
          'You stop the pipe, and the basin spills its last over your hands. She looks as if she has wanted to stop for years.',
        ),
        fate('all', cure('poisoned', 'paralysed', 'stoned'), heal('all')),
        { type: 'flag', flag: 'saint-dry' },
      ),
      choice('Leave her to it'),
    ],
  },
];
