import type { Prop } from '../../../rules/view.ts';
import { jobQueue } from '../../art/job-queue.ts';
import { paintFigure, paintWhole } from '../../art/monster-art.ts';
import { blankPen, fill, GRID, glow, oval, type Pen } from '../../art/paint.ts';
import { carve, onGrid, sculpt } from '../../art/sculpt.ts';
import type { AddedPropKind } from '../../extending/extension.ts';
import * as shapes from './shapes.ts';

type Painter = (pen: Pen) => void;

interface PropArt {
  /** In tiles. */
  readonly height: number;
  /** Flat shapes to be sculpted. */
  readonly solid?: Painter;
  /** Painted over them as it is: light, fire, or a view through. It shows from farther off. */
  readonly light?: Painter;
}

/** An icon of `size` units, with its foot at the height `foot`. */
function icon(figure: string, tint: string, size = GRID, foot = GRID): Painter {
  return (pen) => {
    pen.save();
    pen.transform(size / GRID, 0, 0, size / GRID, (GRID - size) / 2, foot - size * 0.95);
    paintFigure(pen, figure, tint);
    pen.restore();
  };
}

function all(...painters: Painter[]): Painter {
  return (pen) => {
    for (const paint of painters) {
      pen.save();
      paint(pen);
      pen.restore();
    }
  };
}

function stairs(steps: Painter, sign: Painter): PropArt {
  return { height: 0.76, solid: shapes.archway, light: all(steps, sign) };
}

function halo(colour: string, y: number, radius: number): Painter {
  return (pen) => glow(pen, colour, 0.4, [256, y, radius]);
}

function eyes(pen: Pen): void {
  glow(pen, '#000000', 0.9, [256, 130, 190, 130]);
  for (const x of [206, 306]) {
    glow(pen, '#ff3018', 0.9, [x, 110, 52, 36]);
    fill(pen, '#ffd890', oval(x, 110, 17, 7));
  }
}

const { STONE, arrow, flames, plinth, stepsDown, stepsUp } = shapes;
const stand: Painter = (pen) => plinth(pen, 330, 110);

const ART: Record<Prop, PropArt> = {
  entrance: stairs(
    (pen) => stepsUp(pen, '#dff0ff'),
    (pen) => glow(pen, '#ffffff', 0.55, [256, 220, 200]),
  ),
  'stairs-up': stairs(
    (pen) => stepsUp(pen, '#ffc878'),
    (pen) => arrow(pen, '#ffb84c', 300, -1),
  ),
  'stairs-down': stairs(stepsDown, (pen) => arrow(pen, '#5ab0ff', 230, 1)),
  guardian: stairs(stepsDown, halo('#ff2814', 220, 220)),
  stray: {
    height: 0.5,
    solid: (pen) => paintWhole(pen, { figure: 'robe', tint: '#b89868', size: 1 }),
    light: halo('#ffd860', 200, 190),
  },
  elevator: { height: 0.78, solid: shapes.cage, light: halo('#ffd070', 200, 130) },
  lever: { height: 0.58, solid: (pen) => shapes.lever(pen, false) },
  'lever-pulled': { height: 0.58, solid: (pen) => shapes.lever(pen, true) },
  key: {
    height: 0.46,
    solid: all(stand, icon('key', '#ffd24a', 290, 305)),
    light: halo('#ffd860', 165, 160),
  },
  chest: { height: 0.46, solid: icon('chest', '#c98a3c', GRID, 570) },
  'chest-open': { height: 0.36, solid: icon('open-chest', '#80603e') },
  lair: { height: 0.55, solid: icon('carrion', '#c9b899', 380), light: eyes },
  boss: {
    height: 0.74,
    solid: all(
      icon('stone-throne', '#55424e'),
      (pen) => carve(pen, '#140608', oval(256, 210, 96, 120)),
      icon('crowned-skull', '#fff0d0', 250, 330),
    ),
    light: halo('#ff2814', 220, 220),
  },
  event: {
    height: 0.46,
    solid: all(stand, icon('scroll-unfurled', '#efdcae', 260, 305)),
    light: halo('#8fd0ff', 180, 175),
  },
  remains: { height: 0.32, solid: icon('carrion', '#e2dac6'), light: halo('#9fc8ff', 300, 210) },
  camp: { height: 0.38, solid: icon('campfire', '#9a6434', 400), light: (pen) => flames(pen, 410, 310) },
  pit: { height: 0.56, solid: shapes.spikes },
  chute: { height: 0.8, solid: shapes.trapdoor, light: (pen) => arrow(pen, '#ff8a4c', 400, 1) },
  teleporter: { height: 0.76, light: (pen) => shapes.shimmer(pen, '#9a6bff') },
  spinner: { height: 0.55, light: shapes.eddy },
  statue: { height: 0.7, solid: all((pen) => plinth(pen, 350, 130), icon('gargoyle', STONE, 370, 356)) },
  fountain: { height: 0.54, solid: icon('water-fountain', '#8fb4c0'), light: halo('#58c8ff', 230, 220) },
  altar: { height: 0.56, solid: icon('sword-altar', '#c2b8a4'), light: halo('#ffe6a0', 180, 170) },
  obelisk: { height: 0.78, solid: shapes.obelisk, light: shapes.runes },
  brazier: { height: 0.56, solid: shapes.brazier, light: (pen) => flames(pen, 246, 220) },
  throne: { height: 0.6, solid: icon('stone-throne', '#c4a05a') },
  well: { height: 0.58, solid: icon('well', '#a08c70') },
};

const SIDE = 384;
const pictures = jobQueue.cache<HTMLCanvasElement>('prop', Object.keys(ART).length);

/** Something upright that always faces the party. */
export interface Cutout {
  /** Missing until the job queue has made it. */
  readonly picture?: HTMLCanvasElement;
  readonly height: number;
  readonly shines: boolean;
}

export function cutoutOf(prop: Prop): Cutout {
  return cutOut(prop, ART[prop]);
}

export function addedPropCutout({ name, paint, glow: colour }: AddedPropKind): Cutout {
  return cutOut(name, {
    height: 0.36,
    solid: paint,
    light: (pen) => glow(pen, colour, 0.15, [256, 300, 200]),
  });
}

function cutOut(name: string, { height, solid, light }: PropArt): Cutout {
  const picture = pictures(name, function* () {
    const pen = solid ? yield* sculpt(SIDE, solid) : onGrid(blankPen(SIDE));
    light?.(pen);
    return pen.canvas;
  });
  return { picture, height, shines: light !== undefined };
}
