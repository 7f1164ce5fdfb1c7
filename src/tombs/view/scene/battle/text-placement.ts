// Where floating words go, so that none is written over another.
import { clamp } from '../../art/paint.ts';
import type { Size } from '../corridor/camera.ts';

/** All the room that some words take as they rise, by its centre. */
export interface Berth extends Size {
  readonly x: number;
  readonly y: number;
}

/** In berths across and down, the nearest first. Words stay close enough to be seen to belong to their figure. */
const SHIFTS = [0, -1, 1].flatMap((down) => [0, 1, -1].map((across) => [across, down]));

export function overlap(one: Berth, other: Berth): boolean {
  return (
    Math.abs(one.x - other.x) * 2 < one.width + other.width - 1 &&
    Math.abs(one.y - other.y) * 2 < one.height + other.height - 1
  );
}

/** A free berth near the wanted one. With none, it is the one whose words are oldest: `taken` has those first. */
export function berthNear(wanted: Berth, taken: readonly Berth[], view: Size): Berth {
  const { x, y, width, height } = wanted;
  const youngestIn = (berth: Berth): number => taken.findLastIndex((other) => overlap(berth, other));
  // A long word beside its figure would seem to be a neighbour's.
  const berths = SHIFTS.filter(([across]) => across === 0 || width < height * 1.5).map(([across, down]) => ({
    ...wanted,
    x: clamp(x + across * width, width / 2, view.width - width / 2),
    y: clamp(y + down * height, height / 2, view.height - height / 2),
  }));
  return berths.toSorted((one, other) => youngestIn(one) - youngestIn(other))[0];
}
