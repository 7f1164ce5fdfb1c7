// A monster as it stands now, with its shadow and its wounds, at just the size at which it is shown.

import type { Look, StatusKind } from '../../../rules/view.ts';
import { paintEyes } from '../../art/monster-art.ts';
import { blankPen, fill, GRID, glow, hash, mix, type Pen, stroke } from '../../art/paint.ts';
import { MARGIN } from '../../art/sculpt.ts';
import { ALARM } from './badges.ts';

/** The share of the figure's side that is left round it, for its shadow and any glow. */
export const PADDING = 0.08;

/** Monsters of this size get a red glow behind them. */
const HUGE = 1.4;

/** All that a sprite depends on. */
export interface SpriteSpec {
  readonly look: Look;
  /** In the display's own pixels. */
  readonly side: number;
  readonly darkness: number;
  readonly mirrored: boolean;
  readonly vague: boolean;
  readonly wounds: number;
  readonly statuses: readonly StatusKind['look'][];
  readonly readied: boolean;
}

/** None while it is whole, and up to three when it is near death. */
export function woundsAt(share: number): number {
  return [0.85, 0.55, 0.28].filter((level) => share <= level).length;
}

export function spriteOf(picture: HTMLCanvasElement, spec: SpriteSpec): HTMLCanvasElement {
  const { side, statuses, vague } = spec;
  const poses = statuses.map(({ pose }) => pose);
  const pen = blankPen(Math.ceil(side * (1 + PADDING * 2)));
  const { width } = pen.canvas;
  const foot = side * (1 + PADDING - MARGIN);
  const wash = (colour: string): void => fill(pen, colour, `M-99-99h${GRID * 2}v${GRID * 2}H-99z`);

  pen.save();
  const scale = (side * (1 - MARGIN * 2)) / GRID;
  pen.transform(spec.mirrored ? -scale : scale, 0, 0, scale, width / 2, foot);
  if (poses.includes('slumped')) pen.transform(1, 0, -0.1, 0.88, 0, 0);
  else if (poses.includes('cowering')) pen.scale(0.9, 0.86);
  else if (spec.wounds === 3) pen.transform(1, 0, 0.06, 0.95, 0, 0);
  pen.translate(-GRID / 2, -GRID);
  const edge = (GRID * MARGIN) / (1 - MARGIN * 2);
  pen.drawImage(picture, -edge, -edge, GRID + edge * 2, GRID + edge * 2);

  pen.globalCompositeOperation = 'source-atop';
  if (vague) wash('#0c0b18b8');
  paintWounds(pen, spec.wounds);
  for (const status of statuses) if (status.wash) wash(status.wash);
  wash(`rgb(7 6 12 / ${vague ? spec.darkness / 2 : spec.darkness})`);
  if (spec.readied) wash(`${ALARM}14`);
  pen.globalCompositeOperation = 'source-over';
  if (vague && !poses.includes('slumped')) paintEyes(pen, spec.look);
  pen.restore();

  pen.globalCompositeOperation = 'destination-over';
  if (spec.readied || vague)
    paintOutline(pen, spec.readied ? ALARM : '#8c9cc890', side * (spec.readied ? 0.06 : 0.012));
  const ground = spec.readied ? ALARM : '#000000';
  glow(pen, ground, 0.9, [width / 2, foot - side * 0.01, side * 0.5, side * 0.09]);
  if (spec.look.size >= HUGE && !vague)
    glow(pen, mix(spec.look.tint, '#ff3818', 0.45), 0.4, [width / 2, width / 2, width / 2]);
  return pen.canvas;
}

function paintOutline(pen: Pen, colour: string, spread: number): void {
  pen.save();
  pen.shadowColor = colour;
  pen.shadowBlur = spread;
  pen.drawImage(pen.canvas, 0, 0);
  pen.restore();
}

function paintWounds(pen: Pen, wounds: number): void {
  for (let gash = 0; gash < wounds * 2; gash++) {
    const [x, y] = [190 + hash(gash, 7) * 130, 260 + ((gash * 67) % 170)];
    const [across, down] = [gash % 2 ? 44 : -44, 22 + hash(gash) * 20];
    const cut = `M${x - across} ${y - down}Q${x + 12} ${y - 12} ${x + across} ${y + down}Q${x - 6} ${y + 10} ${x - across} ${y - down}`;
    glow(pen, '#600808', 0.75, [x, y + 16, 54, 60]);
    stroke(pen, '#c8241c', 4, cut);
    fill(pen, '#280204', cut);
    for (const drip of [-0.3, 0.35])
      stroke(
        pen,
        mix('#a81410', '#600808', hash(gash)),
        4,
        `M${x + across * drip} ${y + down * drip}v${20 + hash(gash, drip * 10) * 34}`,
      );
  }
}
