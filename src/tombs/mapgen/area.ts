import type { Dice } from '../../engine/index.ts';
import { EAST, NORTH, SOUTH, turned, WEST } from '../../grid/index.ts';
import { SIZE, STRIDES } from '../rules/maps/maps.ts';
import { DOOR, HALLWAY, type LevelGrid, OPEN, ROCK, sideOf, WALL } from './level-grid.ts';

/** A rectangle of a level with its own directions, so that one drawing serves for every rotation and reflection. */
export class Area {
  constructor(
    readonly grid: LevelGrid,
    readonly width = SIZE,
    readonly height = SIZE,
    private readonly origin = 0,
    /** The level's directions that are this area's east and south. */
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

  part(x: number, y: number, width: number, height: number): Area {
    return new Area(this.grid, width, height, this.tile(x, y), this.east, this.south);
  }

  rows(y: number, height = this.height - y): Area {
    return this.part(0, y, this.width, height);
  }

  columns(x: number, width = this.width - x): Area {
    return this.part(x, 0, width, this.height);
  }

  inset(margin: number): Area {
    return this.part(margin, margin, this.width - 2 * margin, this.height - 2 * margin);
  }

  transposed(): Area {
    return new Area(this.grid, this.height, this.width, this.origin, this.south, this.east);
  }

  /** East and west change places. */
  flippedHorizontally(): Area {
    const { grid, width, height, east, south } = this;
    return new Area(grid, width, height, this.tile(width - 1, 0), turned(east, 2), south);
  }

  /** North and south change places. */
  flippedVertically(): Area {
    return this.transposed().flippedHorizontally().transposed();
  }

  /** Reflected at random, with its longer side running east. A square may end up any way round. */
  reflectedAtRandom(dice: Dice): Area {
    const turn = this.width === this.height ? dice.chance(50) : this.width < this.height;
    const long = turn ? this.transposed() : this;
    const flippedHorizontally = dice.chance(50) ? long.flippedHorizontally() : long;
    return dice.chance(50) ? flippedHorizontally.flippedVertically() : flippedHorizontally;
  }

  /** Cut from west to east into bays of these widths. */
  bays(widths: readonly number[]): Area[] {
    let x = 0;
    return widths.map((width) => {
      x += width;
      return this.columns(x - width, width);
    });
  }

  dig(use = HALLWAY, within?: (x: number, y: number) => boolean): this {
    this.grid.dig(this.tiles(within), use);
    return this;
  }

  /** Digs all but the corners, which is as round as a room on a grid gets. */
  digRound(use = HALLWAY, cut = 1): this {
    const { width, height } = this;
    return this.dig(use, (x, y) => Math.min(x, width - 1 - x) + Math.min(y, height - 1 - y) >= cut);
  }

  pillar(x: number, y: number): void {
    this.grid.dig([this.tile(x, y)], ROCK);
  }

  door(x: number, y: number, direction: number): this {
    return this.addDoor(x, y, direction, DOOR);
  }

  arch(x: number, y: number, direction: number): this {
    return this.addDoor(x, y, direction, OPEN);
  }

  wall(x: number, y: number, direction: number): this {
    return this.addDoor(x, y, direction, WALL);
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
  private addDoor(x: number, y: number, direction: number, face: number): this {
    const side = sideOf(this.tile(x, y), turned(direction & 1 ? this.south : this.east, direction & 2));
    if (this.grid.isWithinWard(side)) this.grid.setFace(side, face);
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
