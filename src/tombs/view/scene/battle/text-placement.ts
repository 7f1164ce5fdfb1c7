// Where floating words go, so that none is written over another.
import { clamp } from '../../art/paint.ts';
import type { Size } from '../corridor/camera.ts';

/** The area that floating text covers as it rises. (x, y) is its centre. */
export interface TextBox extends Size {
  readonly x: number;
  readonly y: number;
}

/** Offsets to try, in boxes across and down, nearest first. Text must stay close to its figure. */
const SHIFTS = [0, -1, 1].flatMap((down) => [0, 1, -1].map((across) => [across, down]));

export function overlap(one: TextBox, other: TextBox): boolean {
  return (
    Math.abs(one.x - other.x) * 2 < one.width + other.width - 1 &&
    Math.abs(one.y - other.y) * 2 < one.height + other.height - 1
  );
}

/** A free box near the wanted one, or else the one with the oldest text. `taken` is oldest first. */
export function freeBoxNear(wanted: TextBox, taken: readonly TextBox[], view: Size): TextBox {
  const { x, y, width, height } = wanted;
  const youngestIn = (box: TextBox): number => taken.findLastIndex((other) => overlap(box, other));
  // A long word beside its figure would seem to be a neighbour's.
  const boxes = SHIFTS.filter(([across]) => across === 0 || width < height * 1.5).map(([across, down]) => ({
    ...wanted,
    x: clamp(x + across * width, width / 2, view.width - width / 2),
    y: clamp(y + down * height, height / 2, view.height - height / 2),
  }));
  return boxes.toSorted((one, other) => youngestIn(one) - youngestIn(other))[0];
}
