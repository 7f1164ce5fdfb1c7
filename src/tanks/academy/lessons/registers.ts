import { asm, chapter } from './writing.ts';

export const REGISTERS = chapter('Registers', [
  {
    name: 'registers',
    title: 'Boxes for numbers',
    text: [
      'Your tank can remember numbers. It keeps them in four boxes, called **registers** and named `R0`, `R1`, `R2` and `R3`. Each holds one whole number, and starts at 0.',
      '`SET` puts a number in a register, in place of whatever was there. Name the register first, then the number:',
      asm`
        SET R2, 50  ; R2 now holds 50`,
      '`SET` is not an action. It is only thinking, so it takes no turn. Press Run, and look for the registers in the debugger.',
    ],
    picture: {
      caption: '`SET R2, 50` changes one box, and leaves the others alone.',
      parts: [
        {
          kind: 'cells',
          title: 'before',
          cells: [0, 0, 0, 0],
          names: { '0': 'R0', '1': 'R1', '2': 'R2', '3': 'R3' },
        },
        { kind: 'cells', title: 'after', cells: [0, 0, 50, 0], marked: [2] },
      ],
      after: 3,
    },
    task: 'Stop on the flag, with 7 in `R0` and 12 in `R1`.',
    goal: 'finish',
    core: true,
    layouts: ['>.*', '* . ^'].map((map) => ({ map, registers: { R0: 7, R1: 12 } })),
    starter: asm`
      SET R0, 5
      MOV_F
      MOV_F`,
    hints: [
      'The first line puts the wrong number in `R0`, and nothing fills `R1` yet.',
      'Change the 5 to a 7, and add the line `SET R1, 12`.',
    ],
    solution: asm`
      SET R0, 7
      SET R1, 12
      MOV_F
      MOV_F`,
    par: { size: 4, turns: 4 },
  },
  {
    name: 'sensors',
    title: 'Where am I?',
    text: [
      'The field has 40 columns, numbered 0 to 39 from the left, and 24 rows, numbered 0 to 23 from the top. A lesson uses a small part of it.',
      '`PX` always holds your tank’s column, and `PY` its row. They are **sensors**: registers that the tank fills in by itself. You can read them, but not change them.',
      'In place of a number, `SET` can take a register to copy from:',
      asm`
        SET R3, PY  ; copy my row into R3`,
    ],
    picture: {
      caption: 'For this tank, `PX` is 20 and `PY` is 11.',
      parts: [
        {
          kind: 'field',
          map: '..... ...>. .....',
          rulers: true,
          arrows: [
            [
              [3, -0.4],
              [3, 0.35],
            ],
            [
              [-0.4, 1],
              [2.35, 1],
            ],
          ],
        },
      ],
      after: 2,
    },
    task: 'Copy your column into `R0` and your row into `R1`.',
    goal: 'finish',
    core: true,
    rulers: true,
    layouts: [
      { map: '>.... ..... .....', registers: { R0: 17, R1: 10 } },
      { map: '..... ...>. .....', registers: { R0: 20, R1: 11 } },
      { map: '..... ..... .>...', registers: { R0: 18, R1: 12 } },
    ],
    starter: asm`
      ; Right for layout 1 only.
      SET R0, 17
      SET R1, 10`,
    hints: [
      'The tank starts somewhere else on each layout, so no fixed number can suit them all.',
      'Write `PX` in place of 17, and `PY` in place of 10.',
    ],
    solution: asm`
      SET R0, PX
      SET R1, PY`,
    par: { size: 2, turns: 0 },
  },
  {
    name: 'adding',
    title: 'Adding and taking away',
    text: [
      '`ADD` adds to a register, and `SUB` subtracts from it. The answer replaces what the register held, so a sum is built up a line at a time:',
      asm`
        SET R2, 10  ; R2 is 10
        ADD R2, 5   ; now 15
        SUB R2, PY  ; now 15 less my row`,
    ],
    task: 'Put your column plus your row in `R0`. Put 39 minus your column in `R1`: that is how far you are from the last column.',
    goal: 'finish',
    core: true,
    rulers: true,
    layouts: [
      { map: '>.... ..... .....', registers: { R0: 27, R1: 22 } },
      { map: '..... ....> .....', registers: { R0: 32, R1: 18 } },
      { map: '..... ..... .>...', registers: { R0: 30, R1: 21 } },
    ],
    starter: asm`
      SET R0, PX
      ; Add your row to R0.

      ; Then work out R1.`,
    hints: [
      '`ADD R0, PY` finishes the first sum.',
      'You cannot subtract from a plain number, only from a register. So put 39 in `R1` first.',
      'The last two lines are `SET R1, 39` and `SUB R1, PX`.',
    ],
    solution: asm`
      SET R0, PX
      ADD R0, PY
      SET R1, 39
      SUB R1, PX`,
    par: { size: 4, turns: 0 },
  },
]);
