import { DX, DY, FACINGS, turned } from '../../grid/index.ts';
import { type Door, type Feature, isInside, type Point, SIZE, STRIDES } from '../rules/maps/maps.ts';
import { WARDS } from './plan.ts';

export const TILES = SIZE * SIZE;
export const EVERY_TILE: readonly number[] = Array.from({ length: TILES }, (_, tile) => tile);
export const NOWHERE = -1;

/** Faces, numbered as they are packed. */
export const WALL = 0;
export const DOOR = 1;
export const OPEN = 2;

/** What a tile is for. Ways between wards avoid cells, so that nobody's route runs through a tomb. */
export const ROCK = 0;
export const HALLWAY = 1;
export const CELL = 2;
/** Only while `dig` runs. */
const DIGGING = 3;

export function pointOf(tile: number): Point {
  return { x: tile % SIZE, y: Math.floor(tile / SIZE) };
}

const NEIGHBOURS = Int16Array.from({ length: TILES * 4 }, (_, side) => {
  const { x, y } = pointOf(side >> 2);
  return isInside({ x: x + DX[side & 3], y: y + DY[side & 3] }) ? (side >> 2) + STRIDES[side & 3] : NOWHERE;
});

/** A side is one face of one tile, as a number. */
export const sideOf = (tile: number, direction: number): number => tile * 4 + direction;
export const behind = (side: number): number => side >> 2;
export const beyond = (side: number): number => NEIGHBOURS[side];
export const reverse = (side: number): number => sideOf(beyond(side), turned(side & 3, 2));

/** Each face between two tiles, once. */
export const INNER_SIDES: readonly number[] = EVERY_TILE.flatMap((tile) => [tile * 4, tile * 4 + 1]).filter(
  (side) => beyond(side) !== NOWHERE,
);

/** A level while it is being built. It starts as solid rock. */
export class LevelGrid {
  readonly faces = new Uint8Array(TILES * 4);
  readonly floor = new Uint8Array(TILES);
  readonly ward = new Uint8Array(TILES);
  readonly zones = new Uint8Array(TILES);
  /** Sides that no route may count on: secret, locked, or the back of a one-way door. */
  readonly barred = new Uint8Array(TILES * 4);
  /** Tiles that no route may cross: stairs, lairs, traps, and what lies behind a secret or a vault door. */
  readonly blocked = new Uint8Array(TILES);
  /** Tiles that have a feature, or have to stay clear of one. */
  readonly taken = new Uint8Array(TILES);
  readonly doors: Door[] = [];
  readonly features: Feature[] = [];
  /** While this is set, all digging is mirrored: left to right for east, top to bottom for south. */
  mirror: number | undefined;
  private wardTiles: number[][] = [];

  setFace(side: number, face: number): void {
    if (beyond(side) === NOWHERE) return;
    this.faces[side] = this.faces[reverse(side)] = face;
    if (this.mirror === undefined) return;
    const twin = this.twinOf(side);
    this.faces[twin] = this.faces[reverse(twin)] = face;
  }

  /** A side's mirror image, or itself where there is no mirror. */
  twinOf(side: number): number {
    if (this.mirror === undefined) return side;
    const { x, y } = pointOf(behind(side));
    const tile = this.mirror === 0 ? y * SIZE + SIZE - 1 - x : (SIZE - 1 - y) * SIZE + x;
    return sideOf(tile, (side & 1) === this.mirror ? turned(side & 3, 2) : side & 3);
  }

  /** Makes these tiles one space, walled off from whatever was dug before. */
  dig(tiles: readonly number[], use: number): void {
    const { floor } = this;
    for (const tile of tiles) floor[tile] = DIGGING;
    for (const tile of tiles) {
      for (let side = tile * 4; side < tile * 4 + 4; side++) {
        const face =
          use !== ROCK && beyond(side) !== NOWHERE && floor[beyond(side)] === DIGGING ? OPEN : WALL;
        if (this.faces[side] !== face) this.setFace(side, face);
      }
    }
    for (const tile of tiles) floor[tile] = floor[behind(this.twinOf(tile * 4))] = use;
  }

  /** Whether there is floor on both sides. */
  canHaveDoor(side: number): boolean {
    return beyond(side) !== NOWHERE && this.floor[behind(side)] !== ROCK && this.floor[beyond(side)] !== ROCK;
  }

  isWithinWard(side: number): boolean {
    return this.canHaveDoor(side) && this.ward[behind(side)] === this.ward[beyond(side)];
  }

  exits(tile: number): number {
    let count = 0;
    for (let side = tile * 4; side < tile * 4 + 4; side++) if (this.faces[side] !== WALL) count++;
    return count;
  }

  isFree(tile: number): boolean {
    return this.floor[tile] !== ROCK && !this.taken[tile] && !this.blocked[tile];
  }

  /** Only for use once the wards' borders are settled. */
  tilesOf(ward: number): readonly number[] {
    if (this.wardTiles.length === 0) {
      this.wardTiles = WARDS.map(() => []);
      for (const tile of EVERY_TILE) this.wardTiles[this.ward[tile]].push(tile);
    }
    return this.wardTiles[ward];
  }

  freeTiles(ward?: number): number[] {
    return (ward === undefined ? EVERY_TILE : this.tilesOf(ward)).filter((tile) => this.isFree(tile));
  }

  put(tile: number, feature: Unplaced<Feature>): void {
    this.taken[tile] = 1;
    this.features.push({ ...feature, ...pointOf(tile) });
  }

  /** Adds a secret, locked or one-way door, and keeps the tiles on both sides clear. */
  addSpecialDoor(side: number, door: Omit<Door, 'x' | 'y' | 'face'>): void {
    this.setFace(side, DOOR);
    this.barred[reverse(side)] = 1;
    this.barred[side] = door.oneWay ? 0 : 1;
    this.taken[behind(side)] = this.taken[beyond(side)] = 1;
    this.doors.push({ ...pointOf(behind(side)), face: FACINGS[side & 3], ...door });
  }
}

export type Unplaced<F> = F extends Point ? Omit<F, 'x' | 'y'> : never;
