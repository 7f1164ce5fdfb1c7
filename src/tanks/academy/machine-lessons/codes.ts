import { wrap } from '../../../vm/index.ts';
import type { Layout } from '../layout.ts';
import { asm, chapter } from '../lessons/writing.ts';

const packed = (column: number, row: number, facing: number, hp: number): number =>
  wrap((column << 10) | (row << 5) | (facing << 3) | hp);

const report = (name: string, column: number, row: number, facing: number, hp: number): Layout => ({
  name,
  given: { input: [packed(column, row, facing, hp)] },
  expect: { output: [column, row, facing].join('\n') },
});

export const CODES = chapter('Numbers as code', [
  {
    name: 'shifts',
    title: 'Four numbers in one',
    text: [
      '`SHL` slides the bits of a register to the left, and `SHR` to the right. Bits fall off one end, and zeros come in at the other. Each place to the left doubles the number.',
      'So small numbers can share a word, each in its own **field** of bits. To read one, shift it down to the right-hand end. Then `AND` with a **mask**, which has a 1 for each bit to keep.',
      asm`
        SET R0, 0b110110
        SHR R0, 2     ; 0b1101
        AND R0, 0b11  ; 0b01`,
      'The leftmost bit is 1 in a negative number. `SAR` is a shift right that keeps that bit, so it halves -8 to -4. And `NOT` flips all 16 bits, which turns a mask that keeps a field into one that clears it.',
    ],
    picture: {
      after: 2,
      caption: 'A spy’s report, and how to read its row: shift by 5, and keep five bits.',
      parts: [
        {
          kind: 'bits',
          width: 16,
          fields: [
            { name: 'column', bits: 6 },
            { name: 'row', bits: 5 },
            { name: 'way', bits: 2 },
            { name: 'hits', bits: 3 },
          ],
          rows: [
            { title: 'report', value: packed(13, 21, 2, 3), marked: 0b11111 << 5 },
            { title: 'SHR', value: packed(13, 21, 2, 3) >> 5, marked: 0b11111 },
            { title: 'AND', value: 21, marked: 0b11111 },
          ],
        },
      ],
    },
    task: 'The input is one report. From the left, it has 6 bits of column, 5 of row, 2 for the way the enemy faces, and 3 of hits. Print the column, the row and the way.',
    forbids: ['DIV', 'MOD'],
    layouts: [
      report('the one in the picture', 13, 21, 2, 3),
      report('far to the east', 39, 6, 1, 7),
      report('in a corner', 0, 23, 3, 0),
    ],
    starter: asm`
      IN R0
      SET R1, R0  ; work on a copy
      OUT R1`,
    hints: [
      'Count the bits to the right of each field: that is its shift. The column has 5 + 2 + 3 of them.',
      'The column needs no mask, since `SHR` brings in zeros. The row is `SHR R1, 5` and `AND R1, 0b11111`, on a fresh copy.',
      'The way is a shift by 3, and the mask `0b11`. It is the last, so it can use `R0` itself.',
    ],
    solution: asm`
      IN R0
      SET R1, R0
      SHR R1, 10
      OUT R1
      SET R1, R0
      SHR R1, 5
      AND R1, 0b11111
      OUT R1
      SHR R0, 3
      AND R0, 0b11
      OUT R0`,
    par: { size: 11, steps: 33 },
  },
  {
    name: 'encoding',
    title: 'Machine code',
    text: [
      'The machine never sees your text. The assembler turns each instruction into four numbers, its **encoding**. The first is the **opcode**, which says what to do. The last two are the **operands**, which it works on, or 0 where there is none.',
      'A register goes by its number, so `R3` is 3. Then how is `ADD R0, R3` told from `ADD R0, 3`? By the second number, the **mode**. It is 1 if the first operand is a register to take a value from, and 2 if the second is. A register that gets the result needs no mark.',
      'Labels are gone as well. Instructions are numbered from 0, and a jump holds the number of its target. The register `PC` holds the number of the one that is running. To see all this for your own program, press Run, then tick **Bytecode** under the registers.',
      'Some opcodes: `DJNZ` is 16, `SET` is 21, `ADD` is 22, `MUL` is 24, `OUT` is 43 and `IN` is 45.',
    ],
    picture: {
      after: 2,
      caption: 'Two instructions that differ only in their mode.',
      parts: [
        {
          kind: 'cells',
          title: 'ADD R0, 3',
          cells: [22, 0, 0, 3],
          names: { 0: 'opcode', 1: 'mode', 2: 'first', 3: 'second' },
          marked: [1],
        },
        { kind: 'cells', title: 'ADD R0, R3', cells: [22, 2, 0, 3], marked: [1] },
      ],
    },
    task: 'Only the numbers of this program have survived. Turn them back into assembly. What does it work out?',
    layouts: [
      [3, 6],
      [5, 120],
      [7, 5040],
    ].map(([given, answer]) => ({
      name: `given ${given}`,
      given: { input: [given] },
      expect: { output: `${answer}`, registers: { R2: answer } },
    })),
    starter: asm`
      ; 45 0 1 0
        IN R1
      ; 21 0 2 1

      ; 24 2 2 1

      ; 16 0 1 2

      ; 43 1 2 0`,
    hints: [
      'Take `21 0 2 1`. Opcode 21 is `SET`, and its result goes in `R2`. The mode is 0, so the 1 is a plain number.',
      'In `24 2 2 1` the mode is 2, so this 1 means `R1`. In `16 0 1 2`, the 2 is a target: count 0, 1, 2 from the top, and put a label there.',
      'The lines are `SET R2, 1`, `again:`, `MUL R2, R1`, `DJNZ R1, again` and `OUT R2`. Given 5, it works out 5 × 4 × 3 × 2 × 1.',
    ],
    solution: asm`
        IN R1
        SET R2, 1
      again:
        MUL R2, R1
        DJNZ R1, again
        OUT R2`,
    par: { size: 5, steps: 39 },
  },
  {
    name: 'jump-tables',
    title: 'A table of places',
    text: [
      'A label in the code stands for the number of an instruction, and a number can be kept in a word. `JMP` and `CALL` take a register too, and go to the instruction whose number it holds.',
      'An array of labels is a **jump table**. Index it, and you choose among any number of ways in two steps, with no comparing at all.',
      asm`
        moves: .word ahead, spin
          RAND R0, 2
          LOAD R0, [moves + R0]
          JMP R0
        ahead:
          MOV_F
          HALT
        spin:
          ROT_R`,
    ],
    picture: {
      after: 2,
      caption:
        '`DIR` goes from 0 to 3, so it can be the index. Facing west, this table sends you to instruction 4.',
      parts: [
        {
          kind: 'cells',
          from: 0,
          title: 'ways',
          cells: [7, 6, 4, 8],
          names: { 0: 'east', 1: 'south', 2: 'west', 3: 'north' },
          pointers: { 2: '+ DIR' },
          marked: [2],
        },
      ],
    },
    task: 'Whichever way you start, turn to face north and drive two tiles to the flag. Use a jump table, and no `CMP` or `DJNZ`.',
    needs: ['LOAD'],
    forbids: ['CMP', 'DJNZ'],
    layouts: [...'>v<^'].map((tank) => ({ map: `#*# #.# #${tank}#`, facing: 'N' })),
    starter: asm`
      ; A table goes here, and a jump.

      from_east:
        ROT_L
      from_north:
        MOV_F
        MOV_F`,
    hints: [
      'Write a piece of code for each way that you might face, and list their four labels in a `.word`, in the order of `DIR`.',
      'Begin with `ways: .word from_east, from_south, from_west, from_north`, `LOAD R0, [ways + DIR]` and `JMP R0`.',
      'One piece can run on into the next: a `ROT_L` at `from_south:`, just above `from_east:`, is all that south needs. `from_west:` is `ROT_R` and `JMP from_north`.',
    ],
    solution: asm`
      ways: .word from_east, from_south
            .word from_west, from_north

        LOAD R0, [ways + DIR]
        JMP R0
      from_west:
        ROT_R
        JMP from_north
      from_south:
        ROT_L
      from_east:
        ROT_L
      from_north:
        MOV_F
        MOV_F`,
    par: { size: 8, turns: 12 },
  },
]);
