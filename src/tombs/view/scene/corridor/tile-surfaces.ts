import { DIRECTIONS } from '../../../../grid/index.ts';
import { type Point, SIZE } from '../../../rules/view.ts';
import { addedPropsAt } from '../../extending/installed.ts';
import type { LevelTextures } from '../textures/level-textures.ts';
import type { Texture } from '../textures/texture.ts';
import type { Scenery } from './cached-scenery.ts';
import { LAMP_REACH, type Lamp, lampsIn, type Shining, shiningOn } from './lamps.ts';

/** What it takes to draw one tile. */
export interface TileSurfaces extends Point {
  readonly floor: Texture;
  /** The next two are by direction. */
  readonly faces: readonly Texture[];
  readonly closed: readonly boolean[];
  readonly lamps: readonly Shining[];
}

const NEARBY = Math.ceil(LAMP_REACH);

/** The patches of some surroundings, each worked out when it is first seen. */
export class TileSurfaceCache {
  private readonly patches = new Array<TileSurfaces | undefined>(SIZE * SIZE);
  private readonly lamps = new Map<string, Lamp[]>();

  constructor(
    readonly sights: Scenery,
    readonly levelTextures: LevelTextures,
  ) {}

  at(x: number, y: number): TileSurfaces {
    this.patches[y * SIZE + x] ??= this.survey({ x, y });
    return this.patches[y * SIZE + x] as TileSurfaces;
  }

  private survey(tile: Point): TileSurfaces {
    const { sights, levelTextures } = this;
    const nearby: Lamp[] = [];
    for (let y = tile.y - NEARBY; y <= tile.y + NEARBY; y++) {
      for (let x = tile.x - NEARBY; x <= tile.x + NEARBY; x++) {
        const lamps = this.lamps.get(`${x} ${y}`) ?? lampsIn(sights, levelTextures, { x, y });
        this.lamps.set(`${x} ${y}`, lamps);
        nearby.push(...lamps);
      }
    }
    const seen = DIRECTIONS.map((direction) => sights.face(tile, direction));
    const addedProps = addedPropsAt(sights.addedProps ?? [], tile);
    function plain(direction: number): Texture {
      const fitting = addedProps.find((addedProp) => addedProp.direction === direction);
      if (fitting) return levelTextures.fitted(fitting.kind);
      return levelTextures.walls[levelTextures.variant({ ...tile, direction }, sights.isDark(tile))];
    }
    return {
      x: tile.x,
      y: tile.y,
      floor: levelTextures.floor(sights.prop(tile)),
      faces: seen.map((face, direction) =>
        face === 'wall' || face === 'open' ? plain(direction) : levelTextures.walls[face],
      ),
      closed: seen.map((face) => face !== 'open'),
      lamps: sights.isDark(tile) ? [] : shiningOn(sights, nearby, tile),
    };
  }
}
