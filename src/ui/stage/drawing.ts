import { Actor, type ActorOptions, type Engine } from 'excalibur';
import { penOf } from '../canvas/index.ts';

export type Pen = CanvasRenderingContext2D;

/** An actor that paints itself afresh on each frame, in its own coordinates, and so is sharp at any zoom. */
export abstract class Drawing extends Actor {
  constructor(options?: ActorOptions) {
    super(options);
    // It has no graphic for Excalibur to measure, so it would be culled as soon as its origin left the screen.
    this.graphics.forceOnScreen = true;
  }

  override onInitialize(engine: Engine): void {
    const pen = penOf(engine.canvas);
    this.graphics.onPostDraw = (): void => {
      pen.save();
      pen.globalAlpha = this.graphics.opacity;
      this.paint(pen);
      pen.restore();
    };
  }

  protected abstract paint(pen: Pen): void;
}
