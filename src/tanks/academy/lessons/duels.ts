import { FIDGET, HUNTER, PEEKER, TURRET } from './enemies.ts';
import { asm, chapter } from './writing.ts';

export const DUELS = chapter('Duels', [
  {
    name: 'ambush',
    title: 'Lying in wait',
    text: [
      'From now on the enemy has a program too, and both tanks act at the same moment. You can read the enemy’s program in the debugger.',
      'This one hides, and now and then comes out for a look. You need not chase it. Watch the spot where it will appear, and fire when it does.',
    ],
    task: 'Destroy the enemy, firing when a scan shows it.',
    goal: 'destroy',
    needs: ['SCAN'],
    layouts: [
      { map: '###S ###. >...', enemy: PEEKER, seed: 4 },
      { map: '>... ##.# ##N#', enemy: PEEKER, seed: 11 },
      { map: 'v## .## .## ..W', enemy: PEEKER, seed: 3 },
    ],
    starter: asm`
      watch:
        FIRE
        JMP watch`,
    hints: [
      'Scan over and over, until the kind of thing is `ENEMY`.',
      'Above `FIRE`, add `SCAN R0, R1`, `CMP R1, ENEMY` and `JNE watch`.',
    ],
    solution: asm`
      watch:
        SCAN R0, R1
        CMP R1, ENEMY
        JNE watch
        FIRE
        JMP watch`,
    par: { size: 5, turns: 85 },
  },
  {
    name: 'flanking',
    title: 'Out of the line of fire',
    text: [
      'This enemy shoots back. Firing at it head on gets you nowhere, because two bullets that meet destroy each other.',
      'It never turns, though, and a tank can only shoot the way that it faces. Get out of its row, and come at it from the side.',
    ],
    task: 'Destroy the enemy without being hit.',
    goal: 'destroy',
    layouts: ['........... >......W...', '........... >........W.', '........... >.....W....'].map((map) => ({
      map,
      enemy: TURRET,
    })),
    starter: asm`
      ; Get out of the way first!

      shoot:
        FIRE
        JMP shoot`,
    hints: [
      'Dodge first: `ROT_L`, `MOV_F` and `ROT_R` put you in the safe row, facing east.',
      'The rest is as in the lesson Radar: `PING`, drive until `PX` is the enemy’s column, and turn right.',
    ],
    solution: asm`
        ROT_L
        MOV_F
        ROT_R
        PING R0, R1
      drive:
        MOV_F
        CMP PX, R0
        JNE drive
        ROT_R
      shoot:
        FIRE
        JMP shoot`,
    par: { size: 10, turns: 46 },
  },
  {
    name: 'hunting',
    title: 'The hunt',
    text: [
      'This enemy runs whenever it is hit, so an old `PING` soon tells you nothing. A good fighter is one big loop: look, do one small thing about it, and look again.',
      'Your program already follows the enemy from column to column. From here on, a bump or a wasted shot does not fail the lesson.',
    ],
    task: 'Destroy the enemy, whether it is north of you or south.',
    goal: 'destroy',
    rulers: true,
    turnLimit: 200,
    forgives: ['WALL', 'TANK', 'AMMO'],
    layouts: [
      '......... ......... >........ ......... ...E.....',
      '......W.. ......... ..>...... ......... .........',
      '.E....... ......... .....>... ......... .........',
    ].map((map) => ({ map, enemy: FIDGET })),
    starter: asm`
      hunt:
        PING R0, R1
        CMP PX, R0
        JE aim
        JG back
        MOV_F
        JMP hunt
      back:
        MOV_B
        JMP hunt
      aim:
      ; Turn to the enemy, fire, and
      ; turn back to face east.

        JMP hunt`,
    hints: [
      '`R1` holds the enemy’s row. Rows count down the screen, so if `PY` is greater than `R1`, the enemy is north.',
      'To shoot south: `ROT_R`, `FIRE`, `ROT_L`. To shoot north, swap the two turns.',
      'After `aim:`, write `CMP PY, R1` and `JG north`, then the shot south. Add a part `north:` at the end, with its own `JMP hunt`.',
    ],
    solution: HUNTER,
    par: { size: 18, turns: 85 },
  },
  {
    name: 'first-duel',
    title: 'Your first duel',
    text: [
      'Your last enemy is the hunter from the lesson before. It comes to your column, turns and fires.',
      'To beat a program, look for its habits. This one always comes to you, and wastes time turning. A tank that is already facing the right way shoots first.',
      'Win this, and you are ready for the ladder.',
    ],
    task: 'Destroy the hunter before it destroys you.',
    goal: 'destroy',
    rulers: true,
    turnLimit: 200,
    forgives: ['WALL', 'TANK', 'AMMO', 'HIT'],
    layouts: [
      '......... ......... ......>.. ......... .E.......',
      '.......E. ......... ..>...... ......... .........',
      '>........ ......... ......... ......... .....E...',
    ].map((map) => ({ map, enemy: HUNTER })),
    starter: asm`
      ; Where is it? Face the way that
      ; it will come, and lie in wait.
        PING R0, R1`,
    hints: [
      'The hunter never leaves its row. One `PING` tells you whether it will turn up to the north or the south.',
      'Compare `PY` with `R1`. If `PY` is greater, turn left. If not, turn right.',
      'Then use your loop from the lesson Lying in wait: scan until you see the enemy, fire, and scan again.',
    ],
    solution: asm`
        PING R0, R1
        CMP PY, R1
        JG north
        ROT_R
        JMP watch
      north:
        ROT_L
      watch:
        SCAN R0, R1
        CMP R1, ENEMY
        JNE watch
        FIRE
        JMP watch`,
    par: { size: 11, turns: 60 },
  },
]);
