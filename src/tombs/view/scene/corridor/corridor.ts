import type { ActorOptions } from 'excalibur';
import { canvasResets } from '../../../../ui/canvas/index.ts';
import { Drawing, type Pen } from '../../../../ui/stage/index.ts';
import { finish, type Job, jobQueue } from '../../art/job-queue.ts';
import { blankPen, glow, stamp } from '../../art/paint.ts';
import { paintProps } from '../props/paint-props.ts';
import { buildTextures, LevelTextures } from '../textures/level-textures.ts';
import { AdaptiveResolution } from './adaptive-resolution.ts';
import { cameraAt, type Size } from './camera.ts';
import { isSameView, type ViewState } from './glide.ts';
import { Raster } from './raster.ts';
import { TileSurfaceCache } from './tile-surfaces.ts';

/** The most pixels rendered for a still. A smaller one is drawn large and shrunk, which smooths its edges. */
export const MOST_PIXELS = 1_000_000;
const MOST_OVERSIZE = 1.4;

/** The view down the corridor. Each change is drawn at low resolution, and then at full, a slice at a time. */
export class Corridor extends Drawing {
  private textures?: LevelTextures;
  private readonly rasters = new Map<number, Raster>();
  private readonly resolution = new AdaptiveResolution();
  private picture?: HTMLCanvasElement;
  private still?: Pen;
  private refining?: Job<void>;
  /** All that the picture depends on. */
  private last?: { view: ViewState; setting: string; tiles: TileSurfaceCache; finished: number };
  private shown = { width: 1, height: 1 };

  constructor(options?: ActorOptions) {
    super(options);
    canvasResets.subscribe(() => {
      this.rasters.clear();
      this.textures = this.picture = this.still = this.refining = this.last = undefined;
    });
  }

  /** False while a new level's textures are being built. */
  get isReady(): boolean {
    return this.picture !== undefined;
  }

  get isRough(): boolean {
    return this.refining !== undefined;
  }

  /** `size` is in the display's own pixels. As `crouch` goes to 1, the corridor becomes a battle's backdrop. */
  frame(view: ViewState, size: Size, ratio: number, crouch: number): void {
    const { scenery } = view;
    const level = { style: scenery.style, depth: scenery.party.depth };
    if (this.textures?.style !== level.style || this.textures.depth !== level.depth)
      this.textures = LevelTextures.build(level).next().value ?? undefined;
    const { textures, last } = this;
    if (!textures) {
      [this.picture, this.refining, this.last] = [undefined, buildTextures([level]), undefined];
      return;
    }

    const setting = [
      size.width,
      size.height,
      crouch,
      scenery.dungeon,
      scenery.party.depth,
      view.doorway?.open,
    ].join();
    const hasMoved = !last || last.setting !== setting || !isSameView(last.view, view);
    const isStale = last?.view.scenery !== scenery || last.finished !== jobQueue.finished;
    const tiles = isStale ? new TileSurfaceCache(scenery, textures) : last.tiles;
    this.last = { view, setting, tiles, finished: jobQueue.finished };
    this.shown = { width: size.width / ratio, height: size.height / ratio };
    // A change of detail is no reason to blur a fine picture while the next is made.
    if (hasMoved || (isStale && crouch === 0 && this.picture !== this.still?.canvas)) {
      const raster = this.raster(this.resolution.pixels, size);
      const began = performance.now();
      finish(raster.draw(view, cameraAt(view.pose, raster.size, crouch), tiles));
      this.resolution.note(performance.now() - began);
      paintForeground(raster.pen, view, raster, crouch);
      this.picture = raster.pen.canvas;
    }
    if (hasMoved || isStale) this.refining = this.refined(view, size, crouch, tiles);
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

  private *refined(view: ViewState, size: Size, crouch: number, tiles: TileSurfaceCache): Job<void> {
    const raster = this.raster(MOST_PIXELS, size);
    yield* raster.draw(view, cameraAt(view.pose, raster.size, crouch), tiles);
    yield;
    if (this.still?.canvas.width !== size.width || this.still.canvas.height !== size.height)
      this.still = blankPen(size.width, size.height);
    this.still.drawImage(raster.pen.canvas, 0, 0, size.width, size.height);
    paintForeground(this.still, view, raster, crouch);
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

/** Adds the props and patrols, or for a battle, dims the corridor and lights the floor under the monsters. */
function paintForeground(pen: Pen, view: ViewState, { depths }: Raster, crouch: number): void {
  const { width, height } = pen.canvas;
  if (crouch === 0) {
    paintProps(pen, view, cameraAt(view.pose, { width, height }), depths);
    return;
  }
  pen.save();
  pen.globalAlpha = crouch;
  // A wall just ahead is brightly lit, and would outshine the monsters.
  pen.fillStyle = depths[depths.length >> 1] < 2 ? '#050306a0' : '#05030650';
  pen.fillRect(0, 0, width, height);
  glow(pen, '#d89050', 0.26, [width / 2, height * 0.86, width * 0.55, height * 0.17]);
  pen.restore();
}
