import { generateDungeon } from '../../tombs/index.ts';
import { drawnMaze, levelMaze, type Maze } from './maze.ts';

export interface PracticeMaze {
  readonly title: string;
  readonly about: string;
  make(): Maze;
}

function drawn(title: string, about: string, drawing: string): PracticeMaze {
  return { title, about, make: () => drawnMaze(drawing, title) };
}

export const PRACTICE_MAZES: readonly PracticeMaze[] = [
  drawn(
    'The cellar',
    'A small maze. The party waits in the blue ring, and tiles light up as the scout sees them.',
    `
      +-+-+-+-+-+-+-+
      |>    |     | |
      +-+ +-+ +-+ + +
      | |   | |     |
      + +-+ + + +-+-+
      | |     |     |
      + + +-+ +-+-+-+
      |   | |   |   |
      + +-+ + + +-+ +
      |   |   |     |
      +-+-+-+-+-+-+-+`,
  ),
  drawn(
    'The cells',
    'The orange bars are doors. SCAN stops at one, but the scout walks through it.',
    `
      +-+-+-+-+-+-+-+-+-+-+
      |>    | D   D   |   |
      +-+ +-+-+-+ +-+ + + +
      | |       |   | | | |
      + +-+ +-+ +-+ +-+-+D+
      | D     | |         |
      + +-+-+ + + +-+-+ +-+
      | |   | |   |   | | |
      + + + + +-+-+ + + + +
      |     | | | D |   | |
      +-+ + +-+ +D+ + +-+ +
      | | | |     |       |
      + + + +-+-+-+D+-+-+-+
      |   |   D   |   D   |
      +-+-+-+-+-+-+-+-+-+-+`,
  ),
  drawn(
    'The guardroom',
    'A patrol kicks the scout when they meet. FIRE stuns one that is ahead.',
    `
      +-+-+-+-+-+-+-+-+-+-+
      |>          |       |
      +-+-+-+-+-+ + +-+-+ +
      |     | D         | |
      + +-+-+ + + +-+-+ + +
      |       |P        | |
      + +-+ +-+ +-+-+ +-+ +
      |       |     |     |
      +-+ +-+D+-+-+ + +-+D+
      |   | |       |   | |
      + +-+ + + +-+ +-+-+ +
      | |   | |   | |   | |
      + + +-+ + +-+ + + + +
      |       | |   | |   |
      +-+-+-+-+-+-+-+-+-+-+`,
  ),
  {
    title: 'A whole level',
    about:
      'The first level of a dungeon, patrols and all. Locked, secret and one-way doors are walls to a scout.',
    make: () => levelMaze(generateDungeon('practice')),
  },
];
