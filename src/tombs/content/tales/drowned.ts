import type { Story, Tale } from '../../rules/definitions/stories.ts';
import { boon, damage, refresh } from '../effects.ts';
import {
  check,
  choice,
  DOOR,
  fate,
  fight,
  flag,
  give,
  gold,
  knowing,
  learn,
  offering,
  paying,
  say,
} from '../stories/story.ts';
import { byFlag, chaptersOf, reckoning } from './tale.ts';

export const DROWNED_TALE: Tale = {
  name: 'by-the-water',
  title: 'By the Water',
  theme: 'drowned',
  boss: 'tide-mother',
  rumour:
    'There was a Low Town once. It went under in a night, and something came in with the water and kept everyone. A woman called Maud, who got out, had herself buried on the first level.',
  notes: byFlag({
    'locket-taken':
      "We carry Maud's locket to someone by the water, on level 4. The sluice-keeper's hut is on level 3.",
    'dowry-taken': "We took Maud's savings, and left her message. The sluice-keeper's hut is on level 3.",
    'crank-taken':
      'Low Town was drowned on purpose, to save High Town. We have the crank of the great sluice on level 8. A soldier waits on level 4.',
    hushed:
      'Low Town was drowned on purpose, and we have been paid to forget it. A soldier waits on level 4.',
    'lovers-met':
      'The soldier has gone up to Maud. He says that the ferry on level 6 will carry his friends.',
    'soldier-enlisted':
      'The soldier has given up waiting, and will fight beside us. There is a ferry on level 6.',
    'song-learnt':
      'The ferrywoman taught us the song that woke Low Town for work. The sleepers are on level 7.',
    'sleepers-woken': 'Low Town is awake, and knows what it has lost. The great sluice is on level 8.',
    'sleepers-left':
      'We left Low Town dreaming, and the Tide Mother saw us be gentle. The great sluice is on level 8.',
    'sluice-opened':
      "We let the water out, into High Town's cellars. The Tide Mother lies in the shallows of level 9.",
    'moon-fished':
      'We took the moon from her water, and left the sluice shut. She is on level 9, and has missed it.',
  }),
  reckonings: [
    reckoning(
      'lovers-met',
      'party',
      boon('ward', 2),
      'Two people, somewhere above, are holding the water back from you.',
    ),
    reckoning(
      'soldier-enlisted',
      'party',
      boon('might', 3),
      'A young soldier falls in beside you. He has nothing else to do.',
    ),
    reckoning('sleepers-woken', 'boss', damage('360'), 'Nine hundred people let go of her at once.'),
    reckoning('sleepers-woken', 'boss', boon('might', 2), '"You woke the children," she says.'),
    reckoning('sleepers-left', 'boss', boon('accuracy', -2), 'She fights quietly, so as not to wake them.'),
    reckoning('sluice-opened', 'boss', boon('armour', -3), 'The water that she wore is down to her knees.'),
    reckoning(
      'moon-fished',
      'boss',
      boon('accuracy', 2),
      'She is drawn to the moon that you carry, as she always was.',
    ),
  ],
  endings: [
    ...byFlag({
      'sleepers-woken':
        'At dawn nine hundred people walk up out of the ground, dripping, and stand outside the council house until the aldermen come out and say it. Then the sun reaches them.',
      'sluice-opened':
        'High Town has four feet of water in its cellars, and wants to know who would open a sluice on sleeping people. You leave the crank on the council table.',
      'lovers-met':
        'There are two sets of bones in the niche marked MAUD now, and hardly room. The mason offers to cut his name as well, and you find that you never asked it.',
      hushed:
        'The aldermen give a dinner for you. There is a toast to the victims of that terrible accident, and they watch to see that you drink.',
    }),
    {
      text: 'By summer there are chimneys showing, and a street. High Town goes down on Sundays to look, and wonders aloud how it can have happened.',
    },
  ],
};

export const DROWNED_CHAPTERS: readonly Story[] = chaptersOf(DROWNED_TALE, [
  {
    name: 'mauds-niche',
    title: 'A Name in the Wall',
    depth: 1,
    text: 'The niche is marked MAUD, AGED 88. One hand holds out a tin locket, as one holds out a letter to someone who is going that way. The other is shut on a dowry that was never spent.',
    choices: [
      choice(
        'Take the locket',
        say('The fingers open easily. From far below comes the sound of water.'),
        give('tin-locket'),
        flag('locket-taken'),
        learn(30),
      ),
      choice(
        'Take the dowry',
        say('Those fingers have to be broken. The other hand closes, and draws back.'),
        gold(120),
        flag('dowry-taken'),
      ),
      choice('Let her be'),
    ],
  },
  {
    name: 'sluice-keeper',
    title: 'The Sluice-Keeper',
    depth: 3,
    text: '"The river had to go somewhere," says the shade in the hut. "High Town or Low. The aldermen lived in High." On his table are the crank that he turned, and the purse that they gave him. He has touched neither since.',
    choices: [
      choice(
        'Take the crank, and the story',
        say('"It turns the other way too," he says. "I could never get down there to try."'),
        give('sluice-crank'),
        flag('crank-taken'),
        learn(140),
      ),
      choice(
        'Take the purse, and forget it',
        say('"That is what it is for," he says. "I hope that it works better for you."'),
        gold(420),
        flag('hushed'),
      ),
      choice('Shut the door on him'),
    ],
  },
  {
    name: 'waiting-man',
    title: 'By the Water',
    depth: 4,
    text: 'Beside a black cistern stands the shade of a young soldier, and the stone is worn hollow under his feet. "Maud said to wait here," he says. "It has got rather deep. Is she coming?"',
    choices: [
      offering(
        'tin-locket',
        'Give him the locket',
        say(
          'He reads it twice. "She was only upstairs," he says, and laughs, and goes. His sword stays behind, still warm.',
        ),
        give('ember-blade'),
        flag('lovers-met'),
        learn(250),
      ),
      choice(
        'Say that she is not, and that you need a sword',
        say(
          'He nods for some time. Then he steps out of his two hollows. "Call me when you find what did it," he says.',
        ),
        flag('soldier-enlisted'),
        learn(120),
      ),
      choice('Say that she will not be long'),
    ],
  },
  {
    name: 'ferry',
    title: 'The Ferry',
    depth: 6,
    text: 'A woman poles a door along what used to be Eel Street. She was the knocker-up, who sang Low Town awake each morning. "I overslept," she says. "The once. I can teach the song, but not for nothing."',
    choices: [
      knowing(
        'lovers-met',
        'Say that the soldier sent you',
        say('"He never! After all this time." She sings it through twice, and takes you the short way.'),
        flag('song-learnt'),
        DOOR,
        learn(500),
      ),
      paying(
        400,
        'Pay 400 gold for the lesson',
        say('It has three notes, and nobody could sleep through it.'),
        flag('song-learnt'),
        learn(300),
      ),
      choice(
        'Dive for her lost rattle instead',
        check(
          'vitality',
          15,
          [
            say('$who comes up with it, from beside a bed. She weeps, and then she teaches you.'),
            flag('song-learnt'),
            learn(450),
          ],
          [say('Something down there tries to tuck $who in.'), fate('one', damage('4d6', 'cold'))],
        ),
      ),
      choice('Wade on'),
    ],
  },
  {
    name: 'sleepers',
    title: 'Low Town',
    depth: 7,
    text: 'Nine hundred people lie under clear water, each tucked in with weed. They are smiling. They do not know, and while they dream they feed her. Pale nurses drift between the beds.',
    choices: [
      knowing(
        'song-learnt',
        'Sing them awake',
        say(
          'They sit up, and look for their boots, and then they remember. It is a terrible sound. One of them thanks you.',
        ),
        flag('sleepers-woken'),
        learn(850),
      ),
      choice('Shake them awake', say('The nurses do not allow that.'), fight('wraith', 5, 'sleepers-woken')),
      choice(
        'Straighten a blanket, and let them dream',
        say('The water turns warm about your ankles. You feel as if you had slept, too.'),
        fate('all', refresh(5)),
        flag('sleepers-left'),
        learn(400),
      ),
      choice('Creep past'),
    ],
  },
  {
    name: 'great-sluice',
    title: 'The Great Sluice',
    depth: 8,
    text: 'The gate holds back all her water, and beyond it lie the drains of High Town. At the bottom shines the moon of that night, which went down with the rest. Drained, it could be picked up.',
    choices: [
      offering(
        'sluice-crank',
        'Turn the crank the other way',
        say('It turns as if it had been waiting. When the roar is over, the moon is lying in the mud.'),
        give('drowned-moon'),
        flag('sluice-opened'),
        learn(1000),
      ),
      choice(
        'Force the gate',
        give('drowned-moon'),
        flag('sluice-opened'),
        check(
          'strength',
          18,
          [
            say('$who lifts it a foot, and the water does the rest. The moon is left in the mud.'),
            learn(600),
          ],
          [
            say('It bursts. You find each other by degrees, and the moon in a boot.'),
            fate('all', damage('4d6')),
          ],
        ),
      ),
      choice(
        'Spare the town, and fish for the moon',
        say('It comes up in a helmet, wobbling. The whole water leans after it.'),
        give('drowned-moon'),
        flag('moon-fished'),
        learn(400),
      ),
      choice('Leave it shut'),
    ],
  },
]);
