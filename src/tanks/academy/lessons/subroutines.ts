import { asm, chapter, maps } from './writing.ts';

export const SUBROUTINES = chapter('Subroutines', [
  {
    name: 'subroutines',
    title: 'Write it once',
    text: [
      'A **subroutine** is a piece of program that you write once and use from many places. `CALL` jumps to its label, and remembers where it came from. `RET`, for “return”, goes back to the line after that `CALL`.',
      asm`
          CALL about
          CALL about
          JMP done
        about:
          ROT_R
          ROT_R
          RET
        done:`,
      'The `JMP done` matters. Without it the program would run on into the subroutine, and `RET` would have nowhere to go back to.',
    ],
    picture: {
      caption: '`RET` goes back to the line after whichever `CALL` it came from.',
      parts: [
        {
          kind: 'flow',
          boxes: ['CALL about', 'the next line', 'about: ROT_R', 'ROT_R', 'RET'],
          jumps: [
            { from: 0, to: 2, label: 'there' },
            { from: 4, to: 1, label: 'back' },
          ],
          stops: [0, 1],
          marked: [2, 3, 4],
        },
      ],
      after: 2,
    },
    task: 'Use the subroutine `dash` for each of the three straights, and stop on the flag.',
    goal: 'finish',
    needs: ['CALL'],
    layouts: maps('>...## ###.## ###..*', '>.##### #.##### #.##### #.....*', '>.....# #####.*'),
    starter: asm`
        CALL dash
      ; Turn and dash, twice more.

        JMP done

      dash:  ; drives up to the wall
        SCAN R0, R1
        SUB R0, 1
      step:
        MOV_F
        DJNZ R0, step
        RET
      done:`,
    hints: [
      'On every layout the road bends right, and then left.',
      'Above `JMP done`, add `ROT_R`, `CALL dash`, `ROT_L` and `CALL dash`.',
    ],
    solution: asm`
        CALL dash
        ROT_R
        CALL dash
        ROT_L
        CALL dash
        JMP done
      dash:
        SCAN R0, R1
        SUB R0, 1
      step:
        MOV_F
        DJNZ R0, step
        RET
      done:`,
    par: { size: 11, turns: 38 },
  },
  {
    name: 'arguments',
    title: 'Tell it how far',
    text: [
      'A subroutine shares its registers with the rest of the program. So you can tell it what to do: put a number in a register just before the `CALL`, and have the subroutine use it.',
      'A number handed over in this way is an **argument**. This time, the subroutine is yours to write.',
    ],
    task: 'Write `leg`, which drives `R0` tiles and then turns right. Use it to drive 6, 4, 4 and 2 tiles, and stop on the flag.',
    goal: 'finish',
    needs: ['CALL'],
    layouts: maps(
      '>....... ######.# ##*###.# ##.###.# #......#',
      '#......# #.###.## #.###*## #.###### .......<',
    ),
    starter: asm`
        SET R0, 6
        CALL leg
      ; Three more legs go here.

        JMP done

      leg:
      ; Drive R0 tiles, and turn right.
        RET
      done:`,
    hints: [
      'The subroutine is a counting loop with no `SET`. Its own label will do for the loop: `DJNZ R0, leg`.',
      'Between `leg:` and `RET`, write `MOV_F`, `DJNZ R0, leg` and `ROT_R`.',
      'Each of the other legs is two lines, such as `SET R0, 4` and `CALL leg`.',
    ],
    solution: asm`
        SET R0, 6
        CALL leg
        SET R0, 4
        CALL leg
        SET R0, 4
        CALL leg
        SET R0, 2
        CALL leg
        JMP done
      leg:
        MOV_F
        DJNZ R0, leg
        ROT_R
        RET
      done:`,
    par: { size: 13, turns: 40 },
  },
]);
