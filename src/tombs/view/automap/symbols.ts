// Each symbol is drawn on a grid of 16, simply enough to be told apart at 11 pixels.
import type { Note, Prop } from '../../rules/view.ts';
import { fill, oval, type Pen, stroke } from '../art/paint.ts';

export const INK = {
  paper: '#1b140d',
  seen: '#33271a',
  trodden: '#54402a',
  wall: '#ead7b0',
  faint: '#b39c78',
  gold: '#ffcb52',
  red: '#ff7562',
  blue: '#86ccff',
  green: '#8fe09a',
  violet: '#cfa4ff',
  wood: '#e8994a',
} as const;

export interface MapSymbol {
  readonly colour: string;
  readonly solid?: string;
  readonly lines?: string;
}

const { gold, red, blue, green, violet, wall, faint, wood } = INK;

export const PROP_SYMBOLS: Record<Prop, MapSymbol> = {
  entrance: { colour: green, solid: 'M3 14V7a5 5 0 0 1 10 0v7h-3V8a2 2 0 0 0-4 0v6z' },
  'stairs-up': { colour: green, solid: 'M8 2l6 7H2z', lines: 'M3 12.5h10' },
  'stairs-down': { colour: blue, solid: 'M8 14l6-7H2z', lines: 'M3 3.5h10' },
  elevator: { colour: blue, solid: 'M8 1.5l5 5.5H3zM8 14.5l5-5.5H3z' },
  lever: { colour: gold, solid: `M4 11h8v3H4z${oval(4.5, 4, 2.2)}`, lines: 'M8 11L4.5 4' },
  'lever-pulled': { colour: faint, solid: `M4 11h8v3H4z${oval(12, 5, 2.2)}`, lines: 'M8 11l4-6' },
  key: { colour: gold, lines: `${oval(4.8, 8, 2.4)}M7.5 8h6v3M11 8v2` },
  chest: { colour: gold, solid: 'M2.5 7.5q0-4 3-4h5q3 0 3 4zM2.5 8.7h4v2h3v-2h4V13h-11z' },
  'chest-open': { colour: faint, lines: 'M3.5 8h9v4.5h-9zM3.5 8l2-4.5h8' },
  lair: { colour: red, lines: 'M6 3L3 11M10 3L6 13M13 5l-3 8' },
  boss: { colour: red, solid: 'M2.5 13L1.5 4l4 3.5L8 2l2.5 5.5l4-3.5l-1 9z' },
  guardian: { colour: red, solid: 'M8 14l6-7H2z', lines: 'M3 2l2 3M13 2l-2 3' },
  stray: { colour: green, solid: `${oval(8, 4.5, 2.5)}M3.5 14q0-6 4.5-6t4.5 6z` },
  event: { colour: blue, solid: `M6.3 2h3.4L9 10H7z${oval(8, 12.8, 1.6)}` },
  remains: { colour: wall, lines: 'M8 2.5v10M4.5 6h7M4 13.5h8' },
  camp: { colour: wood, solid: 'M8 2.5l6.5 11H10L8 9l-2 4.5H1.5z' },
  pit: { colour: red, lines: 'M4 4l8 8M12 4l-8 8' },
  chute: { colour: red, lines: 'M4 3.5l4 4l4-4M4 8.5l4 4l4-4' },
  teleporter: { colour: violet, solid: oval(8, 8, 2), lines: oval(8, 8, 5) },
  spinner: { colour: violet, solid: 'M9 7h6l-3 4z', lines: 'M12.3 7A4.5 4.5 0 1 0 8 12.6' },
  statue: { colour: wall, solid: `${oval(8, 4, 2.2)}M5 7h6l-1.5 5H12v2H4v-2h2.5z` },
  fountain: { colour: blue, solid: 'M8 2q4.5 6 4.2 8a4.2 4.2 0 0 1-8.4 0Q3.5 8 8 2z' },
  altar: { colour: wall, solid: 'M2 5h12v3h-2v5H9.5V8h-3v5H4V8H2z' },
  obelisk: { colour: wall, solid: 'M8 1.5L9.8 4l.7 8H12v2H4v-2h1.5l.7-8z' },
  brazier: { colour: wood, solid: 'M8 1.5q4 4 2 6.5H6Q4 5.5 8 1.5zM3 9h10l-4 3v2H7v-2z' },
  throne: { colour: wall, solid: 'M4 2h2.5v6H12v6H9.7v-3H6.3v3H4z' },
  well: { colour: wall, solid: 'M8 2l6 4H2zM3.5 10h9v4h-9z', lines: 'M4.5 6v4M11.5 6v4' },
};

export const NOTE_SYMBOLS: Record<Note['icon'], MapSymbol> = {
  note: { colour: wall, lines: 'M4 2.5h8v11H4zM6.5 6h3M6.5 9.5h3' },
  danger: { colour: red, lines: 'M8 2.5L14 13H2zM8 7.5v2.5' },
  treasure: { colour: gold, solid: 'M5 3h6l3.5 4L8 14L1.5 7z' },
  question: { colour: blue, solid: oval(8, 13, 1.4), lines: 'M5 5.5a3 3 0 1 1 4.5 2.3L8 9.3' },
  star: { colour: gold, solid: 'M8 1.5l1.9 4.4l4.6.4l-3.5 3.1l1.1 4.6L8 11.6L3.9 14L5 9.4L1.5 6.3l4.6-.4z' },
};

export const PATROL: MapSymbol = { colour: red, solid: 'M2.5 2L6 5h4l3.5-3v7a5.5 5.2 0 0 1-11 0z' };
/** It points east. */
export const PARTY: MapSymbol = { colour: '#ffffff', solid: 'M15 8L2 14l3-6l-3-6z' };

/** Draws a symbol `size` pixels wide around a pixel, with a dark edge that parts it from what is beneath. */
export function paintSymbol(
  pen: Pen,
  symbol: MapSymbol,
  x: number,
  y: number,
  size: number,
  quarters = 0,
): void {
  const { colour, solid = '', lines = '' } = symbol;
  pen.save();
  pen.transform(size / 16, 0, 0, size / 16, x, y);
  pen.rotate((quarters * Math.PI) / 2);
  pen.translate(-8, -8);
  stroke(pen, INK.paper, 2, solid);
  stroke(pen, INK.paper, 3.4, lines);
  fill(pen, colour, solid);
  stroke(pen, colour, 1.7, lines);
  pen.restore();
}
