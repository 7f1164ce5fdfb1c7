import { Drawing, type Pen } from '../../../ui/stage/index.ts';
import { blankPen, glow } from '../art/paint.ts';
import type { Glimpse } from './glide.ts';
import { lensAt, type Size } from './lens.ts';
import { Raster } from './raster.ts';
import { paintStanding } from './standing.ts';
import { Quarry } from './stone/quarry.ts';

/** The most pixels worked out for a frame of a glide, where motion hides the loss, and for a still. */
const MOVING_PIXELS = 190_000;
const STILL_PIXELS = 1_200_000;

/** The view down the corridor. At rest it is drawn once, finely, and kept. */
export class Corridor extends Drawing {
  glimpse?: Glimpse;
  /** In the display's own pixels. */
  size: Size = { width: 1, height: 1 };
  ratio = 1;
  isMoving = false;
  /** In a battle the corridor is only a backdrop: dimmer, and with nothing else standing in it. */
  isBackdrop = false;

  private quarry?: Quarry;
  private readonly rasters = new Map<number, Raster>();
  private still?: { pen: Pen; glimpse: Glimpse; isBackdrop: boolean; raster: Raster };

  /** Does a little of the work that a later step would stumble on, and says whether there was any. */
  prepare(): boolean {
    return this.quarry?.prepare() ?? false;
  }

  protected paint(pen: Pen): void {
    const { glimpse, isBackdrop, size } = this;
    if (!glimpse) return;
    if (this.quarry?.style !== glimpse.sights.style) this.quarry = new Quarry(glimpse.sights.style);
    pen.scale(1 / this.ratio, 1 / this.ratio);
    if (this.isMoving) {
      const raster = this.raster(MOVING_PIXELS);
      raster.draw(glimpse, this.quarry);
      this.compose(raster.pen, glimpse, raster, raster.size);
      pen.drawImage(raster.pen.canvas, 0, 0, size.width, size.height);
      return;
    }

    const raster = this.raster(STILL_PIXELS);
    const { still } = this;
    const sameView = still?.glimpse === glimpse && still.raster === raster;
    const sameSize = still?.pen.canvas.width === size.width && still.pen.canvas.height === size.height;
    const easel = sameSize ? still.pen : blankPen(size.width, size.height);
    if (!sameView) raster.draw(glimpse, this.quarry);
    if (!sameView || !sameSize || still.isBackdrop !== isBackdrop) {
      easel.drawImage(raster.pen.canvas, 0, 0, size.width, size.height);
      this.compose(easel, glimpse, raster, size);
      this.still = { pen: easel, glimpse, isBackdrop, raster };
    }
    pen.drawImage(easel.canvas, 0, 0);
  }

  private compose(pen: Pen, glimpse: Glimpse, raster: Raster, size: Size): void {
    if (!this.isBackdrop) {
      paintStanding(pen, glimpse, lensAt(glimpse.pose, size), raster.depths);
      return;
    }
    const { width, height } = size;
    pen.fillStyle = '#05030278';
    pen.fillRect(0, 0, width, height);
    // The foes stand wider than a corridor. Shadow hides where its walls meet the floor.
    glow(pen, '#050302', 0.85, [width / 2, height * 0.8, width * 0.9, height * 0.4]);
    glow(pen, '#b8763c', 0.3, [width / 2, height * 0.87, width * 0.55, height * 0.16]);
  }

  private raster(most: number): Raster {
    const scale = Math.min(1, Math.sqrt(most / (this.size.width * this.size.height)));
    const [width, height] = [Math.ceil(this.size.width * scale), Math.ceil(this.size.height * scale)];
    const kept = this.rasters.get(most);
    const raster =
      kept?.size.width === width && kept.size.height === height ? kept : new Raster({ width, height });
    this.rasters.set(most, raster);
    return raster;
  }
}
