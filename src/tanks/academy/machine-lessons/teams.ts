import { asm, chapter, maps } from '../lessons/writing.ts';

/** It blocks the road for this many turns, and then drives into the bay ahead of it. */
const dawdler = (turns: number): string =>
  `; It waits, and then clears the road.\n  SET R0, ${turns}\nrest:\n  WAIT\n  DJNZ R0, rest\n  MOV_F\npark:\n  WAIT\n  JMP park\n`;

const GUARD = asm`
  ; It fires at any enemy ahead.
  ; With none, it turns right round.
  look:
    SCAN R0, R1
    CMP R1, ENEMY
    JE shoot
    ROT_R
    ROT_R
    JMP look
  shoot:
    CMP AMMO, 0
    JE look
    FIRE
    JMP look`;

export const TEAMS = chapter('Melees and teams', [
  {
    name: 'friend-or-foe',
    title: 'Friend or foe',
    text: [
      'Up to eight tanks can share a field, and they can be in **teams**. Your teammates stand on a ring of your colour. A bullet does not care: it costs a friend 1 HP, just as it does an enemy.',
      'So `SCAN` has one more answer. A teammate is `ALLY`, and it hides whatever is behind it. "Not a wall" no longer means "fire", and "not an enemy" no longer means "a wall".',
      asm`
        look:
          SCAN R0, R1
          CMP R1, ALLY
          JE look  ; until it has gone`,
    ],
    picture: {
      after: 2,
      caption: '`SCAN` gives 3 and `ALLY` here. It cannot see the enemy, and a shot would not reach it.',
      parts: [
        {
          kind: 'field',
          map: '........ >..n...W',
          notes: [
            [3, 0, 'ALLY'],
            [6.7, 0, 'hidden'],
          ],
          arrows: [
            [
              [0.8, 1],
              [2.1, 1],
            ],
          ],
        },
      ],
    },
    task: 'Follow the road, which bends only to the right, and destroy the enemy. A teammate is in the way, but will move. Do not hit it, and do not turn back: there is no time for that.',
    goal: 'destroy',
    forgives: ['AMMO'],
    turnLimit: 70,
    layouts: [
      { map: '#########.# >........n. ##########. ##########. #######E...', ally: dawdler(22) },
      { map: '>.........s..N ##########.###', ally: dawdler(30) },
      { map: 'E########## .########## ..s.......< ##.########', ally: dawdler(19) },
    ],
    starter: asm`
      ; This fires at any tank.
      look:
        SCAN R0, R1
        CMP R1, WALL
        JNE shoot
        CMP R0, 1
        JG drive
        ROT_R
        JMP look
      drive:
        MOV_F
        JMP look
      shoot:
        FIRE
        JMP look`,
    hints: [
      'There are three cases now: fire at `ENEMY`, wait for `ALLY`, and steer by a `WALL`.',
      'Looking takes a turn, so to wait you need only look again.',
      'Straight after the `SCAN`, add `CMP R1, ALLY` and `JE look`.',
    ],
    solution: asm`
      look:
        SCAN R0, R1
        CMP R1, ALLY
        JE look
        CMP R1, ENEMY
        JE shoot
        CMP R0, 1
        JG drive
        ROT_R
        JMP look
      drive:
        MOV_F
        JMP look
      shoot:
        FIRE
        JMP look`,
    par: { size: 13, turns: 163 },
  },
  {
    name: 'radio',
    title: 'On the radio',
    text: [
      'A team often runs one program in every tank. The sensor `ID` tells them apart: it is 0 in the first, 1 in the next, and so on. Compare it, and each can take a job of its own.',
      'They share no registers or memory, but each has one **radio word**. `SEND R0` sets yours, and `RECV R1, 1` reads that of the tank whose `ID` is 1. Neither takes a turn.',
      'A word is heard from the turn after it was sent, and stays until the next `SEND`. Before the first, it is 0.',
      asm`
          SEND PY     ; say where I am
          WAIT        ; let it travel
          RECV R0, 1  ; where is ID 1?`,
    ],
    picture: {
      after: 3,
      caption: 'One tank runs `SEND 7` in turn 2. Its teammates hear 7 from turn 3 on.',
      parts: [
        {
          kind: 'cells',
          title: 'sends',
          cells: ['', 7, '', ''],
          names: { 0: 'turn 1', 1: 'turn 2', 2: 'turn 3', 3: 'turn 4' },
          marked: [1],
        },
        { kind: 'cells', title: 'heard', cells: [0, 0, 7, 7], marked: [2, 3] },
      ],
    },
    task: 'Both tanks run your program: Blue is ID 0, and Red, its teammate here, is ID 1. The flag is as far from Blue as the wall is from Red. Have Red measure that, and Blue stop on the flag.',
    needs: ['RECV'],
    layouts: maps(
      '>...*....... ############ e...########',
      '>........*.. ############ e........###',
      '>.....*..... ############ e.....######',
    ),
    starter: asm`
      ; Both tanks measure.
        SCAN R0, R1
      ; Tell the other, and listen.

      ; Only ID 0 should drive.
      drive:
        MOV_F
        DJNZ R0, drive
      end:`,
    hints: [
      'It does no harm if both tanks send. Then wait a turn, and read the word of ID 1.',
      'ID 1 would drive into its wall. Compare `ID` with 0, and jump to the end if it is not.',
      'After the `SCAN`, write `SEND R0`, `WAIT`, `CMP ID, 0`, `JNE end` and `RECV R0, 1`.',
    ],
    solution: asm`
        SCAN R0, R1
        SEND R0
        WAIT
        CMP ID, 0
        JNE end
        RECV R0, 1
      drive:
        MOV_F
        DJNZ R0, drive
      end:`,
    par: { size: 8, turns: 25 },
  },
  {
    name: 'melee',
    title: 'Last tank standing',
    text: [
      'In a **melee**, every tank is for itself, and the last one alive wins. A duel rewards firing first. A melee rewards not being there: while you face one enemy, another has your back in its sights.',
      'So get out of the crossfire, and let the others wear each other down. Then come at them from the side. A destroyed tank leaves the field, and stops no more bullets.',
      '`PING` finds the nearest enemy that is alive. That changes as you drive and as tanks fall, so ask again at every step.',
    ],
    picture: {
      after: 2,
      caption: 'One step takes you off their row. The bullet that was meant for you then hits an enemy.',
      parts: [
        {
          kind: 'field',
          map: 'E...v...E .........',
          notes: [[5.8, 1, 'safe']],
          arrows: [
            [
              [0.8, 0],
              [3.2, 0],
            ],
            [
              [4, 0.6],
              [4, 1.3],
            ],
          ],
        },
      ],
    },
    task: 'Be the last tank alive, without being hit. The enemies never move, and fire only along their row.',
    goal: 'destroy',
    forgives: ['AMMO'],
    turnLimit: 80,
    layouts: [
      'E...v...W...W .............',
      'E..E...v...W. .............',
      '.E...W.E.v..W .............',
    ].map((map) => ({ map, enemy: GUARD })),
    starter: asm`
      ; Good enough for a duel.
        ROT_L
      shoot:
        FIRE
        JMP shoot`,
    hints: [
      'Drive off the row at once, and turn to face east. Now `MOV_F` adds 1 to `PX`, and `MOV_B` takes 1 away.',
      'In a loop, `PING` and compare its x with `PX`. Take one step towards it. If they are equal, turn north, fire three times, and turn back.',
      'After `MOV_F` and `ROT_L`, the loop begins `PING R0, R1`, `CMP R0, PX`, `JG east` and `JL west`. Each of the three cases ends with a jump back to the `PING`.',
    ],
    solution: asm`
        MOV_F
        ROT_L
      hunt:
        PING R0, R1
        CMP R0, PX
        JG east
        JL west
        ROT_L
        FIRE
        FIRE
        FIRE
        ROT_R
        JMP hunt
      east:
        MOV_F
        JMP hunt
      west:
        MOV_B
        JMP hunt`,
    par: { size: 16, turns: 160 },
  },
]);
