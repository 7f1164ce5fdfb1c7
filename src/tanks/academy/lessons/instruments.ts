import { asm, chapter, maps } from './writing.ts';

export const INSTRUMENTS = chapter('Instruments', [
  {
    name: 'compass',
    title: 'The compass',
    text: [
      'The sensor `DIR` holds the direction that you face: 0 for east, 1 for south, 2 for west and 3 for north. North is up the screen, and east is to the right.',
      'These numbers have names too: `EAST`, `SOUTH`, `WEST` and `NORTH`. Reading a sensor takes no turn, so there is nothing to scan for.',
    ],
    picture: {
      caption: 'Each right turn adds 1 to `DIR`, until 3 goes back to 0.',
      parts: [
        {
          kind: 'field',
          map: '....... ...>... .......',
          notes: [
            [3, 0, '3 NORTH'],
            [5.2, 1, '0 EAST'],
            [3, 2, '1 SOUTH'],
            [1.2, 1, '2 WEST'],
          ],
        },
      ],
    },
    task: 'Whichever way you start, face north and take one step.',
    goal: 'finish',
    core: true,
    layouts: maps('.*. .<. ...', '.*. .v. ...', '.*. .>. ...'),
    starter: asm`
      ; Right for layout 1 only.
      ROT_R
      MOV_F`,
    hints: [
      'Keep turning until `DIR` is `NORTH`, as you kept turning until you saw the enemy.',
      'Put a label above `ROT_R`. Below it, write `CMP DIR, NORTH` and a `JNE` back to the label.',
    ],
    solution: asm`
      turn:
        ROT_R
        CMP DIR, NORTH
        JNE turn
        MOV_F`,
    par: { size: 4, turns: 9 },
  },
  {
    name: 'waiting',
    title: 'Ready to fire',
    text: [
      'So far you have used only the **core** instructions. From here on you may use them all, and the first new one is the simplest: `WAIT` is an action that does nothing for a turn.',
      'The sensor `AMMO` is 0 while your bullet is flying, and 1 when you can fire again.',
      'A loop that waits must have an action in it. Without one, no time passes, so the bullet never moves.',
    ],
    task: 'Destroy the enemy from afar, and never fire too soon.',
    goal: 'destroy',
    layouts: maps('>...W', '>.......W', '>............W'),
    starter: asm`
      shoot:
        FIRE
        WAIT
        JMP shoot`,
    hints: [
      'One `WAIT` is enough on layout 1, but a longer shot needs more. Wait until `AMMO` is 1.',
      'Put a label above `WAIT`. Below it, write `CMP AMMO, 1` and a `JNE` back to that label.',
    ],
    solution: asm`
      shoot:
        FIRE
      reload:
        WAIT
        CMP AMMO, 1
        JNE reload
        JMP shoot`,
    par: { size: 5, turns: 39 },
  },
  {
    name: 'pinging',
    title: 'Radar',
    text: [
      '`SCAN` sees only straight ahead. `PING` finds the enemy anywhere, even behind a wall. It is an action, and it fills two registers:',
      asm`
        PING R0, R1  ; its column, its row`,
      'When your `PX` equals the enemy’s column, the enemy is due north or due south of you.',
    ],
    picture: {
      caption: 'A wall stops a scan, but not a ping. This one gives 21 and 12.',
      parts: [
        {
          kind: 'field',
          map: '>.#.. ..#.. ..#.W',
          rulers: true,
          arrows: [
            [
              [0.7, 0.35],
              [3.3, 1.65],
            ],
          ],
        },
      ],
      after: 2,
    },
    task: 'Drive to the enemy’s column, turn right and destroy it.',
    goal: 'destroy',
    rulers: true,
    layouts: maps(
      '>........ ......... ...N.....',
      '>........ ......... .......N.',
      '>........ ......... .....N...',
    ),
    starter: asm`
        PING R0, R1
      ; Drive until PX equals R0.

        ROT_R
      shoot:
        FIRE
        JMP shoot`,
    hints: [
      '`CMP` can compare two registers: `CMP PX, R0`.',
      'The missing loop is a label, `MOV_F`, `CMP PX, R0` and a `JNE` to the label.',
    ],
    solution: asm`
        PING R0, R1
      drive:
        MOV_F
        CMP PX, R0
        JNE drive
        ROT_R
      shoot:
        FIRE
        JMP shoot`,
    par: { size: 7, turns: 30 },
  },
  {
    name: 'more-or-less',
    title: 'More or less',
    text: [
      '`CMP` also notes which side was bigger. After `CMP PX, 20`, `JL` jumps if `PX` was less than 20, and `JG` if it was greater. `JLE` and `JGE` mean “less or equal” and “greater or equal”.',
      'The result lasts until the next `CMP`, so several jumps can share one comparison.',
    ],
    task: 'Stop on the flag in column 20. It may be ahead of you or behind.',
    goal: 'finish',
    rulers: true,
    layouts: maps('..>...*....', '......*..>.', '>.....*....', '......*>...'),
    starter: asm`
      check:
        CMP PX, 20
        JE done
        MOV_F
        JMP check
      done:`,
    hints: [
      'You face east, where the columns count up. If `PX` is greater than 20, you need `MOV_B`.',
      'After `JE done`, add `JG back`. Then write a part labelled `back:`, just above `done:`.',
      'The new part is `MOV_B`, then `JMP check`.',
    ],
    solution: asm`
      check:
        CMP PX, 20
        JE done
        JG back
        MOV_F
        JMP check
      back:
        MOV_B
        JMP check
      done:`,
    par: { size: 7, turns: 14 },
  },
  {
    name: 'the-wrap',
    title: 'Off the edge',
    text: [
      'The field’s left and right edges are joined, like the paper round a tin. Drive west from column 0 and you come out in column 39. This is the **wrap**.',
      'Scans and bullets wrap too, so a shot along an empty row comes round and hits you in the back. The top and bottom do not wrap: they are walls.',
    ],
    picture: {
      caption: 'One step west from column 0 ends in column 39.',
      parts: [
        {
          kind: 'cells',
          cells: [37, 38, 39, 0, 1, 2],
          names: {},
          pointers: { '2': 'to', '3': 'from' },
          marked: [2, 3],
          title: 'column',
        },
      ],
    },
    task: 'Stop on the flag in column 37. A wall blocks the way east.',
    goal: 'finish',
    rulers: true,
    layouts: maps(
      '..>.................#................*..',
      '......>.............#................*..',
      '>...................#................*..',
    ),
    starter: asm`
      drive:
        MOV_F
        CMP PX, 37
        JNE drive`,
    hints: [
      'Going west from column 2, the columns are 1, 0, 39, 38 and 37.',
      'There is no need to turn round. Change `MOV_F` to `MOV_B`.',
    ],
    solution: asm`
      drive:
        MOV_B
        CMP PX, 37
        JNE drive`,
    par: { size: 3, turns: 17 },
  },
]);
