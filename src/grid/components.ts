import { defineComponent, int } from '../engine/index.ts';
import { STILL } from './direction.ts';

export const Position = defineComponent(
  'Position',
  {
    tile: int(0),
    facing: int(0, 3),
  },
  { isShared: true },
);

/** Something that can move, or be run into. MovementSystem carries out `heading` and `spin`, and clears them. */
export const Body = defineComponent(
  'Body',
  {
    /** 1 for a body that shares its tile with no other solid one. */
    solid: int(0, 1),
    /** The direction of the next step, whichever way the body faces. */
    heading: int(STILL, 3, STILL),
    /** Quarter turns to make, clockwise. */
    spin: int(-2, 2),
    /** The tile that it stood on before the latest pass of MovementSystem. */
    from: int(0),
  },
  { isShared: true },
);
