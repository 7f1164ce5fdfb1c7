import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { canvasResets, penOf } from '../../../ui/canvas/index.ts';
import type { Look } from '../../rules/view.ts';
import { BODY_PLANS } from './body-plans.ts';
import type { HeroLook } from './faces/appearance.ts';
import { paintHero } from './faces/paint-hero.ts';
import { type Job, JobQueue } from './job-queue.ts';
import { makeMonsterPicture } from './monster-art.ts';
import { blankPen, fade, glow, mix, type Pen } from './paint.ts';

/** A long list of portraits is painted a few at a time, so that the page stays responsive. */
const WORKING_MS = 12;
const queue = new JobQueue();
const paintings = queue.cache<HTMLCanvasElement>('portrait', 200);
const waiting = new Set<() => void>();

export interface PortraitProps {
  readonly look: Look | HeroLook;
  /** In CSS pixels. */
  readonly size: number;
  /** A monster that is not yet known is only a shape. */
  readonly vague?: boolean;
}

export function Portrait({ look, size, vague }: PortraitProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  // The relief needs some pixels to work with, so it is never made at less than twice the size.
  const side = Math.round(size * Math.max(2, devicePixelRatio));
  const key = JSON.stringify([look, side]);
  useLayoutEffect(() => {
    const pen = penOf(canvas.current as HTMLCanvasElement);
    const show = (): void => {
      const painting = paintings(key, () => paintPortrait(look, side));
      if (!painting) return;
      pen.drawImage(painting, 0, 0);
      waiting.delete(show);
    };
    if (waiting.size === 0) requestAnimationFrame(paintSome);
    waiting.add(show);
    show();
    return () => waiting.delete(show);
  }, [key, canvasResets.value]);

  return (
    <span
      class={vague ? 'portrait portrait-vague' : 'portrait'}
      aria-hidden="true"
      style={{ '--size': `${size}px` }}
    >
      {/* A face stays until the next is ready. A monster takes too long for that, and would be taken for another. */}
      <canvas key={'portrait' in look ? 'face' : key} ref={canvas} width={side} height={side} />
    </span>
  );
}

function paintSome(): void {
  const began = performance.now();
  queue.work(() => performance.now() - began < WORKING_MS);
  for (const show of waiting) show();
  if (waiting.size > 0) requestAnimationFrame(paintSome);
}

function* paintPortrait(look: Look | HeroLook, side: number): Job<HTMLCanvasElement> {
  const pen = blankPen(side);
  pen.fillStyle = fade(pen, 0, side, mix(look.tint, '#15100e', 0.78), '#0b0706');
  pen.fillRect(0, 0, side, side);
  glow(pen, mix(look.tint, '#c8702a', 0.3), 0.6, [side * 0.36, side * 0.36, side * 0.7]);
  if ('portrait' in look) paintHero(pen, look);
  else yield* paintMonster(pen, look, side);
  pen.fillStyle = fade(pen, side * 0.78, side, '#0b070600', '#0b070690');
  pen.fillRect(0, 0, side, side);
  return pen.canvas;
}

function* paintMonster(pen: Pen, look: Look, side: number): Job<void> {
  // Those that stand upright are shown from the waist up.
  const zoom = BODY_PLANS.get(look.figure)?.material === 'cloth' ? 1.6 : 1;
  const picture = yield* makeMonsterPicture(look, Math.round(side * zoom));
  pen.save();
  pen.shadowColor = '#000c';
  pen.shadowBlur = side / 14;
  pen.shadowOffsetX = side / 24;
  pen.drawImage(picture, Math.round((side - picture.width) / 2), 0);
  pen.restore();
}
