import type { ActorOptions } from 'excalibur';
import { canvasResets } from '../../../../ui/canvas/index.ts';
import { Drawing, type Pen } from '../../../../ui/stage/index.ts';
import { finish, type Job, jobQueue } from '../../art/job-queue.ts';
import { blankPen, glow, stamp } from '../../art/paint.ts';
import { paintStanding } from '../props/paint-props.ts';
import { cutting, LevelTextures } from '../textures/level-textures.ts';
import { AdaptiveResolution } from './adaptive-resolution.ts';
import { cameraAt, type Size } from './camera.ts';
import { type Glimpse, isSameView } from './glide.ts';
import { Raster } from './raster.ts';
import { TileSurfaceCache } from './tile-surfaces.ts';

/** The most pixels worked out for a still. A smaller one is drawn large and shrunk, which smooths its edges. */
export const MOST_PIXELS = 1_000_000;
const MOST_OVERSIZE = 1.4;

/** The view down the corridor. It is drawn roughly whenever it changes, and then finely, a slice at a time. */
export class Corridor extends Drawing {
  private levelTextures?: LevelTextures;
  private readonly rasters = new Map<number, Raster>();
  private readonly pace = new AdaptiveResolution();
  private picture?: HTMLCanvasElement;
  private still?: Pen;
  private refining?: Job<void>;
  /** All that the picture depends on. */
  private last?: { glimpse: Glimpse; setting: string; patches: TileSurfaceCache; finished: number };
  private shown = { width: 1, height: 1 };

  constructor(options?: ActorOptions) {
    super(options);
    canvasResets.subscribe(() => {
      this.rasters.clear();
      this.levelTextures = this.picture = this.still = this.refining = this.last = undefined;
    });
  }

  /** Whether there is a picture. There is none while a new level's stone is being cut. */
  get isReady(): boolean {
    return this.picture !== undefined;
  }

  get isRough(): boolean {
    return this.refining !== undefined;
  }

  /** `size` is in the display's own pixels. As `crouch` goes to 1, the corridor becomes a battle's backdrop. */
  frame(glimpse: Glimpse, size: Size, ratio: number, crouch: number): void {
    const { sights } = glimpse;
    const stratum = { style: sights.style, depth: sights.party.depth };
    if (this.levelTextures?.style !== stratum.style || this.levelTextures.depth !== stratum.depth)
      this.levelTextures = LevelTextures.cut(stratum).next().value ?? undefined;
    const { levelTextures, last } = this;
    if (!levelTextures) {
      [this.picture, this.refining, this.last] = [undefined, cutting([stratum]), undefined];
      return;
    }

    const setting = [
      size.width,
      size.height,
      crouch,
      sights.dungeon,
      sights.party.depth,
      glimpse.doorway?.open,
    ].join();
    const hasMoved = !last || last.setting !== setting || !isSameView(last.glimpse, glimpse);
    const isStale = last?.glimpse.sights !== sights || last.finished !== jobQueue.finished;
    const patches = isStale ? new TileSurfaceCache(sights, levelTextures) : last.patches;
    this.last = { glimpse, setting, patches, finished: jobQueue.finished };
    this.shown = { width: size.width / ratio, height: size.height / ratio };
    // A change of detail is no reason to blur a fine picture while the next is made.
    if (hasMoved || (isStale && crouch === 0 && this.picture !== this.still?.canvas)) {
      const raster = this.raster(this.pace.pixels, size);
      const began = performance.now();
      finish(raster.draw(glimpse, cameraAt(glimpse.pose, raster.size, crouch), patches));
      this.pace.note(performance.now() - began);
      furnish(raster.pen, glimpse, raster, crouch);
      this.picture = raster.pen.canvas;
    }
    if (hasMoved || isStale) this.refining = this.refined(glimpse, size, crouch, patches);
  }

  refine(hasTime: () => boolean): void {
    do if (this.refining?.next().done) this.refining = undefined;
    while (this.refining && hasTime());
  }

  protected paint(pen: Pen): void {
    const { picture, shown } = this;
    if (picture && picture === this.still?.canvas) stamp(pen, picture, 0, 0);
    else if (picture) pen.drawImage(picture, 0, 0, shown.width, shown.height);
  }

  private *refined(glimpse: Glimpse, size: Size, crouch: number, patches: TileSurfaceCache): Job<void> {
    const raster = this.raster(MOST_PIXELS, size);
    yield* raster.draw(glimpse, cameraAt(glimpse.pose, raster.size, crouch), patches);
    yield;
    if (this.still?.canvas.width !== size.width || this.still.canvas.height !== size.height)
      this.still = blankPen(size.width, size.height);
    this.still.drawImage(raster.pen.canvas, 0, 0, size.width, size.height);
    furnish(this.still, glimpse, raster, crouch);
    this.picture = this.still.canvas;
  }

  private raster(most: number, size: Size): Raster {
    const scale = Math.min(
      most === MOST_PIXELS ? MOST_OVERSIZE : 1,
      Math.sqrt(most / (size.width * size.height)),
    );
    const [width, height] = [Math.ceil(size.width * scale), Math.ceil(size.height * scale)];
    const kept = this.rasters.get(most);
    const raster =
      kept?.size.width === width && kept.size.height === height ? kept : new Raster({ width, height });
    this.rasters.set(most, raster);
    return raster;
  }
}

/** Adds what stands in the corridor, or for a battle, dims it and lights the floor where the foes will be. */
function furnish(pen: Pen, glimpse: Glimpse, { depths }: Raster, crouch: number): void {
  const { width, height } = pen.canvas;
  if (crouch === 0) {
    paintStanding(pen, glimpse, cameraAt(glimpse.pose, { width, height }), depths);
    return;
  }
  pen.save();
  pen.globalAlpha = crouch;
  // A wall just ahead is brightly lit, and would outshine the foes.
  pen.fillStyle = depths[depths.length >> 1] < 2 ? '#050306a0' : '#05030650';
  pen.fillRect(0, 0, width, height);
  glow(pen, '#d89050', 0.26, [width / 2, height * 0.86, width * 0.55, height * 0.17]);
  pen.restore();
}
