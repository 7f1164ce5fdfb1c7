import { asm, chapter, maps } from './writing.ts';

export const DRIVING = chapter('Driving', [
  {
    name: 'first-steps',
    title: 'First steps',
    text: [
      'The blue tank is yours, but it has no steering wheel. You write it a list of orders, called a **program**, and it follows them from top to bottom.',
      'Each order is an **instruction**, and has a line to itself. `MOV_F` is short for “move forward”: it drives one square, or **tile**, the way that the gun points. After the last line the tank stops, and shows `HALTED`. Here, that is just what you want.',
      'Type into the box named Your program. Press **Run** to watch it, and **Check** to try it on every **layout**: the little maps on this page. Mistakes cost nothing.',
    ],
    picture: {
      caption: 'Each `MOV_F` drives one tile.',
      parts: [
        {
          kind: 'field',
          map: '>...',
          arrows: [
            [
              [0.75, 0.2],
              [1.2, 0.2],
            ],
            [
              [1.45, 0.2],
              [2.2, 0.2],
            ],
          ],
          notes: [
            [1.1, -0.18, '1st'],
            [2, -0.18, '2nd'],
          ],
        },
      ],
      after: 2,
    },
    task: 'Stop on the flag.',
    goal: 'finish',
    core: true,
    layouts: maps('>..*.', '. * . . ^'),
    starter: asm`
      ; Words after a semicolon are
      ; only notes, for people to read.
      MOV_F`,
    hints: [
      'Count the steps from the tank to the flag. One `MOV_F` is one step.',
      'You need three lines that each say `MOV_F`. The mark in the middle is an underscore.',
    ],
    solution: asm`
      MOV_F
      MOV_F
      MOV_F`,
    par: { size: 3, turns: 6 },
  },
  {
    name: 'turning',
    title: 'Turning',
    text: [
      '`ROT_R` means “rotate right”: the tank makes a quarter turn on the spot. `ROT_L` does the same to the left. Neither moves it off its tile.',
      'Left and right are the tank’s own, as if you were sitting in it. So one program suits both layouts, though they point different ways.',
    ],
    picture: {
      caption: 'This tank faces up the screen. `ROT_L` would point it to the left, and `ROT_R` to the right.',
      parts: [
        {
          kind: 'field',
          map: '....... ...^...',
          arrows: [
            [
              [2.4, 1],
              [1.6, 1],
            ],
            [
              [3.6, 1],
              [4.4, 1],
            ],
          ],
          notes: [
            [0.6, 1, 'ROT_L'],
            [5.4, 1, 'ROT_R'],
          ],
        },
      ],
    },
    task: 'Follow the road, and stop on the flag.',
    goal: 'finish',
    core: true,
    layouts: maps('>..# ##.# ##.*', '*.## #.## #..<'),
    starter: asm`
      MOV_F
      MOV_F
      ; Turn here, then carry on.`,
    hints: [
      'At the first corner the road bends to the tank’s right. Turn, then drive two tiles.',
      'At the second corner the tank points down the screen. The flag is on the right of the screen, but on the tank’s left.',
      'Add `ROT_R`, `MOV_F`, `MOV_F`, `ROT_L` and `MOV_F`, each on its own line.',
    ],
    solution: asm`
      MOV_F
      MOV_F
      ROT_R
      MOV_F
      MOV_F
      ROT_L
      MOV_F`,
    par: { size: 7, turns: 14 },
  },
  {
    name: 'reversing',
    title: 'Reversing',
    text: [
      '`MOV_B` moves one tile backward, without turning round.',
      'Moving and turning are **actions**. The game’s clock ticks in **turns**, and each action takes one turn.',
      'Every lesson has three stars. One is for solving it, one for a **short** program with few instructions, and one for a **fast** program that takes few turns. One star is enough to move on.',
    ],
    task: 'Drive over the ring, which is a checkpoint. Then stop on the flag.',
    goal: 'finish',
    core: true,
    layouts: maps('*.>+', '* . v +'),
    starter: asm`
      MOV_F
      ; Now go back to the flag.`,
    hints: [
      'Turning round would work, but it costs two instructions and two turns.',
      'From the checkpoint, the flag is three tiles behind you. Use `MOV_B` three times.',
    ],
    solution: asm`
      MOV_F
      MOV_B
      MOV_B
      MOV_B`,
    par: { size: 4, turns: 8 },
  },
  {
    name: 'firing',
    title: 'Firing',
    text: [
      '`FIRE` is an action too. It sends a bullet the way that your tank faces.',
      'The red tank is the **enemy**. Like yours, it has 3 hit points, or **HP**. Each hit takes one away, and at 0 the tank is destroyed. This one is only a practice target, and will not shoot back.',
    ],
    task: 'Destroy the red tank.',
    goal: 'destroy',
    core: true,
    layouts: maps('>.. ... .W.', '... ..S ^..'),
    starter: asm`
      ; Line up with the enemy first.
      FIRE`,
    hints: [
      'Drive until the enemy is straight out to your side, then turn to face it.',
      'One step forward and a right turn line you up. It then takes three hits.',
    ],
    solution: asm`
      MOV_F
      ROT_R
      FIRE
      FIRE
      FIRE`,
    par: { size: 5, turns: 10 },
  },
  {
    name: 'reloading',
    title: 'One bullet at a time',
    text: [
      'A bullet flies two tiles each turn, and you cannot fire again until it has hit something. Try too soon, and the tank shows `ERR: AMMO`. ERR is short for error.',
      'Your program makes just that mistake. A mistake in a program is a **bug**. Press Check, and the **debugger** opens at the moment that it goes wrong. There you can step back and forth in time, and see which line did what.',
    ],
    picture: {
      caption: 'A bullet flies two tiles a turn. Until it lands, the gun is empty.',
      parts: [
        {
          kind: 'field',
          map: '>......W',
          arrows: [
            [
              [0.8, 0.18],
              [2, 0.18],
            ],
            [
              [2.2, 0.18],
              [4, 0.18],
            ],
            [
              [4.2, 0.18],
              [6, 0.18],
            ],
          ],
          notes: [
            [1.4, -0.18, 'a turn'],
            [3.1, -0.18, 'a turn'],
            [5.1, -0.18, 'a turn'],
          ],
        },
      ],
    },
    task: 'Destroy the red tank, without firing too soon.',
    goal: 'destroy',
    core: true,
    layouts: maps('>...W', 'v . . . N'),
    starter: asm`
      FIRE
      FIRE
      FIRE`,
    hints: [
      'The enemy is four tiles away, so the first bullet needs two turns. Do something else on the second.',
      'Put a `MOV_F` between each shot and the next.',
    ],
    solution: asm`
      FIRE
      MOV_F
      FIRE
      MOV_F
      FIRE`,
    par: { size: 5, turns: 10 },
  },
]);
