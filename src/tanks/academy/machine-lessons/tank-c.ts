import rambler from '../../../../assets/programs/rambler.asm';
import { chapter, maps, tankC } from '../lessons/writing.ts';

const MOVES = tankC`
  #include "tank.h"

  // Turns until it faces this way.
  void face(int way) {
    if ((dir() + 3) % 4 == way)
      turn_left();
    while (dir() != way)
      turn_right();
  }

  // A few steps to one side.
  void go_round(void) {
    int steps = 1 + random(6);
    if (random(2) == 0) turn_left();
    else turn_right();
    while (steps > 0) {
      forward();
      steps--;
    }
  }

  // Bullets that meet cancel out,
  // so now and then step aside.
  void attack(void) {
    fire();
    fire();
    fire();
    if (random(4) == 0) go_round();
  }`;

export const TANK_C = chapter('Tank C', [
  {
    name: 'c-driving',
    title: 'Let the compiler do it',
    text: [
      'From here the compiler works for you. Write C, and watch its assembly appear. The first line brings in `tank.h`, which has a function for each action: `forward()`, `backward()`, `turn_left()`, `turn_right()`, `fire()` and `wait()`.',
      '`scan(&far)` has two answers. It returns what it saw, such as `WALL` or `ENEMY`. For the distance, you hand it a pointer: `&far` is the address of the variable `far`, and `scan` stores there.',
      {
        c: tankC`
          #include "tank.h"

          int main(void) {
            int far;
            scan(&far);
            while (far > 1) {
              forward();
              far--;
            }
          }`,
      },
      '`far--` takes 1 away, and `far++` would add 1. `void` means “nothing”, so `int room(void)` takes no arguments. Any number but 0 counts as true, so `while (1)` goes on for ever. A comment starts with `//`.',
    ],
    picture: {
      after: 2,
      caption: '`scan(&far)` with a wall four tiles off: one answer is returned, and one is stored.',
      parts: [
        { kind: 'cells', title: 'returned', cells: ['WALL'] },
        { kind: 'cells', title: 'far', cells: [4], pointers: { 0: '&far' }, marked: [0] },
      ],
    },
    task: 'Find the flag in each maze with your right hand on the wall, as you once did in assembly.',
    syntax: 'c',
    goal: 'reach',
    turnLimit: 500,
    layouts: maps(
      '>..#..... ##.#.###. ...#...#. .#####.#. .......#*',
      'v#...#... .#.#.#.#. ...#...#. .#######. ...#*....',
      '*#....... .#.###.#. .#...#.#. .###.#.## .....#..<',
    ),
    starter: tankC`
      #include "tank.h"

      // How many steps are free?
      int room(void) {
        int far;
        scan(&far);
        return far - 1;
      }

      int main(void) {
        while (1) {
          // Find the rightmost way.

          forward();
        }
      }`,
    hints: [
      'The plan is the old one. Turn right. Then, for as long as the way is blocked, turn left. Then step.',
      '“For as long as” is a `while`, and the way is blocked when `room() == 0`.',
      'Above `forward();`, write `turn_right();` and `while (room() == 0) turn_left();`.',
    ],
    solution: tankC`
      #include "tank.h"

      int room(void) {
        int far;
        scan(&far);
        return far - 1;
      }

      int main(void) {
        while (1) {
          turn_right();
          while (room() == 0)
            turn_left();
          forward();
        }
      }`,
    par: { size: 14, turns: 454 },
  },
  {
    name: 'c-duel',
    title: 'A hunter in C',
    text: [
      'A fighter is a list of rules, the most urgent first. In C, that is a chain of `if` and `else if` inside a loop. Only the first rule that fits is used, and then you look again.',
      'Each sensor is a function: `px()`, `py()`, `dir()`, `hp()` and `ammo()`. `ping(&x, &y)` stores the enemy’s column and row, and `random(n)` is `RAND`. Between conditions, `&&` means “and” and `||` means “or”. The editor’s reference lists the rest of `tank.h`.',
      {
        c: tankC`
          int main(void) {
            int x, y;
            ping(&x, &y);
            if (y == py() && x > px())
              fire();
            else if (random(2) == 0)
              turn_left();
          }`,
        alone: true,
      },
      'Your enemy is the rambler, from the third rung of the ladder. When you have beaten it here, take your program there: switch the ladder’s editor to C, and paste it in.',
    ],
    picture: {
      caption: 'Three rules, tried from the top after each scan.',
      parts: [
        {
          kind: 'flow',
          boxes: ['scan', 'enemy ahead? attack', 'wall in the way? go round', 'otherwise, chase'],
          jumps: [{ from: 3, to: 0, label: 'again' }],
          stops: [3],
          marked: [3],
        },
      ],
    },
    task: 'Finish `chase`, which faces the enemy, and add a rule to `main` that calls `attack`. Destroy the rambler.',
    syntax: 'c',
    goal: 'destroy',
    turnLimit: 600,
    forgives: ['WALL', 'TANK', 'AMMO', 'HIT'],
    layouts: [
      '.............. .>....#....... ......#....... ......#....... .............. ...........W.. ..............',
      '.............. ..E........... .............. ....#####..... .............. ............<. ..............',
      '.............. ...........S.. ...#.....#.... ...#.....#.... ...#.....#.... .^............ ..............',
    ].map((map, index) => ({ map, enemy: rambler, seed: [36, 15, 9][index] })),
    starter: `${MOVES}\n${tankC`
      void chase(void) {
        int x, y;
        ping(&x, &y);
        // Face the enemy's column, or
        // once there, its row, with
        // face(EAST) and the like.
      }

      int main(void) {
        int far;
        while (1) {
          int seen = scan(&far);
          if (far == 1) {
            go_round();
          } else {
            forward();
            chase();
          }
        }
      }`}`,
    hints: [
      'Attacking is the most urgent rule, so it goes first: `if (seen == ENEMY) attack();`. The rule after it then begins with `else if`.',
      'If `x` is greater than `px()`, the enemy is to the east. If it is less, the west. If neither, compare `y` with `py()` in the same way.',
      'In `chase`, write `if (x > px()) face(EAST);`, `else if (x < px()) face(WEST);`, `else if (y > py()) face(SOUTH);` and `else face(NORTH);`.',
    ],
    solution: `${MOVES}\n${tankC`
      void chase(void) {
        int x, y;
        ping(&x, &y);
        if (x > px()) face(EAST);
        else if (x < px()) face(WEST);
        else if (y > py()) face(SOUTH);
        else face(NORTH);
      }

      int main(void) {
        int far;
        while (1) {
          int seen = scan(&far);
          if (seen == ENEMY) {
            attack();
          } else if (far == 1) {
            go_round();
          } else {
            forward();
            chase();
          }
        }
      }`}`,
    par: { size: 78, turns: 160 },
  },
]);
