import { signal } from '@preact/signals';

/**
 * Goes up when the browser has wiped a canvas, as it does after a GPU reset or a laptop's sleep.
 * Whatever keeps a picture drops it then, and whatever shows one draws it again.
 */
export const canvasResets = signal(0);

function noteReset(): void {
  canvasResets.value++;
}

/** Every 2D context comes from here, since only the canvas itself is told of a reset. */
export function penOf(
  canvas: HTMLCanvasElement,
  options?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const pen = canvas.getContext('2d', options);
  if (!pen) throw new Error('This browser has no 2D canvas.');
  canvas.addEventListener('contextrestored', noteReset);
  return pen;
}
