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
  MARTIAL,
  offering,
  paying,
  say,
} from '../stories/story.ts';
import { byFlag, chaptersOf, reckoning } from './tale.ts';

export const FORTRESS_TALE: Tale = {
  name: 'until-relieved',
  title: 'Until Relieved',
  theme: 'fortress',
  boss: 'iron-castellan',
  rumour:
    'The Castellan was told to hold until relieved. The war has been over for six hundred years. A courier was sent to say so, and got as far as the first level.',
  notes: byFlag({
    'orders-carried':
      "We carry the Castellan's orders, sealed. His lieutenant takes the post on level 9. A sentry stands on level 3.",
    'orders-read':
      'The orders say that both sides have made peace, but with the seal broken no officer will take them. A sentry stands on level 3.',
    'watchword-known': 'The watchword is "home". The paymaster sits on level 4.',
    'alarm-raised':
      'We gave the wrong watchword, and the Castellan knows that we are coming. The paymaster sits on level 4.',
    'garrison-paid':
      'The garrison has been paid off. The armourer who keeps the Castellan going is on level 6.',
    'pay-stolen': "We stole the garrison's pay. The armourer who keeps the Castellan going is on level 6.",
    'rivet-known': 'There is a soft rivet under his left arm. The enemy is still digging, on level 7.',
    'plate-taken': "We wear the Castellan's spare plates. The enemy is still digging, on level 7.",
    'siege-lifted': 'The besiegers have gone home. The lieutenant keeps the last door, on level 9.',
    'mine-fired':
      "We fired the mine under the Castellan's hall. The lieutenant keeps the last door, on level 9.",
    'orders-delivered':
      'The orders are delivered, late. The Castellan has read them, and says that they are a trick.',
    'colours-seized': 'We took the colours by force. The Castellan will want them back.',
  }),
  reckonings: [
    reckoning(
      'alarm-raised',
      'boss',
      boon('armour', 2),
      'He has had six floors of warning, and has used them.',
    ),
    reckoning(
      'garrison-paid',
      'party',
      boon('accuracy', 2),
      'He calls for the archers. They have been paid, and have gone.',
    ),
    reckoning(
      'pay-stolen',
      'boss',
      boon('might', 2),
      '"Looters," he says. "I know what to do about looters."',
    ),
    reckoning('rivet-known', 'boss', boon('armour', -2), 'He raises his arm, and there is the rivet.'),
    reckoning('plate-taken', 'party', boon('armour', 2), 'You buckle on his own spare plates.'),
    reckoning(
      'siege-lifted',
      'party',
      boon('ward', 2),
      'The digging has stopped. He keeps breaking off to listen for it.',
    ),
    reckoning(
      'mine-fired',
      'boss',
      damage('420'),
      'He has been holding up the roof since you fired the mine. It has told on him.',
    ),
    reckoning(
      'orders-delivered',
      'boss',
      boon('accuracy', -3),
      'The orders are in his fist. He knows the seal, and his hand is not steady.',
    ),
    reckoning('colours-seized', 'boss', boon('accuracy', 2), 'He sees who is wearing the colours.'),
  ],
  endings: [
    ...byFlag({
      'orders-delivered':
        'The lieutenant opens the day book, and writes under two hundred thousand entries of "No change" the one word "Relieved". She blots it. Then there is only the book.',
      'siege-lifted':
        'That spring, two columns of old soldiers are seen on the north road at dusk, in different coats. They are arguing about the way.',
      'mine-fired':
        'The histories are corrected: the place fell to a mine, after a siege of six hundred years. The side that won no longer exists.',
      'pay-stolen':
        'The garrison stays at its posts, since no soldier leaves while he is owed. On pay days you hear boots outside the inn, forming a queue.',
    }),
    {
      text: 'On the upper floors the sentries are changed at the usual hour. Nobody has told them, and they would not believe it.',
    },
  ],
};

export const FORTRESS_CHAPTERS: readonly Story[] = chaptersOf(FORTRESS_TALE, [
  {
    name: 'courier',
    title: 'The Courier',
    depth: 1,
    text: "A skeleton in riding boots lies facing inwards, with one of the garrison's arrows in it. It still holds up a letter, for the Castellan's eyes only. The seal is solid gold.",
    choices: [
      choice(
        'Carry it on, sealed',
        say('The arm drops, with something like relief.'),
        give('sealed-orders'),
        flag('orders-carried'),
        learn(30),
      ),
      choice(
        'Pocket the seal, and read it',
        say(
          '"Peace signed. Nobody won. Tell both sides, and come home." The paper falls to dust as you finish.',
        ),
        gold(90),
        flag('orders-read'),
      ),
      choice('Step over him'),
    ],
  },
  {
    name: 'watchword',
    title: 'The Watchword',
    depth: 3,
    text: '"Watchword," says the sentry, one hand on the alarm. He has a poor memory, and keeps glancing at the first letters of the standing orders: Hold the gate. Obey the horn. Mend the wall. Endure.',
    choices: [
      ...['"Hold"', '"Iron"'].map((word) =>
        choice(
          word,
          say('"That was never it," he says, and rings until the rope breaks.'),
          flag('alarm-raised'),
          fight('bone-archer', 4),
        ),
      ),
      choice(
        '"Home"',
        say('"That is it," he says. "I always forget. What is it, do you know? Is it a place?"'),
        flag('watchword-known'),
        learn(200),
      ),
      choice('Say that you will come back with it'),
    ],
  },
  {
    name: 'paymaster',
    title: 'The Paymaster',
    depth: 4,
    text: 'The pay has been counted out in rows since the siege began. "It is two hundred short," says the paymaster, "and I cannot issue it short. They would all go home, you see, if they were paid."',
    choices: [
      paying(
        200,
        'Make up the 200 gold',
        say('A bugle sounds. All round you, in the walls, there is a noise of packing.'),
        flag('garrison-paid'),
        learn(340),
      ),
      choice(
        'Go through his sums',
        check(
          'intellect',
          16,
          [
            say(
              '$who finds a two that should have been carried. He is silent for a while, and then sends for the bugler.',
            ),
            flag('garrison-paid'),
            learn(240),
          ],
          [
            say('$who makes it three hundred short. He shuts the window, on a finger.'),
            fate('one', damage('1d6')),
          ],
        ),
      ),
      choice(
        'Sweep the table into a sack',
        say('"Now it is a great deal short," he says, and writes down your descriptions.'),
        gold(600),
        flag('pay-stolen'),
      ),
      choice('Leave him counting'),
    ],
  },
  {
    name: 'armourer',
    title: 'The Armourer',
    depth: 6,
    text: '"A hand first," says the armourer. "Then a knee. Whatever wore out, he had me do in iron. I did the last bit ninety years ago, and I do not think he noticed." Spare plates hang behind her, under guard.',
    choices: [
      knowing(
        'watchword-known',
        'Give the watchword',
        say(
          'She has not heard it said like that for a long time. "Under the left arm," she says. "I used lead. I thought that he might want a way out."',
        ),
        flag('rivet-known'),
        learn(500),
      ),
      choice(
        'Study her drawings',
        check(
          'intellect',
          15,
          [
            say('$who points to one rivet, under the left arm. She looks away, and nods.'),
            flag('rivet-known'),
            learn(350),
          ],
          [
            say('$who leans closer, and on the forge. She rolls up the drawings.'),
            fate('one', damage('3d6', 'fire')),
          ],
          MARTIAL,
        ),
      ),
      choice(
        'Take the spare plates from the guard',
        say('"Mind the edges," she says.'),
        fight('oathbreaker', 4, 'plate-taken'),
      ),
      choice('Let her work'),
    ],
  },
  {
    name: 'sappers',
    title: 'The Enemy',
    depth: 7,
    text: 'A pick comes through the wall, and then a skull in a foreign cap. "Six hundred years," it says, "but we are right under him. Has anyone a light? You may want to stand back."',
    choices: [
      knowing(
        'orders-read',
        'Tell them what the orders said',
        say(
          '"Nobody?" he says. He passes it back down the tunnel, and you hear it go a long way. They leave you the war chest.',
        ),
        flag('siege-lifted'),
        learn(700),
        CHEST,
      ),
      choice(
        'Talk them into going home',
        check(
          'piety',
          17,
          [
            say(
              '$who describes the fields up there, and who farms them now. One by one, the picks are laid down.',
            ),
            flag('siege-lifted'),
            learn(600),
          ],
          [say('"That is just what the garrison would say."'), fight('wraith', 4)],
        ),
      ),
      choice(
        'Give them a light',
        say('There was not room to stand back. Far below, something takes the weight of a roof.'),
        fate('all', damage('3d6')),
        flag('mine-fired'),
        learn(400),
      ),
      choice('Say that you have no light'),
    ],
  },
  {
    name: 'lieutenant',
    title: 'The Lieutenant',
    depth: 9,
    text: 'An officer sits darning a flag, between two ranks of guards. "I may hand over the colours to the relief, or lose them to the enemy," she says. "I no longer mind which. Which are you?"',
    choices: [
      offering(
        'sealed-orders',
        'Deliver the orders',
        say(
          'She signs for them, and notes the delay. Then she bites off her thread, and folds the flag into your hands.',
        ),
        give('unstruck-colours'),
        flag('orders-delivered'),
        learn(1200),
      ),
      knowing(
        'garrison-paid',
        'Point out that the garrison has gone',
        say('"So it is only him and me," she says. "And I was paid too." She leaves the flag on the chair.'),
        give('unstruck-colours'),
        learn(700),
      ),
      choice(
        'Say that you are the enemy',
        say('"Thank you," she says, and lets go of the flag. The guards mind a good deal.'),
        give('unstruck-colours'),
        flag('colours-seized'),
        fight('housecarl', 5),
      ),
      choice('Say that you have not decided'),
    ],
  },
]);
