import type { Layout } from '../layout.ts';
import { asm, chapter, maps } from '../lessons/writing.ts';

const reversal = (name: string, first: number, list: readonly number[]): Layout => ({
  name,
  given: { registers: { R0: first, R1: first + list.length - 1 }, memory: { [first]: list } },
  expect: { memory: { [first]: list.toReversed() } },
});

const shout = (name: string, message: string): Layout => ({
  name,
  given: { memory: { message } },
  expect: { output: message.toUpperCase() },
});

const sort = (name: string, list: readonly number[]): Layout => ({
  name,
  given: { memory: { count: [list.length], list } },
  expect: { memory: { list: list.toSorted((a, b) => a - b) } },
});

export const ARRAYS = chapter('Memory', [
  {
    name: 'arrays',
    title: 'The same stairs again',
    text: [
      'An **array** is a row of words under one label. `.word 3, 1, 4, 2` makes one with those values, and `.zero 4` makes four words of 0.',
      'The label stands for the address of the first word. An address may add one register to it, and that **index** picks the word. Indexes count from 0.',
      asm`
        primes: .word 2, 3, 5, 7
          SET R2, 3
          LOAD R0, [primes + R2]  ; 7
          STORE [primes + R2], 11`,
      'A stack gives its numbers back last first. An array gives them in any order, as often as you like.',
    ],
    picture: {
      after: 2,
      caption: 'With 2 in `R2`, `[stairs + R2]` is the third word.',
      parts: [
        {
          kind: 'cells',
          from: 0,
          cells: [3, 1, 4, 2],
          names: { 0: 'stairs' },
          pointers: { 2: '+ R2' },
          marked: [2],
        },
      ],
    },
    task: 'Four stairs lead down to a yard. The checkpoints there repeat the same four, with no walls to measure by. Drive over them all, and stop on the flag.',
    needs: ['STORE', 'LOAD'],
    layouts: maps(
      `>...################## ###..################# ####.....############# ########...###########
       ##########...+........ ##########....+....... ##########........+... ##########..........+.
       ##########..........*.`,
      `>.#################### #....################# ####...############### ######..##############
       #######.+............. #######....+.......... #######......+........ #######.......+.......
       #######.......*.......`,
      `>..################### ##...################# ####..################ #####.....############
       #########..+.......... #########....+........ #########.....+....... #########.........+...
       #########.........*...`,
    ),
    starter: asm`
      stairs: .zero 4

        SET R2, 0
      measure:
        SCAN R0, R1
        SUB R0, 1
      ; Keep this length.

        CALL stair
        ADD R2, 1
        CMP R2, 4
        JL measure
      ; Now the same four, from memory.

        HALT

      stair:  ; R0 along, and one down
        MOV_F
        DJNZ R0, stair
        ROT_R
        MOV_F
        ROT_L
        RET`,
    hints: [
      '`R2` counts 0, 1, 2, 3, which is just what an index needs. Store each length before `stair` uses it up.',
      'Keep it with `STORE [stairs + R2], R0`. The second loop is like the first, with a `LOAD` in place of the measuring.',
      'Above `HALT`, write `SET R2, 0`, `repeat:`, `LOAD R0, [stairs + R2]`, `CALL stair`, `ADD R2, 1`, `CMP R2, 4` and `JL repeat`.',
    ],
    solution: asm`
      stairs: .zero 4

        SET R2, 0
      measure:
        SCAN R0, R1
        SUB R0, 1
        STORE [stairs + R2], R0
        CALL stair
        ADD R2, 1
        CMP R2, 4
        JL measure
        SET R2, 0
      repeat:
        LOAD R0, [stairs + R2]
        CALL stair
        ADD R2, 1
        CMP R2, 4
        JL repeat
        HALT

      stair:
        MOV_F
        DJNZ R0, stair
        ROT_R
        MOV_F
        ROT_L
        RET`,
    par: { size: 21, turns: 136 },
  },
  {
    name: 'pointers',
    title: 'Back to front',
    text: [
      'An address is only a number, so a register can hold one. It is then a **pointer**, and `[R0]` is the word that it points at. Add 1, and it points at the next word.',
      'A label with no brackets gives you its address. Code that works through pointers needs no label of its own, so it can work on any array, anywhere in memory.',
      asm`
        pair: .word 8, 5
          SET R0, pair   ; point at the 8
          LOAD R2, [R0]  ; R2 is 8
          ADD R0, 1
          LOAD R3, [R0]  ; R3 is 5`,
      'To **swap** two words, load both before you store either. Otherwise the first store wipes out a number that you still need.',
    ],
    picture: {
      caption: '`R0` holds 100 and `R1` holds 104. Swap their words, and move each pointer inward.',
      parts: [
        { kind: 'cells', from: 100, cells: [1, 2, 3, 4, 5], pointers: { 0: 'R0', 4: 'R1' }, marked: [0, 4] },
      ],
    },
    task: '`R0` points at the first word of an array, and `R1` at its last. Reverse the array where it lies.',
    layouts: [
      reversal('five words', 100, [1, 2, 3, 4, 5]),
      reversal('an even number', 2000, [7, -3, 0, 12, 7, 40, 9, 6]),
      reversal('two words', 31, [10, 20]),
      reversal('one word', 0, [42]),
    ],
    starter: asm`
      ; This should swap the two ends,
      ; but it loses one of them.
        LOAD R2, [R0]
        STORE [R1], R2
        LOAD R3, [R1]
        STORE [R0], R3`,
    hints: [
      'Mend the swap first. Then add 1 to `R0`, take 1 from `R1`, and go round again.',
      'Stop when the pointers meet or cross. In an array of even length they are never equal, so `JE` will not do.',
      'The loop is `CMP R0, R1`, `JGE done`, both loads, both stores, `ADD R0, 1`, `SUB R1, 1` and a jump back.',
    ],
    solution: asm`
      swap:
        CMP R0, R1
        JGE done
        LOAD R2, [R0]
        LOAD R3, [R1]
        STORE [R1], R2
        STORE [R0], R3
        ADD R0, 1
        SUB R1, 1
        JMP swap
      done:`,
    par: { size: 9, steps: 80 },
  },
  {
    name: 'strings',
    title: 'Say it louder',
    text: [
      "To the machine, a letter is a number too. Write `'A'`, in single quotes, and you get 65. `'B'` is 66, and so on up to `'Z'`. The small letters come in order as well, each 32 above its capital.",
      'A **string** is an array of such numbers, with a 0 to mark its end. `.string` lays one out for you. `OUTC` prints a number as its character, and stays on the same line.',
      asm`
        word: .string "tank"
          LOAD R0, [word + 1]
          OUTC R0   ; prints a
          OUTC '!'`,
    ],
    picture: {
      after: 2,
      caption: '`.string "Hi, Z"` takes six words. The last is the 0 that says “stop”.',
      parts: [
        { kind: 'cells', title: 'you see', cells: ['H', 'i', ',', ' ', 'Z', ''] },
        { kind: 'cells', title: 'it holds', from: 0, cells: [72, 105, 44, 32, 90, 0], marked: [5] },
      ],
    },
    task: 'Print the string at `message` in capitals. Change the small letters, and nothing else.',
    layouts: [
      shout('a whisper', 'fire'),
      shout('some capitals', 'Tank at 9, go West!'),
      shout('the ends of the alphabet', '{a to z} `~'),
      shout('nothing to say', ''),
    ],
    starter: asm`
      message: .string "fire"

        SET R1, message
      next:
        LOAD R0, [R1]
      ; Is it the end? A small letter?

        OUTC R0
        ADD R1, 1
      ; Go round again.`,
    hints: [
      'First make it print the whole string: leave the loop when `R0` is 0, before you print it.',
      "A character is a small letter unless it is below `'a'` or above `'z'`. In those two cases, jump over the change.",
      "After the test for 0, write `CMP R0, 'a'`, `JL print`, `CMP R0, 'z'`, `JG print`, `SUB R0, 32` and `print:`.",
    ],
    solution: asm`
      message: .string "fire"

        SET R1, message
      next:
        LOAD R0, [R1]
        CMP R0, 0
        JE done
        CMP R0, 'a'
        JL print
        CMP R0, 'z'
        JG print
        SUB R0, 32
      print:
        OUTC R0
        ADD R1, 1
        JMP next
      done:`,
    par: { size: 12, steps: 370 },
  },
  {
    name: 'sorting',
    title: 'Bubbling up',
    text: [
      'Here is a way to sort an array. Walk along it, and swap each pair of neighbours that is in the wrong order. One such **pass** carries the largest number to the end, like a bubble rising.',
      'The next pass can stop one pair sooner, and so on. This loop in a loop is **bubble sort**.',
      'It has a lot to keep track of, so meet four more registers: `R4`, `R5`, `R6` and `R7`. The directive `.equ` gives a name to a register, or to a number.',
      asm`
        .equ index, R5
        list: .word 5, 2, 9
          LOAD R0, [list + index]
          LOAD R1, [list + index + 1]`,
    ],
    picture: {
      caption: 'One pass looks at three pairs, and puts the 9 in its place.',
      parts: [
        { kind: 'cells', title: 'swap', cells: [5, 2, 9, 1], marked: [0, 1] },
        { kind: 'cells', title: 'leave', cells: [2, 5, 9, 1], marked: [1, 2] },
        { kind: 'cells', title: 'swap', cells: [2, 5, 9, 1], marked: [2, 3] },
        { kind: 'cells', title: 'after', cells: [2, 5, 1, 9] },
      ],
    },
    task: 'Sort `list`, smallest first. `count` says how many numbers it has.',
    layouts: [
      sort('four numbers', [5, 2, 9, 1]),
      sort('backwards', [60, 50, 40, 30, 20, 10]),
      sort('twins and negatives', [3, -8, 3, 100, 0, -1, 7, -20]),
      sort('only one', [4]),
    ],
    starter: asm`
      .equ pairs, R4  ; in this pass
      .equ index, R5
      count: .word 4
      list:  .word 5, 2, 9, 1

        LOAD pairs, [count]
        SUB pairs, 1
        SET index, 0
      pair:
        LOAD R0, [list + index]
        LOAD R1, [list + index + 1]
      ; Swap them if R0 is greater.

        ADD index, 1
        CMP index, pairs
        JL pair
      ; That was one pass.`,
    hints: [
      'Get one pass right first, and watch it in the debugger. If `R0` is not greater than `R1`, jump over two stores.',
      'Each pass begins at `SUB pairs, 1`. Put a label there, and jump back to it at the end. With one number there is no pair at all, so check before the pass and not after it.',
      'Put `pass:` above the `SUB`, and `CMP pairs, 0` and `JLE done` below it. End with `JMP pass` and `done:`. The swap is `STORE [list + index], R1` and `STORE [list + index + 1], R0`.',
    ],
    solution: asm`
      .equ pairs, R4
      .equ index, R5
      count: .word 4
      list:  .word 5, 2, 9, 1

        LOAD pairs, [count]
      pass:
        SUB pairs, 1
        CMP pairs, 0
        JLE done
        SET index, 0
      pair:
        LOAD R0, [list + index]
        LOAD R1, [list + index + 1]
        CMP R0, R1
        JLE next
        STORE [list + index], R1
        STORE [list + index + 1], R0
      next:
        ADD index, 1
        CMP index, pairs
        JL pair
        JMP pass
      done:`,
    par: { size: 15, steps: 550 },
  },
]);
