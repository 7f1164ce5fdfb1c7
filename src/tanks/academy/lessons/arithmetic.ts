import { asm, chapter, maps } from './writing.ts';

export const ARITHMETIC = chapter('Arithmetic', [
  {
    name: 'multiplying',
    title: 'Multiplying',
    text: [
      '`MUL` multiplies a register, in the same way that `ADD` adds to one.',
      asm`
        SET R2, 6
        MUL R2, 7  ; R2 is now 42`,
      'Your tank is in the corner of a room. From there, the distance to the far wall is the same as the number of tiles along that side.',
    ],
    task: 'Put the number of tiles in the room in `R0`.',
    goal: 'finish',
    layouts: [
      { map: '>... .... ....', registers: { R0: 12 } },
      { map: '>...... .......', registers: { R0: 14 } },
      { map: '>.... ..... ..... .....', registers: { R0: 20 } },
    ],
    starter: asm`
      SCAN R0, R1  ; the width`,
    hints: [
      'The number of tiles is the width times the height. Turn right to measure the height.',
      'Scan the height into `R2`, so as not to lose the width. Then `MUL R0, R2`.',
    ],
    solution: asm`
      SCAN R0, R1
      ROT_R
      SCAN R2, R1
      MUL R0, R2`,
    par: { size: 4, turns: 9 },
  },
  {
    name: 'dividing',
    title: 'Halfway there',
    text: [
      '`DIV` divides. A register holds only whole numbers, so the answer is rounded down.',
      asm`
        SET R2, 14
        DIV R2, 4  ; 3, not 3.5`,
      'Dividing by 0 has no answer, and stops your tank for good.',
    ],
    task: 'Stop on the flag, in the middle of the road.',
    goal: 'finish',
    layouts: maps('>..*...', '>.....*......', '>.*..'),
    starter: asm`
        SCAN R0, R1
        SUB R0, 1
      step:
        MOV_F
        DJNZ R0, step`,
    hints: [
      'On layout 1 the wall is at distance 7, and the flag is 3 steps away.',
      '7 divided by 2 rounds down to 3. So `DIV R0, 2` can take the place of the `SUB`.',
    ],
    solution: asm`
        SCAN R0, R1
        DIV R0, 2
      step:
        MOV_F
        DJNZ R0, step`,
    par: { size: 4, turns: 14 },
  },
  {
    name: 'remainders',
    title: 'Clock sums',
    text: [
      '`MOD` gives the **remainder**: what is left over after dividing. It makes numbers go round, as the hours on a clock do. `MOD` by 40 always gives 0 to 39, just like the columns.',
      asm`
        SET R2, 43
        MOD R2, 40  ; 3
        SET R2, -1
        MOD R2, 40  ; 39`,
      'The enemy’s column minus yours says how far east it is. That goes below 0 when the way east leads through the wrap.',
    ],
    picture: {
      caption: 'After 39, the remainder starts again at 0.',
      parts: [
        { kind: 'cells', title: 'number', cells: [38, 39, 40, 41, 42, 43] },
        { kind: 'cells', title: 'MOD 40', cells: [38, 39, 0, 1, 2, 3], marked: [2, 3, 4, 5] },
      ],
    },
    task: 'Put in `R0` how many columns east of you the enemy is, counting through the wrap if need be.',
    goal: 'finish',
    rulers: true,
    layouts: [
      { map: '.....>......N...........................', registers: { R0: 7 } },
      { map: '..N................................>....', registers: { R0: 7 } },
      { map: '..........N.........>...................', registers: { R0: 30 } },
    ],
    starter: asm`
      PING R0, R1
      SUB R0, PX`,
    hints: [
      'On layout 2, 2 minus 35 is -33. Counted round a field of 40 columns, that is the same as 7.',
      'Add `MOD R0, 40` at the end.',
    ],
    solution: asm`
      PING R0, R1
      SUB R0, PX
      MOD R0, 40`,
    par: { size: 3, turns: 3 },
  },
  {
    name: 'overflow',
    title: 'Too big to fit',
    text: [
      'A register has room for the numbers from -32768 to 32767. Add 1 to 32767 and it rolls over to -32768. This is **overflow**, and the program carries on as if nothing had happened.',
      'There is a fifth register, `ACC`, where the tank leaves you a warning. It starts at 0. An answer that is too high sets it to 1, and one that is too low sets it to -1. An answer that fits leaves it alone.',
      '`SCAN` also copies the kind of thing that it saw into `ACC`. So in a longer program, set it to 0 before a sum that you mean to check.',
    ],
    picture: {
      caption: 'Counting up past the highest number leads to the lowest.',
      parts: [
        {
          kind: 'cells',
          cells: [32766, 32767, -32768, -32767],
          marked: [1, 2],
          pointers: { '2': 'overflow' },
        },
      ],
    },
    task: 'Put your column times 1500 in `R0`. If that is too big to fit, put 32767 there instead.',
    goal: 'finish',
    rulers: true,
    layouts: [
      { map: '>......', registers: { R0: 24000 } },
      { map: '......>', registers: { R0: 32767 } },
      { map: '.....>.', registers: { R0: 31500 } },
      { map: '............>', registers: { R0: 32767 } },
    ],
    starter: asm`
      SET R0, PX
      MUL R0, 1500`,
    hints: [
      'On layout 2, 22 times 1500 is 33000, which does not fit. Look at `ACC` in the debugger.',
      'After the `MUL`, compare `ACC` with 0. If they are equal, jump over a line that sets `R0` to 32767.',
    ],
    solution: asm`
        SET R0, PX
        MUL R0, 1500
        CMP ACC, 0
        JE done
        SET R0, 32767
      done:`,
    par: { size: 5, turns: 0 },
  },
]);
