import { DIRECTIONS } from '../../../../grid/index.ts';
import { type Point, SIZE } from '../../../rules/view.ts';
import { addedPropsAt } from '../../extending/installed.ts';
import type { LevelTextures } from '../textures/level-textures.ts';
import type { Texture } from '../textures/texture.ts';
import type { Scenery } from './cached-scenery.ts';
import { LAMP_REACH, type Lamp, type LampOnTile, lampsIn, lampsReaching } from './lamps.ts';

/** The textures and lamps of one tile. */
export interface TileSurfaces extends Point {
  readonly floor: Texture;
  /** The next two are by direction. */
  readonly faces: readonly Texture[];
  readonly closed: readonly boolean[];
  readonly lamps: readonly LampOnTile[];
}

const NEARBY = Math.ceil(LAMP_REACH);

/** Each tile's surfaces are computed when it is first seen. */
export class TileSurfaceCache {
  private readonly tiles = new Array<TileSurfaces | undefined>(SIZE * SIZE);
  private readonly lamps = new Map<string, Lamp[]>();

  constructor(
    readonly scenery: Scenery,
    readonly textures: LevelTextures,
  ) {}

  at(x: number, y: number): TileSurfaces {
    this.tiles[y * SIZE + x] ??= this.compute({ x, y });
    return this.tiles[y * SIZE + x] as TileSurfaces;
  }

  private compute(tile: Point): TileSurfaces {
    const { scenery, textures } = this;
    const nearby: Lamp[] = [];
    for (let y = tile.y - NEARBY; y <= tile.y + NEARBY; y++) {
      for (let x = tile.x - NEARBY; x <= tile.x + NEARBY; x++) {
        const lamps = this.lamps.get(`${x} ${y}`) ?? lampsIn(scenery, textures, { x, y });
        this.lamps.set(`${x} ${y}`, lamps);
        nearby.push(...lamps);
      }
    }
    const seen = DIRECTIONS.map((direction) => scenery.face(tile, direction));
    const addedProps = addedPropsAt(scenery.addedProps ?? [], tile);
    function plain(direction: number): Texture {
      const wallProp = addedProps.find((addedProp) => addedProp.direction === direction);
      if (wallProp) return textures.wallWith(wallProp.kind);
      return textures.walls[textures.variant({ ...tile, direction }, scenery.isDark(tile))];
    }
    return {
      x: tile.x,
      y: tile.y,
      floor: textures.floor(scenery.prop(tile)),
      faces: seen.map((face, direction) =>
        face === 'wall' || face === 'open' ? plain(direction) : textures.walls[face],
      ),
      closed: seen.map((face) => face !== 'open'),
      lamps: scenery.isDark(tile) ? [] : lampsReaching(scenery, nearby, tile),
    };
  }
}
