import type { Story, Tale } from '../../rules/definitions/stories.ts';
import { boon, damage, gift, heal, refresh } from '../effects.ts';
import {
  bless,
  check,
  choice,
  DEVOUT,
  fate,
  fight,
  flag,
  give,
  gold,
  learn,
  NIMBLE,
  offering,
  paying,
  say,
  unless,
} from '../stories/story.ts';
import { byFlag, chaptersOf, reckoning } from './tale.ts';

export const SHRINE_TALE: Tale = {
  name: 'all-that-was-asked',
  title: 'All That Was Asked',
  theme: 'shrine',
  boss: 'hollow-saint',
  rumour:
    'There was a saint who could refuse nobody, and the pilgrims went on asking. What is left has begun to ask for things back. A pardoner on the first level still has stock.',
  notes: byFlag({
    'clog-found':
      'We have a clog that the saint wore as a child. Her sister, on level 6, might know it. The pilgrims queue on level 2.',
    'finger-bought': "We bought a blessing from one of the saint's fingers. The pilgrims queue on level 2.",
    'queue-ended': 'We sent the pilgrims home. The choir keeps her voice on level 4.',
    'favour-asked':
      'We joined the queue, and took our piece like the rest. The choir keeps her voice on level 4.',
    'voice-taken':
      'We have her voice in a jar. It might speak for her heart, on level 8. Her sister waits on level 6.',
    'voice-spent': 'We had her sing for us, and the jar is empty. Her sister waits on level 6.',
    'name-known': 'The saint was called Tib. The abbot who shared her out is on level 7.',
    'abbot-sent': 'The abbot has gone down to tell her that he is sorry. Her heart is kept on level 8.',
    'abbot-bribed':
      "We took the abbot's gold, and agreed that it was nobody's fault. Her heart is kept on level 8.",
    'heart-given':
      'She has said no at last, and then given us her heart of her own will. The rest is on level 9.',
    'heart-returned': 'We sent her heart back down to her, on level 9.',
    'heart-stolen': 'We took her heart, which was the last thing that she had. The rest is on level 9.',
  }),
  reckonings: [
    reckoning(
      'queue-ended',
      'boss',
      boon('armour', -2),
      'Nobody is praying to it. The gilt has begun to lift.',
    ),
    reckoning(
      'favour-asked',
      'boss',
      boon('accuracy', 2),
      'You have something of hers, and it knows just where.',
    ),
    reckoning(
      'name-known',
      'boss',
      boon('accuracy', -2),
      '"Tib," you say. It falters, like someone called in from play.',
    ),
    reckoning(
      'abbot-sent',
      'party',
      boon('armour', 2),
      'The abbot shuffles in front of you, with his arms spread.',
    ),
    reckoning(
      'heart-given',
      'party',
      boon('ward', 3),
      'The heart beats for you, and will not be turned against you.',
    ),
    reckoning(
      'heart-returned',
      'boss',
      damage('450'),
      'Something beats inside the shell, and cracks run out from it.',
    ),
    reckoning('heart-stolen', 'boss', boon('might', 3), 'It hears its own heart, in your baggage.'),
  ],
  endings: [
    ...byFlag({
      'heart-given':
        'The town puts up a small stone to her, with one word on it. Pilgrims come a long way, ask for things, read the stone, and go home oddly cheered. The word is NO.',
      'heart-returned':
        'Her heart is where it belongs, and has been allowed to stop. You bury her with nothing missing that matters, and tell nobody where.',
      'heart-stolen':
        'The heart goes on beating. In town a beggar asks you for a penny, and you have given him your cloak before you can think. He mentions that he has no boots.',
      'name-known':
        'Her sister comes down with a shawl, and puts it round her. "Look at the state of you," she says. "Come on. It is getting dark."',
    }),
    {
      text: 'By the time that you reach town, the pardoner is selling patches from her habit. He has already sold enough to rig a ship.',
    },
  ],
};

export const SHRINE_CHAPTERS: readonly Story[] = chaptersOf(SHRINE_TALE, [
  {
    name: 'pardoner',
    title: 'The Pardoner',
    depth: 1,
    text: '"She gave whatever she was asked for," says the pardoner, "and people asked." He has fourteen of her fingers, all genuine. One leg of his stall is propped on a child\'s clog.',
    choices: [
      choice(
        'Ask about the clog',
        say(
          '"That? Only something she wore. Gave it to a beggar when she was five, and hopped home. Take it, there is no demand."',
        ),
        give('childs-clog'),
        flag('clog-found'),
        learn(30),
      ),
      paying(
        15,
        'Touch a finger, for 15 gold',
        say('The dreadful thing is that it works. He packs up, having made a sale.'),
        fate('all', heal('all')),
        bless('mending', 300),
        flag('finger-bought'),
      ),
      choice('Keep your hands in your pockets'),
    ],
  },
  {
    name: 'pilgrims',
    title: 'The Queue',
    depth: 2,
    text: 'Dead pilgrims stand in line at a hatch, each with a small knife and a good reason. "It is not for myself," says the nearest. They all say that. They look as if they would hate to lose their places.',
    choices: [
      choice(
        'Tell them that there is nothing left',
        check(
          'piety',
          13,
          [
            say(
              '$who asks whether anyone has ever brought her anything. There is a long silence, and the queue thins from the back.',
            ),
            flag('queue-ended'),
            learn(100),
          ],
          [say('They take $who for someone pushing in.'), fight('lost-mourner', 6, 'queue-ended')],
        ),
      ),
      choice(
        'Wait your turn, and ask for luck',
        say(
          'The hatch opens, and $who is handed an eyelash. A long way down, something notes where it went.',
        ),
        fate('one', gift('luck', 1)),
        flag('favour-asked'),
      ),
      choice('Go round them'),
    ],
  },
  {
    name: 'choir',
    title: 'The Choir',
    depth: 4,
    text: 'The choir asked for her voice, and keeps it in a jar. They stand round it, asleep, with their mouths open. There is about enough left for one hymn, or for a few words of her own.',
    choices: [
      choice(
        'Steal the jar',
        give('stoppered-voice'),
        flag('voice-taken'),
        check(
          'agility',
          14,
          [say('$who leaves a jar of pickles. It may be years before they notice.'), learn(220)],
          [say('The jar says "Oh!" The choir wakes, in four parts.'), fight('ghoul', 4)],
          NIMBLE,
        ),
      ),
      choice(
        'Draw the stopper, and listen',
        say('It is a plain voice, and tired. You have never felt so well, or so much like thieves.'),
        fate('all', heal('all'), refresh(4)),
        flag('voice-spent'),
        learn(120),
      ),
      choice('Let them sleep'),
    ],
  },
  {
    name: 'saints-sister',
    title: 'The Sister',
    depth: 6,
    text: 'An old shade sits with one small clog in her lap. "She gave away her name, even. But I have it safe. It is a little bit, turned round. If you are only more pilgrims, I shall scream."',
    choices: [
      offering(
        'childs-clog',
        'Give her the other clog',
        say(
          'She stands the two side by side. "Oh, Tib," she says. Nobody has ever brought anything back before. She makes you take her ring.',
        ),
        give('ring-of-warding'),
        flag('name-known'),
        learn(600),
      ),
      ...['"Dot"', '"Mite"'].map((name) =>
        choice(name, say('"Pilgrims," she says, and screams.'), fate('all', damage('3d6'))),
      ),
      choice(
        '"Tib"',
        say('"Say it to her like that," she says. "As if supper were ready."'),
        flag('name-known'),
        learn(400),
      ),
      choice('Leave her be'),
    ],
  },
  {
    name: 'abbot',
    title: 'The Abbot',
    depth: 7,
    text: '"She never once said no," says the abbot. He has been washing the same knife for centuries. "Of course, the choir had her voice by then." He pushes a purse towards you. "It was nobody\'s fault. Say so."',
    choices: [
      unless(
        'favour-asked',
        'Say that you took nothing, and he took all',
        say(
          'He looks for a way round it, and there is none. He puts down the knife, and asks if he may walk ahead of you.',
        ),
        flag('abbot-sent'),
        learn(600),
      ),
      choice(
        'Hear his confession',
        check(
          'piety',
          18,
          [
            say(
              'It takes four hours, and $who does not help him with any of it. He goes down to say it again to her.',
            ),
            flag('abbot-sent'),
            learn(600),
          ],
          [
            say('He gets as far as "mistakes were made", and calls the brothers.'),
            fight('silent-brother', 5),
          ],
          DEVOUT,
        ),
      ),
      choice(
        'Say so, and take the purse',
        say('"Thank you," he says, and goes on washing.'),
        gold(1000),
        flag('abbot-bribed'),
      ),
      choice('Say nothing'),
    ],
  },
  {
    name: 'saints-heart',
    title: 'The Last Relic',
    depth: 8,
    text: 'Her heart lies on a cushion, beating, beside a shaft that goes down to the rest of her. It would keep a party alive through anything. You have only to ask. It cannot refuse.',
    choices: [
      offering(
        'stoppered-voice',
        'Give it her voice, and then ask',
        say(
          '"No," says the heart. It tries the word again, several ways. "No. Oh, that is lovely." And after a time: "Now you may have it."',
        ),
        give('saints-heart'),
        flag('heart-given'),
        learn(1000),
      ),
      choice(
        'Lower it down the shaft',
        say('The rope goes slack. For the first time, the sound from below is not hunger but pain.'),
        flag('heart-returned'),
        learn(1100),
      ),
      choice(
        'Ask for it',
        say(
          'It comes at once. It is like lifting a bird that has stopped struggling, and $who goes cold to the shoulder.',
        ),
        give('saints-heart'),
        flag('heart-stolen'),
        fate('one', damage('3d8', 'cold')),
      ),
      choice('Ask for nothing'),
    ],
  },
]);
