import type { Job } from '../../art/job-queue.ts';
import { blankPen, clamp, GRID, type Pen } from '../../art/paint.ts';
import { ARCH } from '../textures/doors.ts';
import { mipFor } from '../textures/texture.ts';
import { type Camera, rayThrough, reachOf, type Size, WALL_HEIGHT } from './camera.ts';
import { isSameFace, type ViewState } from './glide.ts';
import { CEILING, FLOOR, lit, Torchlight, vignette } from './lighting.ts';
import { cast, type Hit } from './rays.ts';
import { mirrorRow } from './reflections.ts';
import type { TileSurfaceCache } from './tile-surfaces.ts';

/** Light is measured only this many pixels apart, and shaded evenly between. */
const SPAN = 16;
const LINES_PER_SLICE = 64;
const BLACK = 255 << 24;

interface Pass {
  readonly view: ViewState;
  readonly tiles: TileSurfaceCache;
  readonly camera: Camera;
  readonly light: Torchlight;
}

/** Walls, floor and ceiling, worked out pixel by pixel: the 2D context has no perspective of its own. */
export class Raster {
  readonly pen: Pen;
  /** How deep each column sees. */
  readonly depths: Float32Array;
  /** The row at which each column's wall meets the floor. */
  readonly feet: Int32Array;

  private readonly image: ImageData;
  private readonly pixels: Int32Array;
  private readonly rowShades: Float32Array;
  private readonly columnShades: Float32Array;
  /** How quickly the ground brightens, back from where each column ends. It is slow only before a dark zone. */
  private readonly fadeRates: Float32Array;

  constructor(readonly size: Size) {
    const { width, height } = size;
    this.pen = blankPen(width, height);
    this.image = new ImageData(width, height);
    this.pixels = new Int32Array(this.image.data.buffer);
    this.rowShades = vignette(height + 1, 0.36);
    this.columnShades = vignette(width + 1, 0.55);
    this.depths = new Float32Array(width);
    this.feet = new Int32Array(width);
    this.fadeRates = new Float32Array(width);
  }

  *draw(view: ViewState, camera: Camera, tiles: TileSurfaceCache): Job<void> {
    const pass = {
      view,
      tiles,
      camera,
      light: new Torchlight(camera, view.light, tiles.textures),
    };
    const { gloss } = tiles.textures.stonework;
    const lintels: (() => void)[] = [];
    for (let column = 0; column < camera.width; column++) {
      this.drawColumn(pass, column, lintels);
      if (column % LINES_PER_SLICE === 0) yield;
    }
    for (let row = 0; row < camera.height; row++) {
      this.drawGround(pass, row);
      if (gloss && row > camera.horizon) mirrorRow(this.pixels, camera, this, row, gloss);
      if (row % LINES_PER_SLICE === 0) yield;
    }
    for (const draw of lintels) draw();
    this.pen.putImageData(this.image, 0, 0);
  }

  private drawColumn(pass: Pass, column: number, lintels: (() => void)[]): void {
    const { scenery, light, doorway } = pass.view;
    const ray = rayThrough(pass.camera, column);
    let hit = cast(scenery, pass.camera, ray, reachOf(light));

    if (doorway && isSameFace(hit, doorway) && Math.abs(hit.along - 0.5) < ARCH.half) {
      // The leaves slide apart behind the frame, which is drawn over them afterwards.
      const frame = hit;
      const offset = hit.along - 0.5;
      const arch = ARCH.spring - (ARCH.spring - ARCH.crown) * Math.sqrt(1 - (offset / ARCH.half) ** 2);
      lintels.push(() => this.drawWall(pass, column, frame, arch));
      const slid = doorway.open * ARCH.half;
      if (Math.abs(offset) < slid) hit = cast(scenery, pass.camera, ray, reachOf(light), hit.depth);
      else hit = { ...hit, along: hit.along - Math.sign(offset) * slid };
    }
    this.depths[column] = hit.depth;
    this.feet[column] =
      pass.camera.horizon + (pass.camera.eye * pass.camera.focal) / Math.max(hit.depth, 0.01);
    const endsInDark = hit.face === 'open' && hit.depth <= reachOf(light);
    this.fadeRates[column] = endsInDark ? Math.abs(hit.direction & 1 ? ray.y : ray.x) * 1.4 : Infinity;
    this.drawWall(pass, column, hit, 1);
  }

  /** Draws a face from its top down to the share `end` of its height. */
  private drawWall({ tiles, camera, light }: Pass, column: number, hit: Hit, end: number): void {
    const { pixels, rowShades } = this;
    const { width, horizon, eye } = camera;
    const scale = camera.focal / Math.max(hit.depth, 0.01);
    const tall = WALL_HEIGHT * scale;
    const top = horizon - (WALL_HEIGHT - eye) * scale;
    const first = Math.max(0, Math.floor(top));
    const last = Math.min(camera.height, Math.ceil(top + tall * end));
    if (hit.face === 'open') {
      const colour = this.fadeRates[column] < Infinity ? BLACK : light.distance;
      for (let row = first; row < last; row++) pixels[row * width + column] = colour;
      return;
    }

    const ray = rayThrough(camera, column);
    const x = camera.x + ray.x * hit.depth;
    const y = camera.y + ray.y * hit.depth;
    const tile = tiles.at(hit.x, hit.y);
    const level = mipFor(tall * Math.sqrt(Math.min(1, Math.abs(hit.direction & 1 ? ray.y : ray.x) * 1.25)));
    const side = GRID >> level;
    const texels = tile.faces[hit.direction][level];
    const strip = clamp(Math.floor(hit.along * side), 0, side - 1) * side;
    const shade = this.columnShades[column];
    const step = ((side / tall) * 65536) | 0;
    const span = clamp(tall >> 3, 2, SPAN);
    let down = (Math.max(0, first + 0.5 - top) * (side / tall) * 65536) | 0;
    light.measure(tile, hit.direction, x, y, eye + (horizon - first) / scale, shade * rowShades[first]);
    for (let row = first; row < last; ) {
      let { red, green, blue } = light;
      const stop = Math.min(last, row + span);
      light.measure(tile, hit.direction, x, y, eye + (horizon - stop) / scale, shade * rowShades[stop]);
      const { carry, haze } = light;
      const redder = ((light.red - red) / (stop - row)) | 0;
      const greener = ((light.green - green) / (stop - row)) | 0;
      const bluer = ((light.blue - blue) / (stop - row)) | 0;
      for (; row < stop; row++, down += step, red += redder, green += greener, blue += bluer)
        pixels[row * width + column] = lit(
          texels[strip + Math.min(down >> 16, side - 1)],
          red,
          green,
          blue,
          carry,
          haze,
        );
    }
  }

  /** Draws a row of the floor or the ceiling, wherever no wall is in the way. */
  private drawGround({ camera, light, tiles }: Pass, row: number): void {
    const { pixels, depths, fadeRates, columnShades } = this;
    const { width } = camera;
    const drop = row + 0.5 - camera.horizon;
    if (drop === 0) return;
    const [surface, z] = drop > 0 ? [FLOOR, 0] : [CEILING, WALL_HEIGHT];
    const depth = ((camera.eye - z) * camera.focal) / drop;
    const level = mipFor(Math.sqrt(camera.focal * Math.abs(drop)) / Math.abs(depth));
    const bits = Math.log2(GRID) - level;
    const side = 1 << bits;
    const ray = rayThrough(camera, 0);
    const [startX, startY] = [camera.x + ray.x * depth, camera.y + ray.y * depth];
    const [stepX, stepY] = [(-camera.aheadY * depth) / camera.focal, (camera.aheadX * depth) / camera.focal];
    const [acrossX, acrossY] = [(stepX * side * 65536) | 0, (stepY * side * 65536) | 0];
    const span = clamp((camera.focal / depth) >> 3, 2, SPAN);

    for (let column = 0; column < width; ) {
      if (!(depths[column] > depth)) {
        column++;
        continue;
      }
      const x = startX + stepX * column;
      const y = startY + stepY * column;
      const tile = tiles.at(Math.round(x), Math.round(y));
      // A span ends at a wall, and at the edge of its tile.
      const room = Math.min(
        pixelsLeft(x - tile.x, stepX),
        pixelsLeft(y - tile.y, stepY),
        span,
        width - column,
      );
      let count = 1;
      while (count < room && depths[column + count] > depth) count++;

      const clear = Math.min(1, (depths[column] - depth) * fadeRates[column]);
      const shade = clear * this.rowShades[row] * columnShades[column];
      light.measure(tile, surface, x, y, z, shade);
      let { red, green, blue } = light;
      light.measure(
        tile,
        surface,
        x + stepX * count,
        y + stepY * count,
        z,
        clear * this.rowShades[row] * columnShades[column + count],
      );
      const { carry } = light;
      const haze = clear < 0.5 ? 0 : light.haze;
      const redder = ((light.red - red) / count) | 0;
      const greener = ((light.green - green) / count) | 0;
      const bluer = ((light.blue - blue) / count) | 0;
      const texels = (drop > 0 ? tile.floor : tiles.textures.ceiling)[level];
      let east = ((x - tile.x + 0.5) * side * 65536) | 0;
      let south = ((y - tile.y + 0.5) * side * 65536) | 0;
      for (
        ;
        count > 0;
        count--, east += acrossX, south += acrossY, red += redder, green += greener, blue += bluer
      ) {
        const texel = texels[(((east >> 16) & (side - 1)) << bits) + ((south >> 16) & (side - 1))];
        pixels[row * width + column++] = lit(texel, red, green, blue, carry, haze);
      }
    }
  }
}

/** How many steps stay within a tile, from an offset to its centre. */
function pixelsLeft(offset: number, step: number): number {
  return step === 0 ? Infinity : (Math.sign(step) / 2 - offset) / step;
}
