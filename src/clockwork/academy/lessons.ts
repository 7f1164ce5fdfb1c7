import { asm, chapter, maps } from '../../tanks/academy/index.ts';
import { RECHARGE } from '../rules/systems/stun-system.ts';

/** `drawnMaze` says what the marks in a map mean. */
export const SCOUT_LESSONS = chapter('Clockwork', [
  {
    name: 'scout-doors',
    title: 'Thin walls and doors',
    text: [
      'Down in the Tombs, a party can send a clockwork **scout** ahead. It runs the same programs as your tank.',
      'Walls there are thin: they stand between the tiles. `SCAN` still gives one more than the steps that you can take, so 1 means that the way is blocked.',
      'The orange bars are doors. `SCAN` stops at one, and gives the type `DOOR`. The scout can walk through, and the distance counts that step too.',
    ],
    task: 'Walk along the corridor until you see a door on your right. Go through it, and stop on the flag just beyond.',
    goal: 'finish',
    layouts: maps(
      `
      +-+-+-+-+-+-+
      |>          |
      +-+ +-+D+-+ +
      |   |  *|   |
      +-+-+-+-+-+-+`,
      `
      +-+-+-+-+-+-+
      |>          |
      + + +-+-+ +-+
      | | |   | | |
      + + + + +D+ +
      |   |    *  |
      +-+-+-+-+-+-+`,
      `
      +-+-+-+-+-+
      |       |v|
      + +-+-+-+ +
      |   |     |
      +-+ +-+-+ +
      |  *D     |
      + +-+-+-+ +
      |       | |
      +-+-+-+-+-+`,
    ),
    starter: asm`
      next:
        MOV_F
        ROT_R
        SCAN R0, R1
      ; Is that a door?

        ROT_L
        JMP next`,
    hints: [
      'Some side passages end in a plain wall, so the distance does not tell you enough. Compare the type, in `R1`, with `DOOR`.',
      'When it is a door, jump out of the loop. The flag is `R0` less 1 steps ahead.',
      'Add `CMP R1, DOOR` and `JE found`. At the end, put `found:`, `SUB R0, 1`, `step:`, `MOV_F` and `DJNZ R0, step`.',
    ],
    solution: asm`
      next:
        MOV_F
        ROT_R
        SCAN R0, R1
        CMP R1, DOOR
        JE found
        ROT_L
        JMP next
      found:
        SUB R0, 1
      step:
        MOV_F
        DJNZ R0, step`,
    par: { size: 10, turns: 39 },
  },
  {
    name: 'scout-patrols',
    title: 'Past the patrols',
    text: [
      'A hand on the wall works in the Tombs too, and your program starts with it. But monsters **patrol** these corridors, pacing between the chests, and one kicks the scout if they meet.',
      '`SCAN` sees a patrol as `ENEMY`. `FIRE` throws a spark, which stuns it at once. For a good while it lies flat: `SCAN` looks over it, and the scout can walk over it.',
      `The spark takes ${RECHARGE} turns to charge again. Until then, \`AMMO\` is 0.`,
    ],
    task: 'Pass every chest and reach the flag, without being kicked.',
    goal: 'reach',
    turnLimit: 500,
    needs: ['FIRE'],
    layouts: maps(
      `
      +-+-+-+-+-+-+-+
      |> $     P $  |
      +-+-+-+-+-+-+ +
      |   |     |   |
      + + + +-+ + +-+
      |*|     |     |
      +-+-+-+-+-+-+-+`,
      `
      +-+-+-+-+-+-+-+
      |v|$  D   |  *|
      + + +-+-+ + + +
      | | |   |   | |
      + + + + + +-+ +
      | |P| |   |   |
      + + +-+-+-+ + +
      |  $|       | |
      +-+-+-+-+-+-+-+`,
      `
      +-+-+-+-+-+-+-+
      |*    |   |  <|
      + +-+ + + + + +
      |   | | |   | |
      + +-+-+-+-+-+ +
      |$ P   $ P   $|
      +-+-+-+-+-+-+-+`,
    ),
    starter: asm`
      tile:
        ROT_R
      look:
        SCAN R0, R1
      ; Is a patrol in the way?

      measure:
        CMP R0, 1
        JNE open
        ROT_L
        JMP look
      open:
        MOV_F
        JMP tile`,
    hints: [
      'After the scan, compare `R1` with `ENEMY`. If it is something else, carry on at `measure`.',
      'After `FIRE`, look again, since there may be a second patrol behind the first. If the spark is not ready for it, keep looking until it is.',
      'Add `CMP R1, ENEMY`, `JNE measure`, `CMP AMMO, 1`, `JNE look`, `FIRE` and `JMP look`.',
    ],
    solution: asm`
      tile:
        ROT_R
      look:
        SCAN R0, R1
        CMP R1, ENEMY
        JNE measure
        CMP AMMO, 1
        JNE look
        FIRE
        JMP look
      measure:
        CMP R0, 1
        JNE open
        ROT_L
        JMP look
      open:
        MOV_F
        JMP tile`,
    par: { size: 14, turns: 343 },
  },
  {
    name: 'scout-homing',
    title: 'There and back again',
    text: [
      'What a scout sees is no use to the party unless it comes home. They wait in the blue ring, where it started.',
      'In a maze with no loops, a hand on the wall takes you down every passage, and then back to the start. The hard part is knowing when you are there.',
      'For a scout, `PING` finds the party. They keep still, so once is enough. You are home when `PX` and `PY` both match.',
      'With that, your program is ready for the Workshop in the Tombs, which loads a scout from your library.',
    ],
    task: 'Visit every chest, and then end your program in the blue ring.',
    goal: 'finish',
    turnLimit: 500,
    layouts: maps(
      `
      +-+-+-+-+-+
      |$  |     |
      +-+ + + + +
      |v|   | | |
      + +-+-+ +-+
      | |     |$|
      + + +-+-+ +
      | D       |
      +-+-+-+-+-+`,
      `
      +-+-+-+-+-+-+
      |$    |     |
      +-+-+ +-+-+ +
      |   |   |$| |
      + + +-+ +D+ +
      |^|         |
      +-+-+-+-+-+-+`,
      `
      +-+-+-+-+-+
      |$  |    <|
      +-+ +-+ +-+
      | |   |   |
      + +-+ +-+ +
      |  $| D   |
      + +-+-+-+ +
      |         |
      +-+-+-+-+-+`,
    ),
    starter: asm`
      ; Where is the party?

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
      ; Go on only if this is not home.
        JMP tile`,
    hints: [
      '`SCAN` keeps changing `R0` and `R1`, so keep the way home in the other two: begin with `PING R2, R3`.',
      'After each step, go back to `tile` if the column is wrong, and also if the row is wrong. If neither is, let the program end.',
      'In place of `JMP tile`, put `CMP PX, R2`, `JNE tile`, `CMP PY, R3` and `JNE tile`.',
    ],
    solution: asm`
        PING R2, R3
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
        CMP PX, R2
        JNE tile
        CMP PY, R3
        JNE tile`,
    par: { size: 12, turns: 565 },
  },
]);
