import type { Story, Tale } from '../../rules/definitions/stories.ts';
import { boon, damage, gift } from '../effects.ts';
import {
  check,
  choice,
  DEVOUT,
  fate,
  fight,
  flag,
  give,
  gold,
  knowing,
  learn,
  NIMBLE,
  offering,
  say,
} from '../stories/story.ts';
import { byFlag, chaptersOf, reckoning } from './tale.ts';

export const CRYPT_TALE: Tale = {
  name: 'not-yet',
  title: 'Not Yet',
  theme: 'crypt',
  boss: 'unburied-king',
  rumour:
    'The old king built a tomb for every one of his subjects, and is building still. His gravedigger waits on the first level, and will tell anyone about it.',
  notes: byFlag({
    'cord-taken': "We carry the king's measure, to show at his door on level 9. His queen lies on level 3.",
    'digger-robbed':
      "We took the gravedigger's fee, so the grave is no longer paid for. The queen lies on level 3.",
    'queen-promised':
      'We promised the queen to send her husband to bed. She says that he hid something noisy on level 5.',
    'queen-robbed':
      "We have the queen's pearls, and the king will know them. He hid something of his own on level 5.",
    'clapper-found':
      "We have the tongue of the masons' bell, which hangs on level 7. The king's physician is on level 6.",
    'clapper-stripped':
      "We stripped the gold from the bell's tongue, and left the rest. The king's physician is on level 6.",
    'death-certified':
      'The king is dead: we have it in writing. His masons still wait for their bell, on level 7.',
    'tonic-drunk': 'One of us has drunk what the king drank. His masons wait for their bell on level 7.',
    'bell-rung': 'The bell has rung, and the tombs are finished. Only the porter is left, on level 9.',
    'bell-cracked':
      'The bell is broken, and the work can never be called done. The porter on level 9 will have heard.',
    announced: 'The porter has given us the spade, and has gone in to announce us.',
  }),
  reckonings: [
    reckoning(
      'queen-promised',
      'party',
      boon('ward', 2),
      'From six floors up, a woman calls his name. His spells lose their thread.',
    ),
    reckoning('queen-robbed', 'boss', boon('might', 3), '"Those," says the king, "are my wife\'s."'),
    reckoning(
      'death-certified',
      'boss',
      damage('360'),
      'You read out the certificate. Four centuries arrive at once.',
    ),
    reckoning('bell-rung', 'boss', boon('armour', -2), 'He listens for the hammers. There are none.'),
    reckoning(
      'bell-cracked',
      'boss',
      boon('armour', 2),
      '"Broken?" he says, delighted. "Then there is work to do."',
    ),
    reckoning('announced', 'party', boon('accuracy', 2), '"The undertakers, sire," says the porter.'),
  ],
  endings: [
    ...byFlag({
      'tonic-drunk':
        'On the way up, one of you stops to look at a bare wall, and remarks that there is room there for another gallery. It would not take long.',
      'bell-rung':
        'The masons have swept up before going. On the last stone, where the date of finishing was left blank, someone has cut today.',
      'queen-promised':
        'When you next pass the queen, she has turned over, and taken most of the shroud. "Cold feet," she says, not to you.',
      'digger-robbed':
        'Nobody comes to fill in the grave, since nobody has been paid to. You do it yourselves. It takes until morning.',
    }),
    {
      text: 'Far off, a few hammers are still going. Nobody has told the masons, and you are not sure who could.',
    },
  ],
};

export const CRYPT_CHAPTERS: readonly Story[] = chaptersOf(CRYPT_TALE, [
  {
    name: 'gravedigger',
    title: 'The Gravedigger',
    depth: 1,
    text: 'A shade sits on a barrow, with his fee beside him, unspent. "I dug it to measure," he says. "His Majesty looked in, and said: not yet. I cannot touch the money until he is in it."',
    choices: [
      choice(
        'Offer to finish the job',
        say(
          'He hands you a knotted cord. "Show that at the door, and they will know you for the trade. And look in on the queen."',
        ),
        give('knotted-cord'),
        flag('cord-taken'),
        learn(30),
      ),
      choice(
        'Take the fee, since he cannot',
        say('"Then it is your job," he says, and fades, taking his tools.'),
        gold(120),
        flag('digger-robbed'),
      ),
      choice('Leave him to wait'),
    ],
  },
  {
    name: 'queens-bed',
    title: 'Half a Tomb',
    depth: 3,
    text: 'The tomb is made for two. The queen keeps to her own side, in the pearls that he gave her. "He said that he would be along directly," she says. "Is he still working?"',
    choices: [
      choice(
        'Swear to send him to bed',
        say('"He will argue. He has hidden the tongue of the bell, you know, two floors down. Like a boy."'),
        flag('queen-promised'),
        learn(120),
      ),
      choice(
        'Take the pearls',
        say('She does not resist. "He chose them himself," she says. "It took him a year."'),
        gold(450),
        flag('queen-robbed'),
      ),
      choice('Tiptoe out'),
    ],
  },
  {
    name: 'felted-bundle',
    title: 'The Felted Bundle',
    depth: 5,
    text: 'A mummy lies curled round a bundle of felt, from which pokes a bronze clapper, banded with gold. The lid is inscribed, in a royal hand: SO THAT IT MAY NEVER RING.',
    choices: [
      choice(
        'Ease the bundle free',
        give('bell-clapper'),
        flag('clapper-found'),
        check(
          'agility',
          15,
          [say('$who leaves a boot in its place. The mummy hugs that instead.'), learn(260)],
          [say('The bronze knocks once against the lid. Other lids answer.'), fight('mummy', 3)],
          NIMBLE,
        ),
      ),
      choice(
        'Peel off the gold, and leave the rest',
        say('Without its bands, the clapper falls quietly in two. The mummy seems relieved.'),
        gold(600),
        flag('clapper-stripped'),
      ),
      choice('Close the lid'),
    ],
  },
  {
    name: 'royal-physician',
    title: 'The Royal Physician',
    depth: 6,
    text: '"He asked how long he had," says the skeleton in the gown. "I meant to be kind. I said: you will see the tombs finished, sire." On the desk are an unsigned certificate, and the last of the king\'s tonic.',
    choices: [
      choice(
        'Persuade him to sign',
        check(
          'intellect',
          14,
          [
            say('$who goes through the symptoms, one by one. "Put like that," he says, and signs.'),
            flag('death-certified'),
            learn(400),
          ],
          [
            say(
              'He would like a second opinion, and rings for his colleagues. The pen is yours if you outlive them.',
            ),
            fight('embalmer', 6, 'death-certified'),
          ],
          DEVOUT,
        ),
      ),
      choice(
        "Drink the king's tonic",
        say(
          '$who feels splendid, and full of plans. "That is how it starts," says the physician, and burns the certificate.',
        ),
        fate('one', gift('vitality', 1)),
        flag('tonic-drunk'),
      ),
      choice('Say that you feel fine'),
    ],
  },
  {
    name: 'tongueless-bell',
    title: 'The Tongueless Bell',
    depth: 7,
    text: 'A bell as big as a cottage swings to and fro in silence. The shades of masons crowd beneath it, looking up. When it rings, the work is done. If it breaks, it never will be.',
    choices: [
      offering(
        'bell-clapper',
        'Hang the clapper, and ring',
        say(
          'One note, felt more than heard. The shades put down their burdens and go home. The last leaves you his hammer.',
        ),
        give('dawn-hammer'),
        flag('bell-rung'),
        learn(700),
      ),
      choice(
        'Ring it with a weapon',
        check(
          'strength',
          18,
          [
            say('$who finds the very spot. The note is thin, but the masons are not fussy.'),
            flag('bell-rung'),
            learn(500),
          ],
          [
            say('It cracks, with a flat and ugly sound. Every face turns from the bell to you.'),
            flag('bell-cracked'),
            fight('wraith', 4),
          ],
        ),
      ),
      choice('Let it swing'),
    ],
  },
  {
    name: 'last-porter',
    title: 'The Last Porter',
    depth: 9,
    text: 'A suit of armour stands in a lodge, with a spade across its arms. "Nine came before you, all with swords," it says. "He has been killed quite often. What are you here for?"',
    choices: [
      offering(
        'knotted-cord',
        "Show the king's measure",
        say('"At last," says the porter. "The trade." It holds out the spade.'),
        give('last-spade'),
        flag('announced'),
        learn(1000),
      ),
      knowing(
        'queen-promised',
        'Say that his wife sent you',
        say('The porter comes to attention so hard that a rivet drops out.'),
        give('last-spade'),
        flag('announced'),
        learn(700),
      ),
      choice(
        'Answer from the heart',
        give('last-spade'),
        check(
          'piety',
          17,
          [
            say(
              '$who speaks of those who fell on the way. "That is new," says the porter, and lets go of the spade.',
            ),
            learn(700),
          ],
          [
            say('"They all said that." It hands over the spade, and rings for someone to take it back.'),
            fight('tomb-golem', 3),
          ],
          ['lord', 'samurai'],
        ),
      ),
      choice('Say that you are only looking'),
    ],
  },
]);
