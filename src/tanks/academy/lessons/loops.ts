import { asm, chapter, maps } from './writing.ts';

export const LOOPS = chapter('Loops', [
  {
    name: 'looping',
    title: 'Again and again',
    text: [
      'A **label** gives a name to a place in your program. Write any one word, and a colon after it. `JMP`, for “jump”, makes the program carry on from that place.',
      asm`
        spin:
          ROT_R
          JMP spin`,
      'Jumping back makes a **loop**: lines that run over and over. This one spins for ever. The spaces at the start of a line only make it easier to read.',
    ],
    picture: {
      caption: '`JMP` sends the program back up to its label.',
      parts: [
        {
          kind: 'flow',
          boxes: ['spin: ROT_R', 'JMP spin'],
          jumps: [{ from: 1, to: 0, label: 'always' }],
          marked: [1],
        },
      ],
      after: 2,
    },
    task: 'Reach the flag, however long the stairs are. This time, touching it is enough.',
    goal: 'reach',
    core: true,
    layouts: maps('>.## #..# ##.*', '>.#### #..### ##..## ###..# ####.*', '###* ##.. #..# ..## ^###'),
    starter: asm`
      ; This takes one stair.
      MOV_F
      ROT_R
      MOV_F
      ROT_L`,
    hints: [
      'After these four lines, the tank is ready to do the very same again.',
      'Put a label such as `stair:` above them, and `JMP stair` below.',
    ],
    solution: asm`
      stair:
        MOV_F
        ROT_R
        MOV_F
        ROT_L
        JMP stair`,
    par: { size: 5, turns: 39 },
  },
  {
    name: 'counting',
    title: 'Counting down',
    text: [
      'A loop with `JMP` never ends. To repeat something a set number of times, count down in a register.',
      '`DJNZ` takes 1 from a register, and jumps to a label unless that leaves 0. At 0 the program goes on to the next line. The name is short for “decrease, and jump if not zero”.',
      asm`
          SET R0, 4
        spin:
          ROT_R          ; runs 4 times
          DJNZ R0, spin`,
    ],
    picture: {
      caption: '`DJNZ` leaves 3, 2, 1 and then 0 in `R0`. At 0 it lets the program through.',
      parts: [
        {
          kind: 'flow',
          boxes: ['SET R0, 4', 'spin: ROT_R', 'DJNZ R0, spin', 'the next line'],
          jumps: [{ from: 2, to: 1, label: 'not 0 yet' }],
          marked: [2],
        },
      ],
      after: 3,
    },
    task: 'Stop on the flag, 12 tiles ahead.',
    goal: 'finish',
    core: true,
    layouts: maps('>...........*..', '.*...........<.'),
    starter: asm`
      step:
        MOV_F
        JMP step`,
    hints: [
      'Put 12 in a register, and use `DJNZ` in place of `JMP`.',
      'The `SET` belongs above the label. Inside the loop, it would fill the register up again every time round.',
    ],
    solution: asm`
        SET R0, 12
      step:
        MOV_F
        DJNZ R0, step`,
    par: { size: 3, turns: 24 },
  },
  {
    name: 'nested-loops',
    title: 'A loop in a loop',
    text: [
      'This road has three sides, and each is the same job: five steps, then a right turn. Five steps is a loop already, and you can put another loop round it.',
      'Each loop needs its own label and its own register to count in. The inner loop leaves its register at 0, so fill that up again for every side.',
    ],
    picture: {
      caption: 'The inner loop runs in full each time round the outer one.',
      parts: [
        {
          kind: 'flow',
          boxes: [
            'count 3 sides',
            'count 5 steps',
            'take a step',
            'one step fewer',
            'turn right',
            'one side fewer',
          ],
          jumps: [
            { from: 3, to: 2, label: 'inner' },
            { from: 5, to: 1, label: 'outer' },
          ],
          marked: [2, 3],
        },
      ],
    },
    task: 'Drive the three sides, and stop on the flag.',
    goal: 'finish',
    core: true,
    layouts: maps('>..... #####. #####. #####. #####. *.....', '...... .####. .####. .####. .####. ^####*'),
    starter: asm`
      ; This drives one side.
        SET R0, 5
      step:
        MOV_F
        DJNZ R0, step
        ROT_R`,
    hints: [
      'Count the sides in `R1`. Begin the program with `SET R1, 3`.',
      'Put a label `side:` just above `SET R0, 5`, and end the program with `DJNZ R1, side`.',
    ],
    solution: asm`
        SET R1, 3
      side:
        SET R0, 5
      step:
        MOV_F
        DJNZ R0, step
        ROT_R
        DJNZ R1, side`,
    par: { size: 6, turns: 36 },
  },
]);
