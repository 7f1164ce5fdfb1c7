import type { Layout } from '../layout.ts';
import { asm, chapter } from '../lessons/writing.ts';

const shopping = (name: string, gold: number, price: number, potions: number): Layout => ({
  name,
  given: { memory: { gold: [gold], price: [price], potions: [potions] } },
  expect: { memory: { gold: [gold % price], potions: [potions + Math.floor(gold / price)] } },
});

export const MEMORY = chapter('Memory', [
  {
    name: 'input-output',
    title: 'In and out',
    text: [
      'Your tank has a whole computer in it, and that can run with no arena at all. There are no turns then, so we count **steps**: one for each instruction that runs.',
      '`OUT` prints a number on a line of its own. `IN` takes the next number of the **input**, a list that each test gives you. When none is left, `IN` ends the program. `HALT` ends it whenever you like.',
      asm`
        IN R0
        MUL R0, 2
        OUT R0  ; twice the first number
        HALT`,
    ],
    picture: {
      after: 2,
      caption: 'Each `IN` takes one number, from left to right.',
      parts: [
        { kind: 'cells', title: 'input', cells: [3, 4, 5, 0], pointers: { 2: 'next' } },
        { kind: 'cells', title: 'output', cells: [3, 7], marked: [1] },
      ],
    },
    task: 'Be a shop’s till: after each number of the input, print the total so far. A 0 closes the shop, so stop there without printing.',
    layouts: [
      { name: 'three sales', given: { input: [3, 4, 5, 0] }, expect: { output: '3\n7\n12' } },
      { name: 'a refund', given: { input: [10, -10, 25, 1, 0] }, expect: { output: '10\n0\n25\n26' } },
      { name: 'late customers', given: { input: [8, 0, 99, 99] }, expect: { output: '8' } },
    ],
    starter: asm`
      next:
        IN R0
        OUT R0
        JMP next`,
    hints: [
      'Keep the total in another register. It starts at 0, like all of them.',
      'Straight after `IN`, compare `R0` with 0, and jump out of the loop if they are equal.',
      'After `IN R0`, write `CMP R0, 0`, `JE closed`, `ADD R1, R0` and `OUT R1`. At the end, put `closed:` and `HALT`.',
    ],
    solution: asm`
      next:
        IN R0
        CMP R0, 0
        JE closed
        ADD R1, R0
        OUT R1
        JMP next
      closed:
        HALT`,
    par: { size: 7, steps: 60 },
  },
  {
    name: 'variables',
    title: 'A place for everything',
    text: [
      'Beside its registers, the machine has **memory**: a row of 4,096 **words**, each of which holds one number. A word’s place in the row, from 0 to 4095, is its **address**.',
      '`.word` sets a word aside and gives it its first value. The dot marks a **directive**, which is a note to the assembler and never runs. Put a label on the word, and you have a **variable**.',
      'Arithmetic happens only in registers. `LOAD` copies a word into one, and `STORE` copies it back. Square brackets mean “the word at this address”.',
      asm`
        lives: .word 3
          LOAD R0, [lives]
          SUB R0, 1
          STORE [lives], R0  ; now 2`,
    ],
    picture: {
      after: 2,
      caption: 'Variables are laid out in order, from address 0.',
      parts: [
        { kind: 'cells', from: 0, cells: [50, 15, 2, 0, 0], names: { 0: 'gold', 1: 'price', 2: 'potions' } },
      ],
    },
    task: 'Add a variable `potions`. Buy as many as your `gold` allows at this `price`: add them to `potions`, and leave the change in `gold`. Each test puts its own numbers in all three.',
    layouts: [
      shopping('some change', 50, 15, 2),
      shopping('no change', 84, 12, 0),
      shopping('too dear', 9, 20, 5),
    ],
    starter: asm`
      gold:  .word 50
      price: .word 15

        LOAD R0, [gold]
        LOAD R1, [price]`,
    hints: [
      'Begin with `potions: .word 0`. `DIV` says how many you can buy, and `MOD` what is left over.',
      'Both spoil the register that they work on, so copy the gold first: `SET R2, R0`. You may own potions already, so load those and add.',
      'Write `SET R2, R0`, `DIV R2, R1`, `MOD R0, R1` and `STORE [gold], R0`. Then load `potions`, add `R2`, and store it.',
    ],
    solution: asm`
      gold:    .word 50
      price:   .word 15
      potions: .word 0

        LOAD R0, [gold]
        LOAD R1, [price]
        SET R2, R0
        DIV R2, R1
        MOD R0, R1
        STORE [gold], R0
        LOAD R0, [potions]
        ADD R0, R2
        STORE [potions], R0`,
    par: { size: 9, steps: 27 },
  },
]);
