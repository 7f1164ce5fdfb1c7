// Slalom: an arena and a lesson. Content alone needs no system.
import type { Description, Mod } from '../api.ts';

/** Gates that hang from the top and rise from the bottom by turns. Each half mirrors the other. */
function isGate(x: number, y: number): boolean {
  const fromEdge = Math.min(x, 39 - x);
  if (fromEdge % 4 !== 2) return false;
  return fromEdge % 8 === 2 ? y >= 3 && y <= 14 : y >= 9 && y <= 20;
}

const rows = Array.from({ length: 24 }, (_, y) =>
  Array.from({ length: 40 }, (_, x) => (isGate(x, y) ? '#' : '.')).join(''),
);

const SOLUTION = `  SET R0, 3
gate:
  ROT_L
  MOV_F
  ROT_R
  MOV_F
  MOV_F
  ROT_R
  MOV_F
  ROT_L
  MOV_F
  DJNZ R0, gate
`;

export default ((): Description => ({
  id: 'slalom',
  version: '1',
  apiVersion: 1,
  title: 'Slalom',
  description: 'An arena of staggered gates, and a lesson in weaving through them.',
  requires: ['tanks'],
  content: {
    arenas: [
      {
        name: 'slalom',
        description: 'Staggered gates, with a fast lane at the top and the bottom.',
        rows,
        blue: { x: 4, y: 12, facing: 'E' },
        red: { x: 35, y: 12, facing: 'W' },
      },
    ],
    lessons: [
      {
        name: 'slalom',
        title: 'Slalom',
        chapter: 'From mods',
        text: [
          'Three posts stand between you and the flag. The way round each is the same, so write it once.',
        ],
        task: 'Weave round the posts, and stop on the flag.',
        goal: 'finish',
        layouts: [{ map: '.......... >#..#..#.*' }, { map: '*.#..#..#< ..........' }],
        starter: '; Get round the first post.\nROT_L\nMOV_F\n',
        hints: [
          'Left, one step, right, two steps, right, one step, left, one step.',
          '`DJNZ` can count the posts.',
        ],
        solution: SOLUTION,
        par: { size: 11, turns: 54 },
      },
    ],
  },
})) satisfies Mod;
