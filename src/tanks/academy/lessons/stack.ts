import { asm, chapter, maps } from './writing.ts';

export const STACK = chapter('The stack', [
  {
    name: 'the-stack',
    title: 'Save it for later',
    text: [
      'Four registers soon run out. The **stack** is a pile with room for 32 more numbers. `PUSH` puts a copy of a number on top, and `POP` takes the top one off, into a register.',
      asm`
        PUSH R0    ; keep it safe
        SET R0, 0  ; use R0 for a while
        POP R0     ; and have it back`,
      '`CALL` keeps its way back on the same pile. So a subroutine must pop whatever it pushed before it reaches `RET`.',
    ],
    picture: {
      caption: 'After `PUSH 4` and `PUSH 9`, the 9 is on top, and is the first to come off.',
      parts: [
        {
          kind: 'stack',
          frames: [
            {
              words: [
                [9, 'pushed last'],
                [4, 'pushed first'],
              ],
            },
          ],
          marked: [0],
        },
      ],
    },
    task: 'Drive to the checkpoint, then reverse to the flag. Keep the distance on the stack.',
    goal: 'finish',
    needs: ['PUSH', 'POP'],
    layouts: maps('..*>..+', '.*>......+', '...*>.+'),
    starter: asm`
        SCAN R0, R1
        SUB R0, 1
      out:
        MOV_F
        DJNZ R0, out
      ; Oh dear: R0 is 0 by now.
      home:
        MOV_B
        DJNZ R0, home`,
    hints: [
      'The first loop uses up `R0`. Push it before then, and pop it just above `home:`.',
      'The flag is one tile behind your start, so the way home is as long as the scan said. Push `R0` before the `SUB`.',
    ],
    solution: asm`
        SCAN R0, R1
        PUSH R0
        SUB R0, 1
      out:
        MOV_F
        DJNZ R0, out
        POP R0
      home:
        MOV_B
        DJNZ R0, home`,
    par: { size: 8, turns: 30 },
  },
  {
    name: 'retracing',
    title: 'A trail of crumbs',
    text: [
      'Numbers come off the stack in the opposite order to the one they went on in: last in, first out. Push 3, 5 and 2, and you pop 2, 5 and 3.',
      'That is just the order for finding your way home. Push the length of each straight on the way out. On the way back, undo each thing that you did, starting with the last.',
    ],
    picture: {
      caption: 'The stack turns a list round.',
      parts: [
        {
          kind: 'cells',
          title: 'pushed',
          cells: [3, 5, 2],
          names: { '0': '1st', '1': '2nd', '2': '3rd' },
          marked: [2],
        },
        { kind: 'cells', title: 'popped', cells: [2, 5, 3], marked: [0] },
      ],
    },
    task: 'Drive the three straights to the checkpoint, then go back and stop on the flag.',
    goal: 'finish',
    needs: ['PUSH', 'POP'],
    layouts: maps(
      '####.# *>...# ####.# ##+...',
      '######.## *>.....## ######.## ######.## ###+.....',
      '###.# *>..# ###.# ###.# +....',
    ),
    starter: asm`
        SET R2, 3
      out:
        SCAN R0, R1
        SUB R0, 1
        PUSH R0
      ahead:
        MOV_F
        DJNZ R0, ahead
        ROT_R
        DJNZ R2, out
      ; Three lengths are on the stack.
      ; Now undo the three straights.

        MOV_B  ; one more, to the flag`,
    hints: [
      'Each straight was “drive forward, turn right”. Undoing it is “turn left, reverse”.',
      'Write another loop that runs three times. In it: `ROT_L`, `POP R0`, and an inner loop that reverses `R0` tiles.',
      'The lines are `SET R2, 3`, `home:`, `ROT_L`, `POP R0`, `back:`, `MOV_B`, `DJNZ R0, back` and `DJNZ R2, home`.',
    ],
    solution: asm`
        SET R2, 3
      out:
        SCAN R0, R1
        SUB R0, 1
        PUSH R0
      ahead:
        MOV_F
        DJNZ R0, ahead
        ROT_R
        DJNZ R2, out
        SET R2, 3
      home:
        ROT_L
        POP R0
      back:
        MOV_B
        DJNZ R0, back
        DJNZ R2, home
        MOV_B`,
    par: { size: 15, turns: 82 },
  },
]);
