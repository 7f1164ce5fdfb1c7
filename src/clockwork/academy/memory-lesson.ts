import { asm, chapter, maps } from '../../tanks/academy/index.ts';

const EXPLORE_TOP = asm`
  .stack 100
  seen: .zero 64

    CALL explore
    HALT

  explore:`;

const EXPLORE_BODY = asm`
    PUSH R4
    SET R4, 4  ; ways to try
  .way:
    SCAN R0, R1
    CMP R0, 1
    JE .next
    MOV_F
    CALL explore
    MOV_B
  .next:
    ROT_R
    DJNZ R4, .way
    POP R4
  .done:
    RET`;

/** The last of the course, since it needs both the scout and the whole machine. */
export const SCOUT_MEMORY_LESSONS = chapter('Clockwork again', [
  {
    name: 'scout-memory',
    title: 'Chalk on the floor',
    text: [
      'These mazes have loops. A hand on the wall goes round and round, and never finds the chests in the middle. The scout needs to remember where it has been.',
      'A map has rows and columns, and memory is one long row. So lay the rows end to end. With 8 words to a row, a tile’s index is its row times 8, plus its column.',
      asm`
        seen: .zero 64
          SET R2, PY
          MUL R2, 8
          ADD R2, PX
          LOAD R0, [seen + R2]`,
      'Your program explores by recursion: for each open way, it steps in, explores from there, and steps back. Once it also turns back from tiles that it knows, this is **depth-first search**. It visits every tile of any maze, and ends where it began.',
    ],
    picture: {
      after: 2,
      caption: 'The first two rows of `seen`. Column 2 of row 1 has the index 1 × 8 + 2, which is 10.',
      parts: [
        { kind: 'cells', title: 'row 0', from: 0, cells: [1, 1, 1, 0, 0, 0, 0, 0] },
        { kind: 'cells', title: 'row 1', from: 8, cells: [0, 0, 1, 0, 0, 0, 0, 0], marked: [2] },
      ],
    },
    task: 'Make `explore` return at once from a tile that it has seen before. Visit every chest, and end in the blue ring.',
    goal: 'finish',
    turnLimit: 600,
    needs: ['STORE'],
    layouts: maps(
      `
      +-+-+-+-+-+
      |>        |
      + +-+-+-+ +
      | |$    | |
      + +-+ + + +
      |     |$  |
      + +-+ +-+ +
      |         |
      +-+-+-+-+-+`,
      `
      +-+-+-+-+-+-+
      |$          |
      + +-+ +-+-+ +
      | |     |$| |
      + + +-+ + + +
      | D |$      |
      + +-+-+ +-+ +
      |          <|
      +-+-+-+-+-+-+`,
      `
      +-+-+-+-+-+
      |        $|
      + +-+ +-+ +
      | |     | |
      + + +-+ + +
      |   |$|   |
      + + +D+ + +
      | |     | |
      + +-+ +-+ +
      |^        |
      +-+-+-+-+-+`,
    ),
    starter: `${EXPLORE_TOP}; Seen this tile? If not, mark it.\n\n${EXPLORE_BODY}`,
    hints: [
      'Run it first, and watch it go in circles. Every word of `seen` starts at 0, so let 1 mean “I have been here”.',
      'Work out the index and load the word, as in the example. If it is 1, jump to `.done`. If not, store a 1 there.',
      'After the example’s four instructions, write `CMP R0, 1`, `JE .done` and `STORE [seen + R2], 1`.',
    ],
    solution: `${EXPLORE_TOP}${asm`
      ; Seen this tile? If not, mark it.
        SET R2, PY
        MUL R2, 8
        ADD R2, PX
        LOAD R0, [seen + R2]
        CMP R0, 1
        JE .done
        STORE [seen + R2], 1`}${EXPLORE_BODY}`,
    par: { size: 21, turns: 864 },
  },
]);
