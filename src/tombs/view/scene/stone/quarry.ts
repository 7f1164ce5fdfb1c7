import type { Style } from '../../../rules/maps.ts';
import type { Prop } from '../../../rules/sights.ts';
import { type Pen, scatter } from '../../art/paint.ts';
import type { Hit } from '../rays.ts';
import { DECALS } from './decals.ts';
import { paintDoor } from './doors.ts';
import { centred } from './masonry.ts';
import { sconce } from './ornaments.ts';
import { STONEWORK, type Stonework } from './styles.ts';
import { paintCeiling, paintFloor, paintWall, shadeWall } from './surfaces.ts';
import { bake, type Lamp, type Texture } from './texture.ts';

const WALLS = ['plain', 'worn', 'door', 'ornament', 'sconce', 'locked', 'barred', 'secret'] as const;
type Wall = (typeof WALLS)[number];

const LAMPS: Partial<Record<Wall, Lamp>> = { sconce: [256, 190, 330, 1], secret: [256, 290, 260, 0.3] };

/** The textures of one style. Each is made when it is first needed. */
export class Quarry {
  readonly work: Stonework;
  private readonly made = new Map<string, Texture>();

  constructor(readonly style: Style) {
    this.work = STONEWORK[style];
  }

  /** Makes one texture ahead of need, and says whether there was one to make. */
  prepare(): boolean {
    const next = WALLS.find((wall) => !this.made.has(wall));
    if (next) this.wall(next);
    return next !== undefined;
  }

  /** A plain wall's variant follows from its place alone, so it tells nothing of secret doors. */
  face({ face, x, y, direction }: Hit, depth: number, isDark: boolean): Texture {
    if (face !== 'wall' && face !== 'open') return this.wall(face);
    const lot = scatter(x + depth * 64, y, direction);
    if (lot < 0.1 && !isDark) return this.wall('sconce');
    return this.wall(lot < 0.24 ? 'ornament' : lot < 0.6 ? 'worn' : 'plain');
  }

  floor(prop?: Prop): Texture {
    const decal = prop && DECALS[prop];
    const paint = (pen: Pen): void => {
      paintFloor(pen, this.work);
      decal?.paint(pen);
    };
    return this.texture(decal ? prop : 'floor', paint, decal?.shines && [256, 256, 360, 0.9]);
  }

  ceiling(): Texture {
    return this.texture('ceiling', (pen) => paintCeiling(pen, this.work));
  }

  private wall(wall: Wall): Texture {
    const { work } = this;
    const paint = (pen: Pen): void => {
      paintWall(pen, work, WALLS.indexOf(wall));
      centred(pen, () => {
        if (wall === 'ornament') work.ornament(pen);
        else if (wall === 'sconce') sconce(pen, work.flame);
        else if (wall !== 'plain' && wall !== 'worn') paintDoor(pen, wall, work.trim);
      });
      shadeWall(pen);
    };
    return this.texture(wall, paint, LAMPS[wall]);
  }

  private texture(name: string, paint: (pen: Pen) => void, lamp?: Lamp): Texture {
    const texture = this.made.get(name) ?? bake(paint, lamp);
    this.made.set(name, texture);
    return texture;
  }
}
