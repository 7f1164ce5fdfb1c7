import { asm, chapter, maps } from '../lessons/writing.ts';
import { sniper } from './sniper.ts';

const BLIND_DRIVE = asm`
    SET R0, 12
  drive:
    MOV_F
    DJNZ R0, drive
    HALT`;

export const INTERRUPTS = chapter('Interrupts', [
  {
    name: 'interrupts',
    title: 'After a bump',
    text: [
      'So far, a program has had to keep looking for trouble. An **interrupt** lets the trouble call you. After `ON BUMP, label`, whenever you drive into something, the machine breaks off and jumps to that label. `ON HIT` does the same when you lose HP.',
      'The code there is a **handler**. It ends with `IRET`, and the program carries on from where it was, none the wiser. This one dodges:',
      asm`
          ON HIT, dodge
        shoot:
          FIRE
          JMP shoot
        dodge:
          ROT_L
          MOV_F
          ROT_R
          IRET`,
      'The machine keeps `PC` and the last comparison on the stack for you, and nothing else. So a handler must not spoil a register that the program is using: push it first, or use another.',
    ],
    picture: {
      caption: 'No instruction jumps to the handler. The bump does, and `IRET` goes back.',
      parts: [
        {
          kind: 'flow',
          boxes: ['MOV_F', 'DJNZ R0, drive', 'bend: find the way', 'IRET'],
          jumps: [
            { from: 0, to: 2, label: 'bump' },
            { from: 3, to: 1, label: 'back' },
          ],
          stops: [1, 3],
          marked: [2, 3],
        },
      ],
    },
    task: 'The flag is 12 tiles along the road, but the loop knows nothing of bends. Leave it as it is, and add a handler that steers, and takes the step that failed.',
    needs: ['ON', 'IRET'],
    fixed: BLIND_DRIVE,
    forgives: ['WALL'],
    layouts: maps(
      '>...###### ###.###### ###.....## #######.## #######.*.',
      '####.....*. ####.###### ####.###### >....######',
      '>.....# #####.# #####.# .*....#',
    ),
    starter: `; Say what to do on a bump.\n\n${BLIND_DRIVE}\nbend:\n; Face the open way, and go on.\n`,
    hints: [
      'Put `ON BUMP, bend` at the top. In the handler, turn right and scan. If that way is blocked too, turn round.',
      'The loop is counting in `R0`, so scan into `R2` and `R3`. It has also counted the step that failed, so the handler should take that step for it.',
      'The handler is `ROT_R`, `SCAN R2, R3`, `CMP R2, 1`, `JNE .open`, `ROT_L`, `ROT_L`, `.open:`, `MOV_F` and `IRET`.',
    ],
    solution: `  ON BUMP, bend\n${BLIND_DRIVE}${asm`
      bend:
        ROT_R
        SCAN R2, R3
        CMP R2, 1
        JNE .open
        ROT_L
        ROT_L
      .open:
        MOV_F
        IRET`}`,
    par: { size: 13, turns: 70 },
  },
  {
    name: 'spotting',
    title: 'Incoming!',
    text: [
      'An interrupt tells you once you are hit, which is a little late. To know beforehand, you have to keep asking, and that is called **polling**.',
      '`SPOT` looks all round for a bullet that is flying at you. It gives the distance and the way that it flies, or two zeros if there is none. Like `SCAN`, it takes a turn. The sensor `TURN` counts the turns, from 1.',
      asm`
        watch:
          SPOT R0, R1
          CMP R0, 0
          JE watch
          MOV_B  ; out of its way`,
      'Your tank has a few more instruments. After a `PING`, `EDIR` is the way that the enemy faced. The radio is for teams: `SEND R0` offers a number, and from the next turn `RECV R1, 0` reads the number of the teammate whose `ID` is 0.',
    ],
    picture: {
      after: 2,
      caption: 'A bullet flies two tiles a turn. `SPOT` gives 6 here, which leaves time to step aside.',
      parts: [
        {
          kind: 'cells',
          cells: ['you', '', '', '', '', '', '←'],
          from: 0,
          names: { 6: 'bullet' },
          marked: [6],
        },
      ],
    },
    task: 'A sniper keeps lining up with you. Step forward once for each bullet, and end your program at turn 50. You will then be on the flag.',
    needs: ['SPOT'],
    layouts: [
      { map: '.......... .......... *......... .......... .......... ^........N', enemy: sniper(3), seed: 1 },
      { map: '.......... .......... .......... .........* .......... N........^', enemy: sniper(2), seed: 2 },
      { map: '.......... *......... .......... .......... .......... ^........N', enemy: sniper(4), seed: 3 },
    ],
    starter: asm`
      watch:
        WAIT
        CMP TURN, 50
        JL watch`,
    hints: [
      'Spend each turn on `SPOT` in place of `WAIT`. A distance of 0 means that all is calm.',
      'Jump over the step when it is calm, but not over the look at the clock.',
      'In place of `WAIT`, write `SPOT R0, R1`, `CMP R0, 0`, `JE calm`, `MOV_F` and `calm:`.',
    ],
    solution: asm`
      watch:
        SPOT R0, R1
        CMP R0, 0
        JE calm
        MOV_F
      calm:
        CMP TURN, 50
        JL watch`,
    par: { size: 6, turns: 150 },
  },
]);
