import type { Dice } from '../../engine/index.ts';
import { EAST, NORTH, SOUTH, turned, WEST } from '../../grid/index.ts';
import { SIZE, STRIDES } from '../rules/maps/maps.ts';
import { DOOR, HALLWAY, OPEN, ROCK, type Site, sideOf, WALL } from './site.ts';

/** A rectangle of a site with its own compass, so that one drawing serves for every rotation and reflection. */
export class Plot {
  constructor(
    readonly site: Site,
    readonly width = SIZE,
    readonly height = SIZE,
    private readonly origin = 0,
    /** The directions on the site of this plot's east and south. */
    readonly east = EAST,
    private readonly south = SOUTH,
  ) {}

  tile(x: number, y: number): number {
    return this.origin + x * STRIDES[this.east] + y * STRIDES[this.south];
  }

  get centre(): number {
    return this.tile(this.width >> 1, this.height >> 1);
  }

  tiles(within?: (x: number, y: number) => boolean): number[] {
    const tiles: number[] = [];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) if (!within || within(x, y)) tiles.push(this.tile(x, y));
    }
    return tiles;
  }

  part(x: number, y: number, width: number, height: number): Plot {
    return new Plot(this.site, width, height, this.tile(x, y), this.east, this.south);
  }

  rows(y: number, height = this.height - y): Plot {
    return this.part(0, y, this.width, height);
  }

  columns(x: number, width = this.width - x): Plot {
    return this.part(x, 0, width, this.height);
  }

  inset(margin: number): Plot {
    return this.part(margin, margin, this.width - 2 * margin, this.height - 2 * margin);
  }

  transposed(): Plot {
    return new Plot(this.site, this.height, this.width, this.origin, this.south, this.east);
  }

  /** East and west change places. */
  flipped(): Plot {
    const { site, width, height, east, south } = this;
    return new Plot(site, width, height, this.tile(width - 1, 0), turned(east, 2), south);
  }

  /** North and south change places. */
  upended(): Plot {
    return this.transposed().flipped().transposed();
  }

  /** Reflected at random, with its longer side running east. A square may end up any way round. */
  tossed(dice: Dice): Plot {
    const turn = this.width === this.height ? dice.chance(50) : this.width < this.height;
    const long = turn ? this.transposed() : this;
    const flipped = dice.chance(50) ? long.flipped() : long;
    return dice.chance(50) ? flipped.upended() : flipped;
  }

  /** Cut from west to east into bays of these widths. */
  bays(widths: readonly number[]): Plot[] {
    let x = 0;
    return widths.map((width) => {
      x += width;
      return this.columns(x - width, width);
    });
  }

  dig(use = HALLWAY, within?: (x: number, y: number) => boolean): this {
    this.site.dig(this.tiles(within), use);
    return this;
  }

  /** Digs all but the corners, which is as round as a room on a grid gets. */
  digRound(use = HALLWAY, cut = 1): this {
    const { width, height } = this;
    return this.dig(use, (x, y) => Math.min(x, width - 1 - x) + Math.min(y, height - 1 - y) >= cut);
  }

  pillar(x: number, y: number): void {
    this.site.dig([this.tile(x, y)], ROCK);
  }

  door(x: number, y: number, direction: number): this {
    return this.pierce(x, y, direction, DOOR);
  }

  arch(x: number, y: number, direction: number): this {
    return this.pierce(x, y, direction, OPEN);
  }

  wall(x: number, y: number, direction: number): this {
    return this.pierce(x, y, direction, WALL);
  }

  /** A door in the middle of each of these walls. */
  doors(...directions: readonly number[]): this {
    for (const direction of directions) {
      const x = direction === EAST ? this.width - 1 : direction === WEST ? 0 : this.width >> 1;
      const y = direction === SOUTH ? this.height - 1 : direction === NORTH ? 0 : this.height >> 1;
      this.door(x, y, direction);
    }
    return this;
  }

  /** Only the plan may join two wards, so a style's door that would do so is left out. */
  private pierce(x: number, y: number, direction: number, face: number): this {
    const side = sideOf(this.tile(x, y), turned(direction & 1 ? this.south : this.east, direction & 2));
    if (this.site.isWithinWard(side)) this.site.setFace(side, face);
    return this;
  }
}

/** Widths that add up to `length`, as near to `width` and to each other as can be, and symmetric if they can be. */
export function evenly(length: number, width: number): number[] {
  const count = Math.max(1, Math.round(length / width));
  const edge = (bay: number): number => Math.round((bay * length) / count);
  return Array.from({ length: count }, (_, bay) => edge(bay + 1) - edge(bay));
}

/** Widths that add up to `length`, from `min` to `max` but for a last one that takes up the slack. */
export function unevenly(length: number, min: number, max: number, dice: Dice): number[] {
  if (length <= max || length < 2 * min) return [length];
  const first = dice.between(min, Math.min(max, length - min));
  return [first, ...unevenly(length - first, min, max, dice)];
}
