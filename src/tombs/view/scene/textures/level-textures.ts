import type { Prop, Style } from '../../../rules/view.ts';
import { type Job, jobQueue } from '../../art/job-queue.ts';
import { hash, lruCache, type Pen } from '../../art/paint.ts';
import type { AddedPropKind } from '../../extending/extension.ts';
import type { TileFace } from '../corridor/glide.ts';
import { DECALS } from './decals.ts';
import { paintDoor } from './doors.ts';
import { centred } from './masonry.ts';
import { sconce } from './ornaments.ts';
import { STONEWORK, type Stonework } from './styles.ts';
import { BURNING_FROM, paintCeiling, paintDecay, paintFloor, paintWall, shadeWall } from './surfaces.ts';
import { bake, type Glow, type Texture } from './texture.ts';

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
const DOOR_GLOW: Glow = [256, 310, 330, 0.3];
const GLOWS: Partial<Record<Wall, Glow>> = {
  sconce: [256, 160, 150, 1],
  secret: [256, 290, 260, 0.3],
  door: DOOR_GLOW,
  locked: DOOR_GLOW,
  barred: DOOR_GLOW,
};
const EMBERS: Glow = [256, 440, 330, 0.7];

/** Floors with decals, and walls with added props. */
const textures = jobQueue.cache<Texture>('texture', 12);
/** Enough for three levels. Each is kept with its job, so that whoever wants it next carries on the work. */
const cache = lruCache<{ readonly job: Job<Texture>; texture?: Texture }>(3 * (WALLS.length + 2));

function* cachedTexture(key: string, paint: (pen: Pen) => void, glowing?: Glow): Job<Texture> {
  const entry = cache(key, () => ({ job: bake(paint, glowing) }));
  while (!entry.texture) {
    const step = entry.job.next();
    if (step.done) entry.texture = step.value;
    else yield;
  }
  return entry.texture;
}

/** All that a level's textures depend on. */
export interface LevelStyle {
  readonly style: Style;
  readonly depth: number;
}

export class LevelTextures {
  private constructor(
    readonly style: Style,
    readonly depth: number,
    readonly walls: Readonly<Record<Wall, Texture>>,
    readonly ceiling: Texture,
    private readonly plainFloor: Texture,
  ) {}

  /** Finishes in one step if the level's textures are cached. */
  static *build({ style, depth }: LevelStyle): Job<LevelTextures> {
    const stonework = STONEWORK[style];
    const walls = {} as Record<Wall, Texture>;
    for (const wall of WALLS) walls[wall] = yield* wallOf(style, wall, depth);
    const plainFloor = yield* cachedTexture(`${style} floor`, (pen) => paintFloor(pen, stonework));
    const ceiling = yield* cachedTexture(`${style} ceiling`, (pen) => paintCeiling(pen, stonework));
    return new LevelTextures(style, depth, walls, ceiling, plainFloor);
  }

  get stonework(): Stonework {
    return STONEWORK[this.style];
  }

  /** A plain wall's variant follows from its place alone, so it tells nothing of secret doors. */
  variant({ x, y, direction }: TileFace, isDark: boolean): Wall {
    const random = hash(x + this.depth * 64, y, direction);
    if (random < this.stonework.sconces * (1.1 - this.depth * 0.04) && !isDark) return 'sconce';
    if (random > 0.89 - this.depth * 0.012 && !isDark) return 'decayed';
    return random < 0.33 ? 'ornament' : random < 0.6 ? 'worn' : 'plain';
  }

  wallWith(kind: AddedPropKind): Texture {
    const paint = (pen: Pen): void => {
      paintWall(pen, this.stonework, 0);
      centred(pen, () => kind.paint(pen));
      shadeWall(pen);
    };
    return textures(`${this.style} ${kind.name}`, () => bake(paint, DOOR_GLOW)) ?? this.walls.plain;
  }

  floor(prop?: Prop): Texture {
    const decal = prop && DECALS[prop];
    if (!decal) return this.plainFloor;
    const paint = (pen: Pen): void => {
      paintFloor(pen, this.stonework);
      decal.paint(pen);
    };
    return (
      textures(`${this.style} ${prop}`, () => bake(paint, decal.shines && [256, 256, 360, 0.9])) ??
      this.plainFloor
    );
  }
}

function wallOf(style: Style, wall: Wall, depth: number): Job<Texture> {
  const stonework = STONEWORK[style];
  const paint = (pen: Pen): void => {
    paintWall(pen, stonework, WALLS.indexOf(wall));
    if (wall === 'decayed') paintDecay(pen, depth);
    else if (wall === 'ornament') centred(pen, () => stonework.ornament(pen));
    else if (wall === 'sconce') centred(pen, () => sconce(pen, stonework.flame));
    else if (wall !== 'plain' && wall !== 'worn') centred(pen, () => paintDoor(pen, wall, stonework.trim));
    shadeWall(pen);
  };
  const glowing = wall === 'decayed' && depth >= BURNING_FROM ? EMBERS : GLOWS[wall];
  return cachedTexture(`${style} ${wall === 'decayed' ? depth : wall}`, paint, glowing);
}

export function* buildTextures(levels: readonly LevelStyle[]): Job<void> {
  for (const level of levels) yield* LevelTextures.build(level);
}
