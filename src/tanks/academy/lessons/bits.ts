import { asm, chapter } from './writing.ts';

export const BITS = chapter('Bits and chance', [
  {
    name: 'bits',
    title: 'Ones and noughts',
    text: [
      'Inside, a register is a row of 16 switches called **bits**, each 0 or 1. From the right they are worth 1, 2, 4, 8, 16 and so on. So 13, which is 8 + 4 + 1, is 1101. Writing numbers like this is **binary**, and you can do it by putting `0b` in front.',
      '`AND` keeps a bit only where both numbers have a 1. That lets you pick out the bits that you want:',
      asm`
        SET R2, 0b1101  ; 13
        AND R2, 0b0110  ; keep these two
        ; R2 is 0b0100, which is 4`,
    ],
    picture: {
      caption: 'Only the bit worth 4 is 1 in both numbers.',
      parts: [
        {
          kind: 'bits',
          width: 4,
          rows: [
            { title: 'R2', value: 13 },
            { title: 'AND', value: 6, marked: 6 },
            { title: 'gives', value: 4, marked: 6 },
          ],
        },
      ],
      after: 3,
    },
    task: 'Use `AND` to put 1 in `R0` if your column is odd, and 0 if it is even.',
    goal: 'finish',
    rulers: true,
    needs: ['AND'],
    layouts: [
      { map: '>....', registers: { R0: 1 } },
      { map: '.>...', registers: { R0: 0 } },
      { map: '...>.', registers: { R0: 0 } },
      { map: '..>..', registers: { R0: 1 } },
    ],
    starter: asm`
      SET R0, PX`,
    hints: [
      '17 is 10001, 18 is 10010 and 19 is 10011. Which bit tells odd from even?',
      'Only the last bit is worth an odd amount. Keep it with `AND R0, 0b1`.',
    ],
    solution: asm`
      SET R0, PX
      AND R0, 0b1`,
    par: { size: 2, turns: 0 },
  },
  {
    name: 'flipping-bits',
    title: 'Flipping bits',
    text: [
      '`AND` has two cousins. Wherever the second number has a 1, `OR` switches that bit on, and `XOR` flips it: 0 becomes 1, and 1 becomes 0.',
      asm`
        SET R2, 0b1100
        OR  R2, 0b0001  ; 0b1101
        XOR R2, 0b0110  ; 0b1011`,
      'In binary, `EAST` is 00, `SOUTH` is 01, `WEST` is 10 and `NORTH` is 11. Look at how each differs from its opposite.',
    ],
    picture: {
      caption: '`XOR` flips the marked bits, and leaves the rest.',
      parts: [
        {
          kind: 'bits',
          width: 4,
          rows: [
            { title: 'R2', value: 13 },
            { title: 'XOR', value: 6, marked: 6 },
            { title: 'gives', value: 11, marked: 6 },
          ],
        },
      ],
      after: 2,
    },
    task: 'Without turning, use `XOR` to put the direction opposite to yours in `R0`.',
    goal: 'finish',
    needs: ['XOR'],
    layouts: [
      { map: '... .>. ...', facing: 'E', registers: { R0: 2 } },
      { map: '... .v. ...', facing: 'S', registers: { R0: 3 } },
      { map: '... .<. ...', facing: 'W', registers: { R0: 0 } },
      { map: '... .^. ...', facing: 'N', registers: { R0: 1 } },
    ],
    starter: asm`
      SET R0, DIR`,
    hints: [
      'East is 00 and west is 10. South is 01 and north is 11. The same bit changes in both pairs.',
      'Flip the bit that is worth 2: `XOR R0, 0b10`.',
    ],
    solution: asm`
      SET R0, DIR
      XOR R0, 0b10`,
    par: { size: 2, turns: 0 },
  },
  {
    name: 'random-numbers',
    title: 'Roll the dice',
    text: [
      'A tank that always does the same thing is easy to beat. `RAND` picks a number by chance, from 0 up to one less than the number that you give it.',
      asm`
        RAND R2, 4  ; 0, 1, 2 or 3`,
      'The numbers only look random. They are worked out from a starting number, the **seed**, and the same seed gives the same rolls. That is why a match can be replayed. Each layout here has its own seed, and its flag is where your first roll will take you.',
    ],
    task: 'Roll one die, to get a number from 1 to 6, and drive that many tiles.',
    goal: 'finish',
    layouts: [
      { map: '>...*...', seed: 1 },
      { map: '>.....*.', seed: 2 },
      { map: '>.*.....', seed: 3 },
    ],
    starter: asm`
        SET R0, 3  ; not much of a die
      step:
        MOV_F
        DJNZ R0, step`,
    hints: ['`RAND R0, 6` gives six different numbers, but they are 0 to 5.', 'Follow it with `ADD R0, 1`.'],
    solution: asm`
        RAND R0, 6
        ADD R0, 1
      step:
        MOV_F
        DJNZ R0, step`,
    par: { size: 4, turns: 12 },
  },
]);
