import type { Style } from '../../../rules/view.ts';
import type { Pen, Rgb } from '../../art/paint.ts';
import type { StonePattern } from './masonry.ts';
import { banner, drain, hornedMask, ossuary, roots, shackles, sunDisc } from './ornaments.ts';

export interface Stonework {
  readonly wall: StonePattern;
  readonly floor: StonePattern;
  readonly ceiling: StonePattern;
  /** The colour of door frames, posts and beams. */
  readonly trim: string;
  /** What stands at each end of a wall. They also show where one tile ends and the next begins. */
  readonly posts: 'piers' | 'columns' | 'timbers';
  /** A band of key pattern along the wall, in this colour. */
  readonly frieze?: string;
  readonly stain: string;
  readonly flame: string;
  /** The colour of the light where it is faintest. */
  readonly dimLight: Rgb;
  /** What the air itself adds to things far off. */
  readonly haze: Rgb;
  /** How well the floor mirrors the walls, and by how much ripples or dents break the image. */
  readonly gloss?: readonly [strength: number, ripple: number];
  /** The share of walls that bear a sconce. */
  readonly sconces: number;
  readonly ornament: (pen: Pen) => void;
}

function pattern(
  lay: StonePattern['lay'],
  rows: number,
  columns: number,
  wear: number,
  ...colours: [string, string]
): StonePattern {
  return { lay, rows, columns, wear, colours };
}

export const STONEWORK: Record<Style, Stonework> = {
  catacombs: {
    wall: pattern('courses', 8, 4, 7, '#6a6252', '#9a8f78'),
    floor: pattern('rubble', 4, 4, 9, '#5c5242', '#7b6f59'),
    ceiling: pattern('courses', 6, 4, 7, '#494031', '#5f5441'),
    trim: '#9c8e72',
    posts: 'piers',
    stain: '#2e2617',
    flame: '#ffa53c',
    dimLight: [0.6, 0.72, 0.98],
    haze: [9, 11, 16],
    sconces: 0.16,
    ornament: ossuary,
  },
  prison: {
    wall: pattern('courses', 5, 3, 5, '#505b6a', '#758090'),
    floor: pattern('courses', 6, 5, 8, '#434a55', '#5f6670'),
    ceiling: pattern('tiles', 2, 2, 5, '#343b46', '#454d59'),
    trim: '#6a7480',
    posts: 'piers',
    stain: '#4a2a16',
    flame: '#ffb450',
    dimLight: [0.55, 0.8, 1.25],
    haze: [8, 15, 29],
    gloss: [0.25, 1],
    sconces: 0.16,
    ornament: shackles,
  },
  halls: {
    wall: pattern('courses', 6, 3, 2, '#80786e', '#a59c90'),
    floor: pattern('chequer', 4, 4, 1, '#4a3532', '#a09482'),
    ceiling: pattern('tiles', 3, 3, 2, '#54402e', '#68503a'),
    trim: '#b8ad9c',
    posts: 'columns',
    stain: '#5a5044',
    flame: '#ffbe55',
    dimLight: [0.9, 0.68, 0.74],
    haze: [19, 9, 10],
    gloss: [0.45, 0.15],
    sconces: 0.19,
    ornament: banner,
  },
  warrens: {
    wall: pattern('rubble', 6, 4, 11, '#694a30', '#946c46'),
    floor: pattern('rubble', 10, 9, 6, '#4f3d29', '#6b5337'),
    ceiling: pattern('rubble', 4, 3, 13, '#3f2e1e', '#57402a'),
    trim: '#7d5a34',
    posts: 'timbers',
    stain: '#44521e',
    flame: '#ff9030',
    dimLight: [0.58, 0.95, 0.7],
    haze: [9, 17, 8],
    sconces: 0.14,
    ornament: roots,
  },
  temple: {
    wall: pattern('tiles', 4, 3, 1, '#a08658', '#c0a674'),
    floor: pattern('chequer', 6, 6, 1, '#21525e', '#ab9668'),
    ceiling: pattern('tiles', 4, 4, 1, '#1c3652', '#28496a'),
    trim: '#d0b47c',
    posts: 'columns',
    frieze: '#1e5a68',
    stain: '#7a5a2c',
    flame: '#ffd878',
    dimLight: [0.62, 0.8, 1.1],
    haze: [8, 16, 24],
    gloss: [0.4, 0.15],
    sconces: 0.19,
    ornament: sunDisc,
  },
  labyrinth: {
    wall: pattern('courses', 4, 2, 3, '#4c4762', '#6e6788'),
    floor: pattern('tiles', 3, 3, 4, '#3e3852', '#564d6d'),
    ceiling: pattern('tiles', 2, 2, 3, '#2d2740', '#3c3454'),
    trim: '#7e719c',
    posts: 'piers',
    frieze: '#2a2040',
    stain: '#231a38',
    flame: '#c590ff',
    dimLight: [0.7, 0.66, 1.3],
    haze: [17, 9, 30],
    gloss: [0.35, 0.3],
    sconces: 0.16,
    ornament: hornedMask,
  },
  cisterns: {
    wall: pattern('courses', 14, 6, 3, '#426660', '#688c80'),
    floor: pattern('courses', 4, 4, 6, '#1b3a44', '#27505a'),
    ceiling: pattern('courses', 12, 6, 3, '#2a423f', '#3c5852'),
    trim: '#728f86',
    posts: 'columns',
    stain: '#2c5a20',
    flame: '#7af0d8',
    dimLight: [0.45, 0.95, 1.15],
    haze: [5, 21, 24],
    gloss: [0.85, 1],
    sconces: 0.16,
    ornament: drain,
  },
};
