// The scout from the side, on the grid. The Workshop shows these shapes as they are, and the corridor sculpts them.
import { box, carve, oval, type Pen } from '../../../tombs/view/extending/index.ts';
import type { Part } from '../../rules/view.ts';
import { cog } from './cog.ts';

export interface ScoutShape {
  readonly colour: string;
  readonly outline: string;
  /** It is there only once this is fitted. */
  readonly part?: Part;
}

const [BRASS, COPPER, IRON, STEEL, SOOT] = ['#e0ac4c', '#b8683a', '#4c4a50', '#aab4c0', '#24160c'];
const all = (colour: string, outlines: string[], part?: Part): ScoutShape[] =>
  outlines.map((outline) => ({ colour, outline, part }));
const WHEELS = [122, 211, 301, 390];

/** From the back to the front. */
export const SCOUT_SHAPES: readonly ScoutShape[] = [
  ...all(STEEL, [box(56, 268, 90, 22)]),
  ...all(COPPER, [box(92, 244, 16, 70), box(110, 236, 40, 86)], 'mainspring'),
  ...all(BRASS, [
    'M66 258q22-18 20-46a36 40 0 0 0-72 0q-2 28 20 46v42q-22 18-20 46a36 40 0 0 0 72 0q2-28-20-46z',
  ]),
  ...all(SOOT, [oval(50, 212, 14), oval(50, 346, 14)]),
  ...all(IRON, [box(216, 116, 12, 100)], 'coil'),
  ...all(COPPER, [oval(222, 182, 30, 9), oval(222, 160, 25, 8), oval(222, 140, 20, 7)], 'coil'),
  ...all('#9fd4ff', [oval(222, 110, 17)], 'coil'),
  ...all(IRON, ['M290 214q-6-90 44-122l7 10q-44 30-37 112z', box(326, 90, 44, 14)], 'lamp'),
  ...all('#c8f57a', [oval(348, 128, 24, 27)], 'lamp'),
  ...all(STEEL, ['M410 350q66-14 76-130l8 1q-6 126-82 141z', oval(490, 216, 11)], 'feelers'),
  ...all(STEEL, ['M420 374q46 0 74-40l7 5q-28 47-81 47z', oval(498, 334, 10)], 'feelers'),
  ...all(COPPER, [box(340, 258, 78, 48)]),
  ...all(BRASS, ['M116 344a140 146 0 0 1 280 0z', box(408, 248, 22, 68)]),
  ...all('#6ff0d8', ['M430 256a24 26 0 0 1 0 52z']),
  ...all(COPPER, [oval(250, 276, 56)]),
  ...all(SOOT, [oval(250, 276, 44)]),
  ...all(BRASS, [cog(238, 282, 29, 9), cog(273, 258, 15, 7)]),
  ...all(SOOT, [oval(238, 282, 7)]),
  ...all(COPPER, ['M80 404l24-62h316l26 62z']),
  ...all(
    STEEL,
    [0, 1, 2, 3].map((plate) => box(112 + plate * 76, 348, 70, 48)),
    'plating',
  ),
  ...all(
    BRASS,
    [0, 1, 2, 3].map((rivet) => oval(147 + rivet * 76, 372, 7)),
  ),
  ...all(IRON, ['M120 402h272a53 53 0 0 1 0 106H120a53 53 0 0 1 0-106z']),
  ...all(
    BRASS,
    WHEELS.map((x) => cog(x, 455, 40, 12)),
  ),
  ...all(
    SOOT,
    WHEELS.map((x) => oval(x, 455, 11)),
  ),
];

export function paintScout(pen: Pen): void {
  for (const { colour, outline, part } of SCOUT_SHAPES) if (!part) carve(pen, colour, outline, 6);
}
