import { asm, chapter, maps } from './writing.ts';

export const LOOKING = chapter('Looking and deciding', [
  {
    name: 'scanning',
    title: 'Looking ahead',
    text: [
      '`SCAN` looks straight ahead, and tells you about the first thing that it sees. It is an action, so it takes a turn. Give it two registers for its two answers:',
      asm`
        SCAN R0, R1`,
      'The first gets the distance, where 1 means the very next tile. The second gets the kind of thing: 1 for a wall, or 2 for the enemy.',
    ],
    picture: {
      caption: 'The enemy is 4 tiles ahead, and its kind is 2.',
      parts: [
        {
          kind: 'field',
          map: '>...W',
          arrows: [
            [
              [0.8, 0.2],
              [3.3, 0.2],
            ],
          ],
          notes: [
            [1, -0.16, '1'],
            [2, -0.16, '2'],
            [3, -0.16, '3'],
          ],
        },
        { kind: 'cells', cells: [4, 2], names: { '0': 'R0', '1': 'R1' }, marked: [0, 1] },
      ],
      after: 3,
    },
    task: 'Scan ahead into `R0` and `R1`. Then turn right, and scan into `R2` and `R3`.',
    goal: 'finish',
    core: true,
    layouts: [
      { map: '>... .... N...', registers: { R0: 4, R1: 1, R2: 2, R3: 2 } },
      { map: '>...W .....', registers: { R0: 4, R1: 2, R2: 2, R3: 1 } },
      { map: '..> ... ...', registers: { R0: 1, R1: 1, R2: 3, R3: 1 } },
    ],
    starter: asm`
      SCAN R0, R1`,
    hints: [
      'The first scan is done for you. A turn and another scan are left.',
      'Add `ROT_R`, then `SCAN R2, R3`.',
    ],
    solution: asm`
      SCAN R0, R1
      ROT_R
      SCAN R2, R3`,
    par: { size: 3, turns: 9 },
  },
  {
    name: 'up-to-the-wall',
    title: 'Up to the wall',
    text: [
      'These roads have different lengths, so you cannot know the number of steps when you write the program. The tank can measure it, though, and a loop can count down from the answer.',
      'Your program nearly does that. It is out by one, which may be the most common bug in the world. Press Check and watch.',
    ],
    task: 'Stop on the flag, just before the wall.',
    goal: 'finish',
    core: true,
    layouts: maps('>...*', '>.......*', '>.*'),
    starter: asm`
        SCAN R0, R1
      step:
        MOV_F
        DJNZ R0, step`,
    hints: [
      'A wall at distance 5 leaves room for only 4 steps.',
      'Take 1 from `R0` after the scan and before the label: `SUB R0, 1`.',
    ],
    solution: asm`
        SCAN R0, R1
        SUB R0, 1
      step:
        MOV_F
        DJNZ R0, step`,
    par: { size: 4, turns: 17 },
  },
  {
    name: 'comparing',
    title: 'Only if',
    text: [
      'A program decides in two steps. `CMP` **compares** a register with a number or another register. Then `JE`, “jump if equal”, jumps only if the two were the same. If not, the program goes on to the next line.',
      'Jumping forward skips lines:',
      asm`
          CMP R0, 1
          JE skip   ; if R0 is 1...
          ROT_L     ; ...this is skipped
        skip:
          FIRE`,
      'You need not remember what a scan’s 1 and 2 mean. You can write `WALL` for 1 and `ENEMY` for 2.',
    ],
    picture: {
      caption: 'It jumps only if `R0` is 1, and fires either way.',
      parts: [
        {
          kind: 'flow',
          boxes: ['CMP R0, 1', 'JE skip', 'ROT_L', 'skip: FIRE'],
          jumps: [{ from: 1, to: 3, label: 'equal' }],
          marked: [1],
        },
      ],
      after: 3,
    },
    task: 'If you see a wall ahead, take two steps. If you see the enemy, keep your distance and take only one.',
    goal: 'finish',
    core: true,
    layouts: maps('>.*.', '>*..W', '>.*...', '>*.W'),
    starter: asm`
        SCAN R0, R1
      ; Skip a step if R1 is ENEMY.
        MOV_F
        MOV_F`,
    hints: [
      'The kind of thing is in `R1`, so compare with `CMP R1, ENEMY`.',
      'Put a label between the two `MOV_F` lines, and `JE` to it straight after the `CMP`.',
    ],
    solution: asm`
        SCAN R0, R1
        CMP R1, ENEMY
        JE last
        MOV_F
      last:
        MOV_F`,
    par: { size: 5, turns: 10 },
  },
  {
    name: 'either-or',
    title: 'One way or the other',
    text: [
      'Often you want one thing or another, but never both. Write them one below the other, and let `JE` choose.',
      'A label does not stop the program: it runs straight on through. So the first part must end by jumping over the second. A label may be the very last line.',
      asm`
          JE other
          ROT_L     ; either this...
          JMP done
        other:
          ROT_R     ; ...or this
        done:`,
    ],
    picture: {
      caption: 'Two ways down, which meet again at `done`.',
      parts: [
        {
          kind: 'flow',
          boxes: ['JE other', 'ROT_L', 'JMP done', 'other: ROT_R', 'done:'],
          jumps: [
            { from: 0, to: 3, label: 'equal' },
            { from: 2, to: 4, label: 'always' },
          ],
          stops: [2],
          marked: [1, 3],
        },
      ],
      after: 3,
    },
    task: 'If the wall is right in front of you, reverse two tiles. If not, drive forward two.',
    goal: 'finish',
    core: true,
    layouts: maps('..>.*', '..*.>', '>.*..'),
    starter: asm`
        SCAN R0, R1
        CMP R0, 1
        JE blocked
        MOV_F
        MOV_F
      blocked:
        MOV_B
        MOV_B`,
    hints: [
      'On layout 1 the tank reaches the flag, then runs on into the lines that reverse.',
      'Add `JMP done` after the second `MOV_F`, and `done:` at the very end.',
    ],
    solution: asm`
        SCAN R0, R1
        CMP R0, 1
        JE blocked
        MOV_F
        MOV_F
        JMP done
      blocked:
        MOV_B
        MOV_B
      done:`,
    par: { size: 8, turns: 9 },
  },
  {
    name: 'keep-looking',
    title: 'Keep looking',
    text: [
      '`JNE`, “jump if not equal”, is the opposite of `JE`. Jump backward with it, and you have a loop that repeats until something comes true.',
      asm`
        again:
          MOV_F
          CMP PX, 20
          JNE again  ; until column 20`,
    ],
    picture: {
      caption: 'The test is at the bottom, so the loop always runs at least once.',
      parts: [
        {
          kind: 'flow',
          boxes: ['again: MOV_F', 'CMP PX, 20', 'JNE again', 'the next line'],
          jumps: [{ from: 2, to: 0, label: 'not equal' }],
          marked: [2],
        },
      ],
      after: 2,
    },
    task: 'Turn until a scan shows the enemy, then destroy it.',
    goal: 'destroy',
    core: true,
    needs: ['SCAN'],
    layouts: maps(
      '..... ..... ..^.W ..... .....',
      '..... ..... ..^.. ..... ..N..',
      '..... ..... E.^.. ..... .....',
    ),
    starter: asm`
      look:
        ROT_R
      ; Scan. If it is not the enemy,
      ; go back to look.

      shoot:
        FIRE
        JMP shoot`,
    hints: [
      'Three lines are missing: a scan, a comparison and a jump.',
      'After `SCAN R0, R1`, the kind of thing is in `R1`. Compare that with `ENEMY`.',
      'Add `SCAN R0, R1`, `CMP R1, ENEMY` and `JNE look`.',
    ],
    solution: asm`
      look:
        ROT_R
        SCAN R0, R1
        CMP R1, ENEMY
        JNE look
      shoot:
        FIRE
        JMP shoot`,
    par: { size: 6, turns: 21 },
  },
]);
