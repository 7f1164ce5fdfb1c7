import type { Prop, Style } from '../../../rules/view.ts';
import { type Job, jobQueue } from '../../art/job-queue.ts';
import { keeping, type Pen, scatter } from '../../art/paint.ts';
import type { AddedPropKind } from '../../extending/extension.ts';
import type { Threshold } from '../corridor/glide.ts';
import { DECALS } from './decals.ts';
import { paintDoor } from './doors.ts';
import { centred } from './masonry.ts';
import { sconce } from './ornaments.ts';
import { STONEWORK, type Stonework } from './styles.ts';
import { BURNING_FROM, paintCeiling, paintDecay, paintFloor, paintWall, shadeWall } from './surfaces.ts';
import { bake, type Lamp, type Texture } from './texture.ts';

const WALLS = [
  'plain',
  'worn',
  'door',
  'ornament',
  'sconce',
  'decayed',
  'locked',
  'barred',
  'secret',
] as const;
export type Wall = (typeof WALLS)[number];

/** Doors shine a little by themselves, so that they can be told from afar. */
const DOOR_LAMP: Lamp = [256, 310, 330, 0.3];
const LAMPS: Partial<Record<Wall, Lamp>> = {
  sconce: [256, 160, 150, 1],
  secret: [256, 290, 260, 0.3],
  door: DOOR_LAMP,
  locked: DOOR_LAMP,
  barred: DOOR_LAMP,
};
const EMBERS: Lamp = [256, 440, 330, 0.7];

/** Floors with something on them, and walls with something in them. */
const textures = jobQueue.storage<Texture>('texture', 12);
/** Enough for three levels. Each is kept with its job, so that whoever wants it next carries on the work. */
const stones = keeping<{ readonly job: Job<Texture>; texture?: Texture }>(3 * (WALLS.length + 2));

function* stoneOf(key: string, paint: (pen: Pen) => void, lamp?: Lamp): Job<Texture> {
  const stone = stones(key, () => ({ job: bake(paint, lamp) }));
  while (!stone.texture) {
    const step = stone.job.next();
    if (step.done) stone.texture = step.value;
    else yield;
  }
  return stone.texture;
}

/** All that a level's stone depends on. */
export interface Stratum {
  readonly style: Style;
  readonly depth: number;
}

/** The textures of one level. */
export class LevelTextures {
  private constructor(
    readonly style: Style,
    readonly depth: number,
    readonly walls: Readonly<Record<Wall, Texture>>,
    readonly ceiling: Texture,
    private readonly flags: Texture,
  ) {}

  /** It is done in one step if the level's stone has been cut before. */
  static *cut({ style, depth }: Stratum): Job<LevelTextures> {
    const work = STONEWORK[style];
    const walls = {} as Record<Wall, Texture>;
    for (const wall of WALLS) walls[wall] = yield* wallOf(style, wall, depth);
    const flags = yield* stoneOf(`${style} floor`, (pen) => paintFloor(pen, work));
    const ceiling = yield* stoneOf(`${style} ceiling`, (pen) => paintCeiling(pen, work));
    return new LevelTextures(style, depth, walls, ceiling, flags);
  }

  get work(): Stonework {
    return STONEWORK[this.style];
  }

  /** A plain wall's variant follows from its place alone, so it tells nothing of secret doors. */
  variant({ x, y, direction }: Threshold, isDark: boolean): Wall {
    const lot = scatter(x + this.depth * 64, y, direction);
    if (lot < this.work.sconces * (1.1 - this.depth * 0.04) && !isDark) return 'sconce';
    if (lot > 0.89 - this.depth * 0.012 && !isDark) return 'decayed';
    return lot < 0.33 ? 'ornament' : lot < 0.6 ? 'worn' : 'plain';
  }

  /** A wall with something set into it. */
  fitted(kind: AddedPropKind): Texture {
    const paint = (pen: Pen): void => {
      paintWall(pen, this.work, 0);
      centred(pen, () => kind.paint(pen));
      shadeWall(pen);
    };
    return textures(`${this.style} ${kind.name}`, () => bake(paint, DOOR_LAMP)) ?? this.walls.plain;
  }

  floor(prop?: Prop): Texture {
    const decal = prop && DECALS[prop];
    if (!decal) return this.flags;
    const paint = (pen: Pen): void => {
      paintFloor(pen, this.work);
      decal.paint(pen);
    };
    return (
      textures(`${this.style} ${prop}`, () => bake(paint, decal.shines && [256, 256, 360, 0.9])) ?? this.flags
    );
  }
}

function wallOf(style: Style, wall: Wall, depth: number): Job<Texture> {
  const work = STONEWORK[style];
  const paint = (pen: Pen): void => {
    paintWall(pen, work, WALLS.indexOf(wall));
    if (wall === 'decayed') paintDecay(pen, depth);
    else if (wall === 'ornament') centred(pen, () => work.ornament(pen));
    else if (wall === 'sconce') centred(pen, () => sconce(pen, work.flame));
    else if (wall !== 'plain' && wall !== 'worn') centred(pen, () => paintDoor(pen, wall, work.trim));
    shadeWall(pen);
  };
  const lamp = wall === 'decayed' && depth >= BURNING_FROM ? EMBERS : LAMPS[wall];
  return stoneOf(`${style} ${wall === 'decayed' ? depth : wall}`, paint, lamp);
}

export function* cutting(strata: readonly Stratum[]): Job<void> {
  for (const stratum of strata) yield* LevelTextures.cut(stratum);
}
