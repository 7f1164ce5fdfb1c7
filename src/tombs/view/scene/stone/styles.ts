import type { Style } from '../../../rules/maps.ts';
import type { Pen, Rgb } from '../../art/paint.ts';
import type { Bond } from './masonry.ts';
import { banner, drain, hornedMask, ossuary, roots, shackles, sunDisc } from './ornaments.ts';

export interface Stonework {
  readonly wall: Bond;
  readonly floor: Bond;
  readonly ceiling: Bond;
  /** The colour of door frames, posts and beams. */
  readonly trim: string;
  /** What stands at each end of a wall. They also show where one tile ends and the next begins. */
  readonly posts: 'piers' | 'columns' | 'timbers';
  /** A band of key pattern along the wall, in this colour. */
  readonly frieze?: string;
  readonly stain: string;
  readonly flame: string;
  /** The colour of the light where it is faintest. */
  readonly gloom: Rgb;
  readonly ornament: (pen: Pen) => void;
}

function bond(
  lay: Bond['lay'],
  rows: number,
  columns: number,
  wear: number,
  ...colours: [string, string]
): Bond {
  return { lay, rows, columns, wear, colours };
}

export const STONEWORK: Record<Style, Stonework> = {
  catacombs: {
    wall: bond('courses', 8, 4, 7, '#75684f', '#a08f70'),
    floor: bond('rubble', 4, 4, 9, '#5c5242', '#7b6f59'),
    ceiling: bond('courses', 6, 4, 7, '#494031', '#5f5441'),
    trim: '#9c8e72',
    posts: 'piers',
    stain: '#2e2617',
    flame: '#ffa53c',
    gloom: [0.8, 0.8, 0.9],
    ornament: ossuary,
  },
  prison: {
    wall: bond('courses', 5, 3, 5, '#505b6a', '#758090'),
    floor: bond('courses', 6, 5, 8, '#434a55', '#5f6670'),
    ceiling: bond('tiles', 2, 2, 5, '#343b46', '#454d59'),
    trim: '#6a7480',
    posts: 'piers',
    stain: '#4a2a16',
    flame: '#ffb450',
    gloom: [0.62, 0.82, 1.2],
    ornament: shackles,
  },
  halls: {
    wall: bond('courses', 6, 3, 2, '#928678', '#b0a494'),
    floor: bond('chequer', 4, 4, 1, '#4a3532', '#a09482'),
    ceiling: bond('tiles', 3, 3, 2, '#54402e', '#68503a'),
    trim: '#b8ad9c',
    posts: 'columns',
    stain: '#5a5044',
    flame: '#ffbe55',
    gloom: [0.95, 0.78, 0.78],
    ornament: banner,
  },
  warrens: {
    wall: bond('rubble', 6, 4, 11, '#694a30', '#946c46'),
    floor: bond('rubble', 10, 9, 6, '#4f3d29', '#6b5337'),
    ceiling: bond('rubble', 4, 3, 13, '#3f2e1e', '#57402a'),
    trim: '#7d5a34',
    posts: 'timbers',
    stain: '#44521e',
    flame: '#ff9030',
    gloom: [0.8, 0.9, 0.68],
    ornament: roots,
  },
  temple: {
    wall: bond('tiles', 4, 3, 1, '#b08c52', '#cba96c'),
    floor: bond('chequer', 6, 6, 1, '#21525e', '#ab9668'),
    ceiling: bond('tiles', 4, 4, 1, '#1c3652', '#28496a'),
    trim: '#d0b47c',
    posts: 'columns',
    frieze: '#1e5a68',
    stain: '#7a5a2c',
    flame: '#ffd878',
    gloom: [0.85, 0.88, 0.95],
    ornament: sunDisc,
  },
  labyrinth: {
    wall: bond('courses', 4, 2, 3, '#51456e', '#70618f'),
    floor: bond('tiles', 3, 3, 4, '#3e3852', '#564d6d'),
    ceiling: bond('tiles', 2, 2, 3, '#2d2740', '#3c3454'),
    trim: '#7e719c',
    posts: 'piers',
    frieze: '#2a2040',
    stain: '#231a38',
    flame: '#c590ff',
    gloom: [0.85, 0.7, 1.25],
    ornament: hornedMask,
  },
  cisterns: {
    wall: bond('courses', 14, 6, 3, '#426660', '#688c80'),
    floor: bond('courses', 4, 4, 6, '#27525c', '#3c6e74'),
    ceiling: bond('courses', 12, 6, 3, '#2a423f', '#3c5852'),
    trim: '#728f86',
    posts: 'columns',
    stain: '#2c5a20',
    flame: '#7af0d8',
    gloom: [0.5, 1, 1.1],
    ornament: drain,
  },
};
