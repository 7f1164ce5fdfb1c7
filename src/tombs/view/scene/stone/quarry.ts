import type { Style } from '../../../rules/maps.ts';
import type { Prop } from '../../../rules/sights.ts';
import { type Pen, scatter } from '../../art/paint.ts';
import { workshop } from '../../art/workshop.ts';
import type { FixtureKind } from '../../extending/extension.ts';
import type { Threshold } from '../glide.ts';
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

/** Enough for two levels. */
const textures = workshop.shelf<Texture>('texture', 34);

/** The textures of one level. */
export class Quarry {
  private constructor(
    readonly style: Style,
    readonly depth: number,
    readonly walls: Readonly<Record<Wall, Texture>>,
    readonly ceiling: Texture,
    private readonly flags: Texture,
  ) {}

  /** Gives nothing until the workshop has made them all. */
  static open(style: Style, depth: number): Quarry | undefined {
    const work = STONEWORK[style];
    const walls = WALLS.map((wall) => [wall, wallOf(style, wall, depth)] as const);
    const flags = textures(`${style} floor`, () => bake((pen) => paintFloor(pen, work)));
    const ceiling = textures(`${style} ceiling`, () => bake((pen) => paintCeiling(pen, work)));
    if (!flags || !ceiling || walls.some(([, texture]) => !texture)) return undefined;
    return new Quarry(style, depth, Object.fromEntries(walls) as Record<Wall, Texture>, ceiling, flags);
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
  fitted(kind: FixtureKind): Texture {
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

function wallOf(style: Style, wall: Wall, depth: number): Texture | undefined {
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
  return textures(`${style} ${wall === 'decayed' ? depth : wall}`, () => bake(paint, lamp));
}
