import { asm, chapter, maps } from './writing.ts';

export const MAZES = chapter('Mazes', [
  {
    name: 'winding-road',
    title: 'The winding road',
    text: [
      'You now know every instruction that a tank needs. What is left is putting them together, and it helps to say the plan in plain words first.',
      'This road bends both ways, but never forks. So: drive up to the wall. Turn right and look. If there is a wall there too, the road must go left, so turn round. Then do it all again.',
    ],
    task: 'Reach the flag at the end of the road.',
    goal: 'reach',
    layouts: maps(
      '>...### ###.### #...### #.##### #.....*',
      '##....# ##.##.# >..##.# #####.# ##*...#',
      'v#...#* .#.#.#. .#.#... .#.#### ...####',
    ),
    starter: asm`
      road:
        SCAN R0, R1
      drive:
        SUB R0, 1
      step:
        MOV_F
        DJNZ R0, step
        ROT_R
      ; Is there a wall this way?

        JMP road`,
    hints: [
      'After `ROT_R`, scan. A distance of 1 means that the way is blocked.',
      'If it is not blocked, you already have the distance in `R0`, so you can jump straight to `drive`.',
      'Add `SCAN R0, R1`, `CMP R0, 1` and `JNE drive`. Then turn round with two `ROT_L`.',
    ],
    solution: asm`
      road:
        SCAN R0, R1
      drive:
        SUB R0, 1
      step:
        MOV_F
        DJNZ R0, step
        ROT_R
        SCAN R0, R1
        CMP R0, 1
        JNE drive
        ROT_L
        ROT_L
        JMP road`,
    par: { size: 11, turns: 98 },
  },
  {
    name: 'maze',
    title: 'A hand on the wall',
    text: [
      'A real maze has forks and dead ends. There is an old trick for it: keep your right hand on the wall as you walk, and it leads you through.',
      'For a tank, that means taking the rightmost way that is open from each tile. Try right first, then straight on, then left, and last of all back.',
      'A plan like this, which works for mazes that you have never seen, is an **algorithm**.',
    ],
    picture: {
      caption: 'The order in which to try the four ways.',
      parts: [
        {
          kind: 'field',
          map: '#.# .>. #.#',
          notes: [
            [1, 2, '1st'],
            [2.1, 1, '2nd'],
            [1, 0, '3rd'],
            [0, 1, '4th'],
          ],
        },
      ],
      after: 2,
    },
    task: 'Find the flag in each maze.',
    goal: 'reach',
    turnLimit: 500,
    layouts: maps(
      '>....#... .###.#.#. ...#...#. ##.#####. .....#*..',
      'v#.....#* .#.#.#.#. ...#.#... .###.###. ...#...#.',
      '...#..... .#.#.###. .#...#*#. .#####.#. ..<#.....',
    ),
    starter: asm`
      tile:
        ROT_R
      look:
        SCAN R0, R1
      ; If the way is open, step and go
      ; to tile. If not, try the next way.`,
    hints: [
      'Once you have turned right, each left turn brings up the next choice: straight on, then left, then back.',
      'If `R0` is 1, turn left and jump to `look`. If not, take one step and jump to `tile`.',
      'Add `CMP R0, 1`, `JNE open`, `ROT_L`, `JMP look`, `open:`, `MOV_F` and `JMP tile`.',
    ],
    solution: asm`
      tile:
        ROT_R
      look:
        SCAN R0, R1
        CMP R0, 1
        JNE open
        ROT_L
        JMP look
      open:
        MOV_F
        JMP tile`,
    par: { size: 8, turns: 510 },
  },
]);
