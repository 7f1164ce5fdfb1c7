// The ground and the faces of one tile, whose top left corner is the origin and whose side is `tile` pixels.
import type { SeenFace } from '../../rules/view.ts';
import { box, fill, oval, type Pen, stroke } from '../art/paint.ts';
import { INK } from './symbols.ts';

export interface Ground {
  readonly trodden?: boolean;
  readonly dark?: boolean;
  readonly antiMagic?: boolean;
}

export function lineWidth(tile: number): number {
  return Math.max(1, Math.round(tile / 10));
}

export function paintGround(pen: Pen, tile: number, { trodden, dark, antiMagic }: Ground): void {
  const darkInk = trodden ? '#232544' : '#101122';
  pen.fillStyle = dark ? darkInk : trodden ? INK.trodden : INK.seen;
  pen.fillRect(0, 0, tile, tile);
  pen.fillStyle = '#00000030';
  pen.fillRect(0, 0, tile, 1);
  pen.fillRect(0, 1, 1, tile - 1);

  // Zones differ in pattern as well as in colour.
  if (dark) {
    const dots = [0.25, 0.75].map((at) => oval(tile * at, tile * at, Math.max(0.8, tile / 18)));
    fill(pen, '#7c84c8', dots.join(''));
  }
  if (antiMagic) {
    const hatching = `M0 ${tile / 2}L${tile / 2} 0M${tile / 2} ${tile}L${tile} ${tile / 2}`;
    stroke(pen, '#c890ff80', Math.max(1, tile / 16), hatching);
  }
}

export function paintFace(pen: Pen, tile: number, face: SeenFace, direction: number): void {
  if (face === 'open') return;
  const line = lineWidth(tile);
  const before = Math.floor(line / 2);
  pen.save();
  pen.translate((direction === 0 ? tile : 0) - before, (direction === 1 ? tile : 0) - before);
  // From here on, x runs along the face and y across it.
  if (direction % 2 === 0) pen.transform(0, 1, 1, 0, 0, 0);
  const bar = (colour: string, from: number, swell: number): void =>
    fill(pen, colour, box(from, -swell, tile + line - from * 2, line + swell * 2));

  bar(INK.wall, 0, 0);
  const jamb = Math.round(tile * 0.24) + before;
  const swell = Math.max(1, Math.round(tile / 11));
  if (face === 'door') bar(INK.wood, jamb, swell);
  if (face === 'locked') {
    bar(INK.red, jamb, swell + Math.ceil(swell / 2));
    bar(INK.paper, Math.floor((tile + line) / 2 - swell * 0.75), 0);
  }
  if (face === 'secret') {
    bar(INK.blue, jamb, swell);
    bar(INK.paper, jamb + swell, 0);
  }
  if (face === 'barred') {
    // It opens from the far side, so the arrowhead points into this tile.
    const inwards = direction < 2 ? -1 : 1;
    const [middle, base] = [(tile + line) / 2, line / 2 - inwards * tile * 0.12];
    const head = `M${middle - tile * 0.3} ${base}h${tile * 0.6}L${middle} ${base + inwards * tile * 0.42}z`;
    stroke(pen, INK.paper, line, head);
    fill(pen, INK.wood, head);
  }
  pen.restore();
}
