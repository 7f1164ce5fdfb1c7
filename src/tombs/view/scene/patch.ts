import { DIRECTIONS } from '../../../grid/index.ts';
import { type Point, SIZE } from '../../rules/maps/maps.ts';
import { fixturesAt } from '../extending/installed.ts';
import { LAMP_REACH, type Lamp, lampsIn, type Shining, shiningOn } from './lamps.ts';
import type { Quarry } from './stone/quarry.ts';
import type { Texture } from './stone/texture.ts';
import type { Scenery } from './survey.ts';

/** What it takes to draw one tile. */
export interface Patch extends Point {
  readonly floor: Texture;
  /** The next two are by direction. */
  readonly faces: readonly Texture[];
  readonly closed: readonly boolean[];
  readonly lamps: readonly Shining[];
}

const NEARBY = Math.ceil(LAMP_REACH);

/** The patches of some surroundings, each worked out when it is first seen. */
export class Patchwork {
  private readonly patches = new Array<Patch | undefined>(SIZE * SIZE);
  private readonly lamps = new Map<string, Lamp[]>();

  constructor(
    readonly sights: Scenery,
    readonly quarry: Quarry,
  ) {}

  at(x: number, y: number): Patch {
    this.patches[y * SIZE + x] ??= this.survey({ x, y });
    return this.patches[y * SIZE + x] as Patch;
  }

  private survey(tile: Point): Patch {
    const { sights, quarry } = this;
    const nearby: Lamp[] = [];
    for (let y = tile.y - NEARBY; y <= tile.y + NEARBY; y++) {
      for (let x = tile.x - NEARBY; x <= tile.x + NEARBY; x++) {
        const lamps = this.lamps.get(`${x} ${y}`) ?? lampsIn(sights, quarry, { x, y });
        this.lamps.set(`${x} ${y}`, lamps);
        nearby.push(...lamps);
      }
    }
    const seen = DIRECTIONS.map((direction) => sights.face(tile, direction));
    const fixtures = fixturesAt(sights.fixtures ?? [], tile);
    function plain(direction: number): Texture {
      const fitting = fixtures.find((fixture) => fixture.direction === direction);
      if (fitting) return quarry.fitted(fitting.kind);
      return quarry.walls[quarry.variant({ ...tile, direction }, sights.isDark(tile))];
    }
    return {
      x: tile.x,
      y: tile.y,
      floor: quarry.floor(sights.prop(tile)),
      faces: seen.map((face, direction) =>
        face === 'wall' || face === 'open' ? plain(direction) : quarry.walls[face],
      ),
      closed: seen.map((face) => face !== 'open'),
      lamps: sights.isDark(tile) ? [] : shiningOn(sights, nearby, tile),
    };
  }
}
