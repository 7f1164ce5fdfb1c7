import { SIZE } from '../../rules/maps.ts';
import { blankPen, clamp, GRID, type Pen } from '../art/paint.ts';
import { type Glimpse, isSameFace } from './glide.ts';
import { EYE_HEIGHT, type Lens, lensAt, rayThrough, reachOf, type Size, WALL_HEIGHT } from './lens.ts';
import { type Patch, patchOf } from './patch.ts';
import { cast, type Hit } from './rays.ts';
import { ARCH } from './stone/doors.ts';
import type { Quarry } from './stone/quarry.ts';
import { mipFor } from './stone/texture.ts';
import { entryFor, lit, pool, torchlight, UNLIT } from './torchlight.ts';

const NO_TEXELS = new Uint32Array(0);
const NO_SHADES: Float32Array = new Float32Array(0);

interface Shot {
  readonly glimpse: Glimpse;
  readonly quarry: Quarry;
  readonly lens: Lens;
  readonly table: Int32Array;
}

/** Walls, floor and ceiling, worked out pixel by pixel: the 2D context has no perspective of its own. */
export class Raster {
  readonly pen: Pen;
  /** How deep each column sees. */
  readonly depths: Float32Array;

  private readonly image: ImageData;
  private readonly pixels: Int32Array;
  private readonly rowShades: Int32Array;
  private readonly columnShades: Int32Array;
  /** The length of each column's ray. */
  private readonly lengths: Float32Array;
  /** How quickly the ground brightens, back from where each column ends. It is slow only before a dark zone. */
  private readonly clearings: Float32Array;

  constructor(readonly size: Size) {
    const { width, height } = size;
    this.pen = blankPen(width, height);
    this.image = new ImageData(width, height);
    this.pixels = new Int32Array(this.image.data.buffer);
    this.rowShades = pool(height, height * 0.5, 0.3);
    this.columnShades = pool(width, width * 0.5, 0.42);
    this.depths = new Float32Array(width);
    this.lengths = new Float32Array(width);
    this.clearings = new Float32Array(width);
  }

  draw(glimpse: Glimpse, quarry: Quarry): void {
    const lens = lensAt(glimpse.pose, this.size);
    const shot = { glimpse, quarry, lens, table: torchlight(glimpse.light, quarry.work.gloom) };
    const lintels: (() => void)[] = [];
    for (let column = 0; column < lens.width; column++) this.drawColumn(shot, column, lintels);

    const patches: Patch[] = [];
    const patchAt = (x: number, y: number): Patch =>
      (patches[y * SIZE + x] ??= patchOf(glimpse.sights, quarry, { x, y }));
    for (let row = 0; row < lens.height; row++) this.drawGround(shot, row, patchAt);
    for (const draw of lintels) draw();
    this.pen.putImageData(this.image, 0, 0);
  }

  private drawColumn(shot: Shot, column: number, lintels: (() => void)[]): void {
    const { sights, light, doorway } = shot.glimpse;
    const ray = rayThrough(shot.lens, column);
    this.lengths[column] = Math.sqrt(ray.x ** 2 + ray.y ** 2);
    let hit = cast(sights, shot.lens, ray, reachOf(light));
    const squareness = ({ direction }: Hit): number => Math.abs(direction & 1 ? ray.y : ray.x);

    if (doorway && isSameFace(hit, doorway) && Math.abs(hit.along - 0.5) < ARCH.half) {
      // The leaves slide apart behind the frame, which is drawn over them afterwards.
      const frame = hit;
      const offset = hit.along - 0.5;
      const arch = ARCH.spring - (ARCH.spring - ARCH.crown) * Math.sqrt(1 - (offset / ARCH.half) ** 2);
      lintels.push(() => this.drawWall(shot, column, frame, squareness(frame), arch));
      const slid = doorway.open * ARCH.half;
      if (Math.abs(offset) < slid) hit = cast(sights, shot.lens, ray, reachOf(light), hit.depth);
      else hit = { ...hit, along: hit.along - Math.sign(offset) * slid };
    }
    this.depths[column] = hit.depth;
    const endsInDark = hit.face === 'open' && hit.depth <= reachOf(light);
    this.clearings[column] = endsInDark ? squareness(hit) * 1.4 : Infinity;
    this.drawWall(shot, column, hit, squareness(hit), 1);
  }

  /** Draws a face from its top down to the share `end` of its height. */
  private drawWall(shot: Shot, column: number, hit: Hit, squareness: number, end: number): void {
    const { glimpse, quarry, lens, table } = shot;
    const { pixels, rowShades } = this;
    const { width, height } = lens;
    const scale = lens.focal / Math.max(hit.depth, 0.01);
    const tall = WALL_HEIGHT * scale;
    const top = lens.horizon - (WALL_HEIGHT - EYE_HEIGHT) * scale;
    const first = Math.max(0, Math.floor(top));
    const last = Math.min(height, Math.ceil(top + tall * end));

    const { sights } = glimpse;
    const slant = squareness / this.lengths[column];
    const level = mipFor(tall * Math.sqrt(Math.min(1, squareness * 1.25)));
    const side = GRID >> level;
    const texels = quarry.face(hit, sights.party.depth, sights.isDark(hit))[level];
    const strip = clamp(Math.floor(hit.along * side), 0, side - 1) * side;
    const entry = hit.face === 'open' ? UNLIT : entryFor(hit.depth * this.lengths[column]);
    const shade = (this.columnShades[column] * (0.55 + 0.45 * slant)) | 0;
    const step = ((side / tall) * 65536) | 0;
    let down = (Math.max(0, first + 0.5 - top) * (side / tall) * 65536) | 0;
    for (let row = first; row < last; row++, down += step) {
      const texel = texels[strip + Math.min(down >> 16, side - 1)];
      pixels[row * width + column] = lit(texel, table, entry, (shade * rowShades[row]) >> 8);
    }
  }

  /** Draws a row of the floor or the ceiling, wherever no wall is in the way. */
  private drawGround({ lens, table }: Shot, row: number, patchAt: (x: number, y: number) => Patch): void {
    const { pixels, depths, lengths, clearings, columnShades } = this;
    const drop = row + 0.5 - lens.horizon;
    const depth = ((drop > 0 ? EYE_HEIGHT : EYE_HEIGHT - WALL_HEIGHT) * lens.focal) / drop;
    const level = mipFor(Math.sqrt(lens.focal * Math.abs(drop)) / Math.abs(depth));
    const bits = Math.log2(GRID) - level;
    const mask = (1 << bits) - 1;
    const ray = rayThrough(lens, 0);
    const startX = (lens.x + 0.5 + ray.x * depth) * (mask + 1);
    const startY = (lens.y + 0.5 + ray.y * depth) * (mask + 1);
    const stepX = (-lens.aheadY * depth * (mask + 1)) / lens.focal;
    const stepY = (lens.aheadX * depth * (mask + 1)) / lens.focal;
    const rowShade = this.rowShades[row] / 256;
    const { width } = lens;

    let tile = Number.NaN;
    let texels: Uint32Array = NO_TEXELS;
    let [shadesX, shadesY] = [NO_SHADES, NO_SHADES];
    for (let column = 0; column < width; column++) {
      const gap = depths[column] - depth;
      if (!(gap > 0)) continue;
      const x = (startX + stepX * column) | 0;
      const y = (startY + stepY * column) | 0;
      if (tile !== (y >> bits) * SIZE + (x >> bits)) {
        tile = (y >> bits) * SIZE + (x >> bits);
        const patch = patchAt(x >> bits, y >> bits);
        texels = (drop > 0 ? patch.floor : patch.ceiling)[level];
        ({ shadesX, shadesY } = patch);
      }
      const corner = shadesX[(x & mask) << level] * shadesY[(y & mask) << level];
      const shade = (Math.min(gap * clearings[column], corner) * rowShade * columnShades[column]) | 0;
      const texel = texels[((x & mask) << bits) + (y & mask)];
      pixels[row * width + column] = lit(texel, table, entryFor(depth * lengths[column]), shade);
    }
  }
}
