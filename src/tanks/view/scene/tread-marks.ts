import { Drawing, type Pen } from '../../../ui/stage/index.ts';
import type { Point, TurnDiff } from '../../index.ts';
import { TANK_COLOURS } from './palette.ts';

/** How many turns a mark takes to fade. */
const LASTS = 30;

interface TreadMark extends Point {
  readonly tank: number;
  readonly across: boolean;
  readonly turn: number;
}

/** The tracks that tanks leave, which show a program's route. */
export class TreadMarks extends Drawing {
  private marks: TreadMark[] = [];
  private turn = 0;

  add({ turn, events }: TurnDiff): void {
    this.turn = turn;
    this.marks = this.marks.filter((mark) => turn - mark.turn < LASTS);
    for (const event of events) {
      if (event.type === 'moved')
        this.marks.push({ ...event.from, tank: event.tank, across: event.from.y === event.to.y, turn });
    }
  }

  clear(): void {
    this.marks = [];
  }

  protected paint(pen: Pen): void {
    for (const { x, y, tank, across, turn } of this.marks) {
      pen.globalAlpha = 0.3 * (1 - (this.turn - turn) / LASTS);
      pen.fillStyle = TANK_COLOURS[tank].main;
      for (const aside of [-0.38, 0.22]) {
        for (const along of [-0.42, -0.09, 0.25]) {
          if (across) pen.fillRect(x + along, y + aside, 0.17, 0.16);
          else pen.fillRect(x + aside, y + along, 0.16, 0.17);
        }
      }
    }
  }
}
