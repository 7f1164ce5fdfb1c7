import type { Pen } from '../art/paint.ts';
import { DISPLAY_FONT } from './battle.ts';

/** Centred text with a dark edge, which reads on any wall. */
export function caption(pen: Pen, text: string, x: number, y: number, size: number, colour: string): void {
  pen.font = `700 ${Math.round(size)}px ${DISPLAY_FONT}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  pen.lineWidth = size / 4.5;
  pen.strokeStyle = '#0c0604';
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}
