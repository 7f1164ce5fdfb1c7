import {
  Color,
  DisplayMode,
  Engine,
  Flags,
  Gamepads,
  PointerScope,
  type Scene,
  ScrollPreventionMode,
} from 'excalibur';
import { canvasResets } from '../canvas/index.ts';

// Without a GPU, WebGL draws a tile map at about 11 fps, and the 2D context at 60. With one, 2D is accelerated
// too, so every machine takes the one path. Flags freeze when the first engine is made.
Flags.useCanvasGraphicsContext();

// Each engine and scene asks for the gamepads as it starts, and Chromium then polls for ever, at 2% of a core.
Gamepads.prototype.init = (): void => {};

export interface StagedScene extends Scene {
  /** Whether another frame would differ from the last. While it is false, the engine is stopped. */
  readonly isAnimating: boolean;
}

/**
 * An Excalibur canvas that fills an element, runs only while something moves, and leaves all input to the page.
 * Make one for each game and keep it: it can be shown and hidden any number of times.
 */
export class Stage {
  private readonly engine: Engine;
  private readonly observer = new ResizeObserver(([{ contentRect }]) => this.resize(contentRect));
  private started = false;
  private waking = 0;

  /** On a dense display, a scene that is costly to fill can give up sharpness beyond `mostPixels`. */
  constructor(
    scene: StagedScene,
    background: string,
    private readonly mostPixels = Infinity,
  ) {
    this.engine = new Engine({
      canvasElement: document.createElement('canvas'),
      width: 320,
      height: 200,
      displayMode: DisplayMode.Fixed,
      backgroundColor: Color.fromHex(background),
      enableCanvasTransparency: false,
      enableCanvasContextMenu: true,
      antialiasing: true,
      physics: false,
      pointerScope: PointerScope.Canvas,
      scrollPreventionMode: ScrollPreventionMode.None,
      grabWindowFocus: false,
      suppressPlayButton: true,
      suppressConsoleBootMessage: true,
      suppressMinimumBrowserFeatureDetection: true,
      scenes: { main: scene },
    });

    this.engine.on('postframe', () => {
      if (this.started && !scene.isAnimating) this.engine.stop();
    });
    void this.engine.start('main').then(() => {
      for (const { input } of [this.engine, scene]) {
        input.setEnabled(false);
        input.pointers.detach();
      }
      this.engine.canvas.style.touchAction = 'auto';
      this.started = true;
    });
    canvasResets.subscribe(() => {
      if (!this.started) return;
      // A reset also takes away the context's scale.
      this.engine.screen.applyResolutionAndViewport();
      this.wake();
    });
  }

  /** Returns the function that hides it again. */
  showIn(element: HTMLElement): () => void {
    element.append(this.engine.canvas);
    this.observer.observe(element);
    return () => {
      this.observer.disconnect();
      this.engine.canvas.remove();
    };
  }

  /**
   * Call it after any change to the scene. A clock that starts draws at once, and setting a canvas's font lays the
   * page out, so it waits for the next frame. The page has done changing by then, and is laid out only once.
   */
  wake(): void {
    cancelAnimationFrame(this.waking);
    this.waking = requestAnimationFrame(() => this.started && this.engine.clock.start());
  }

  private resize({ width, height }: DOMRectReadOnly): void {
    if (width < 1 || height < 1) return;
    const { screen, clock } = this.engine;
    if (this.mostPixels < Infinity)
      screen.pixelRatioOverride = Math.min(
        devicePixelRatio,
        Math.max(1, Math.sqrt(this.mostPixels / (width * height))),
      );
    screen.viewport = { width: Math.floor(width), height: Math.floor(height) };
    screen.resolution = { width: Math.floor(width), height: Math.floor(height) };
    screen.applyResolutionAndViewport();
    // Resizing blanks the canvas. A clock that starts draws at once, before the blank can show.
    if (!this.started) return;
    clock.stop();
    clock.start();
  }
}
