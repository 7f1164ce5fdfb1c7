import type { SeenFace } from '../../../rules/view.ts';
import { box, fade, fill, glow, hash, mix, oval, type Pen, stroke } from '../../art/paint.ts';
import { raised } from './masonry.ts';

/** Half the opening's width, and how far down the wall its arch begins and ends, as shares of the wall. */
export const ARCH = { half: 0.225, crown: 0.2, spring: 0.4 } as const;

/** The same opening, around x = 0. */
const OPENING = 'M-144 520V205A144 103 0 0 1 144 205V520z';

export function paintDoor(pen: Pen, face: Exclude<SeenFace, 'wall' | 'open'>, trim: string): void {
  if (face === 'secret') {
    paintSecret(pen);
    return;
  }
  paintFrame(pen, trim);
  pen.save();
  pen.clip(new Path2D(OPENING));
  fill(pen, '#070505', OPENING);
  if (face === 'barred') paintBars(pen);
  else if (face === 'locked') paintIron(pen);
  else paintPlanks(pen);
  stroke(pen, '#00000050', 34, OPENING);
  stroke(pen, '#000000b0', 12, OPENING);
  pen.restore();
}

function paintFrame(pen: Pen, trim: string): void {
  const stone = (key: number): string => mix(trim, '#000000', hash(key) * 0.25);
  for (let row = 0; row < 5; row++) {
    const width = row % 2 ? 38 : 54;
    for (const x of [-144 - width, 144]) raised(pen, stone(row + x), box(x, 207 + row * 62, width, 60));
  }
  const round = (share: number, out: number): string =>
    `${Math.cos(share * Math.PI) * (144 + out)} ${205 - Math.sin(share * Math.PI) * (103 + out)}`;
  for (const wedge of [0, 1, 2, 3, 8, 7, 6, 5, 4]) {
    const [from, to, out] = [wedge / 9, (wedge + 1) / 9, wedge === 4 ? 62 : 44];
    raised(pen, stone(wedge), `M${round(from, -4)}L${round(from, out)}L${round(to, out)}L${round(to, -4)}z`);
  }
}

function paintPlanks(pen: Pen): void {
  for (let plank = 0; plank < 8; plank++) {
    const x = plank * 36 - 144;
    fill(pen, mix('#96602f', '#6c401e', hash(plank)), box(x + 1.5, 90, 33, 422));
    for (let line = 0; line < 5; line++) {
      const bend = (hash(plank, line) - 0.5) * 16;
      stroke(pen, '#2a140638', 1.5, `M${x + 5 + line * 6} 90q${bend} 200 0 422`);
    }
  }
  for (const y of [196, 424]) paintStrap(pen, y, '#4a4c52');
  fill(pen, '#0a0604', box(-3, 90, 6, 422));
  for (const x of [-30, 30]) {
    raised(pen, '#4a4c52', oval(x, 306, 11));
    stroke(pen, '#000000a0', 10, oval(x, 328, 18));
    stroke(pen, '#c39a4e', 5, oval(x, 326, 18));
  }
}

function paintStrap(pen: Pen, y: number, colour: string): void {
  raised(pen, colour, box(-150, y, 300, 24));
  for (let x = -126; x < 144; x += 36) {
    fill(pen, '#000000a0', oval(x + 1, y + 14, 6));
    fill(pen, '#a5a8ad', oval(x, y + 12, 4.5));
  }
}

function paintIron(pen: Pen): void {
  for (const x of [-144, 2]) fill(pen, fade(pen, 100, 512, '#5c6673', '#414852'), box(x, 90, 142, 422));
  for (const y of [170, 300, 440]) paintStrap(pen, y, '#737c88');
  for (const x of [-90, 70]) glow(pen, '#6e3514', 0.5, [x, 420, 50, 110]);
  const shackle = 'M-30 290V256A30 32 0 0 1 30 256V290';
  stroke(pen, '#000000c0', 22, shackle);
  stroke(pen, '#d5d8dc', 13, shackle);
  raised(pen, fade(pen, 280, 380, '#f7d062', '#bf8a26'), 'M-54 280H54V350Q54 380 0 386Q-54 380-54 350z');
  fill(pen, '#140c04', oval(0, 318, 13));
  fill(pen, '#140c04', 'M-5 322H5L11 360H-11z');
}

function paintBars(pen: Pen): void {
  for (let y = 160; y < 480; y += 74) raised(pen, '#6d5a4c', box(-150, y, 300, 14));
  for (let x = -120; x <= 120; x += 40) {
    raised(pen, '#8b8f96', `M${x - 7} 90h14V486l-7 24l-7-24z`);
    fill(pen, '#00000050', box(x + 2, 90, 5, 396));
  }
}

/** The wall itself, ajar, with the chalk mark of whoever found it. */
function paintSecret(pen: Pen): void {
  fill(pen, '#00000048', OPENING);
  stroke(pen, '#8fd8ff40', 24, OPENING);
  stroke(pen, '#05080c', 11, OPENING);
  stroke(pen, '#b5e6ff', 3, OPENING);
  stroke(pen, '#05080c', 3, 'M0 104V512');
  stroke(pen, '#eef6f8d0', 6, `M-62 280Q0 222 62 280Q0 338-62 280${oval(0, 280, 14)}`);
}
