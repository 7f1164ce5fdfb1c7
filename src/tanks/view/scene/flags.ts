import { Drawing, type Pen } from '../../../ui/stage/index.ts';
import type { Point } from '../../index.ts';
import { GOAL } from './palette.ts';

/** Tiles that matter to whoever shows the match, such as a lesson's goal. */
export class Flags extends Drawing {
  tiles: readonly Point[] = [];

  protected paint(pen: Pen): void {
    pen.strokeStyle = GOAL;
    pen.fillStyle = GOAL;
    pen.lineWidth = 0.09;
    pen.lineJoin = 'round';
    for (const { x, y } of this.tiles) {
      pen.globalAlpha = 0.22;
      pen.fillRect(x - 0.5, y - 0.5, 1, 1);
      pen.globalAlpha = 1;
      pen.strokeRect(x - 0.5, y - 0.5, 1, 1);
      pen.beginPath();
      pen.moveTo(x - 0.2, y + 0.34);
      pen.lineTo(x - 0.2, y - 0.3);
      pen.lineTo(x + 0.28, y - 0.12);
      pen.lineTo(x - 0.2, y + 0.06);
      pen.fill();
      pen.stroke();
    }
  }
}
