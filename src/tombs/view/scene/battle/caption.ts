import type { Pen } from '../../art/paint.ts';

function fontOf(size: number): string {
  return `700 ${Math.round(size)}px "Cinzel", Georgia, serif`;
}

/** Centred text with a dark edge, which reads on any wall. */
export function caption(pen: Pen, text: string, x: number, y: number, size: number, colour: string): void {
  pen.font = fontOf(size);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  pen.lineWidth = size / 4.5;
  pen.strokeStyle = '#0c0604';
  pen.strokeText(text, x, y);
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

/** The largest size, up to `most`, at which some text fits a width. */
export function sizeToFit(pen: Pen, text: string, width: number, most: number): number {
  pen.font = fontOf(most);
  return Math.floor(most * Math.min(1, width / pen.measureText(text).width));
}
